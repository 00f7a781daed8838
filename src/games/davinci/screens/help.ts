import { firstGameButton } from '../../../kit/first-game.js';
import type { Help } from '../../../kit/help.js';
import type { Look } from '../../../kit/look.js';
import type { Button } from '../../../kit/screen.js';
import { startButton } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, paragraphs, small } from '../../../kit/words.js';
import type { Color, SeenTile } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { row } from './tiles.js';

export const help: Help = {
  name: (reader) => t(reader, 'name'),
  commands: ['solo', 'new', 'daily', 'puzzle', 'solve', 'guess'].map((name) => `davinci ${name}`),

  offers: (reader) => ({
    learn: { description: t(reader, 'help.pitch'), starts: [firstGameButton(reader, 'davinci')] },
    bot: { description: t(reader, 'help.bot'), starts: [soloButton(reader)] },
    friends: { description: t(reader, 'help.friends'), starts: [lobbyButton(reader)] },
  }),

  lessons: (look, place) => [
    {
      label: t(look, 'help.rulesPage'),
      description: lines(t(look, 'help.rules'), exampleRow(look), t(look, 'help.example')),
      starts: [firstGameButton(look, 'davinci')],
    },
    { label: t(look, 'help.turnPage'), description: t(look, 'help.turn'), starts: [firstGameButton(look, 'davinci')] },
    {
      label: t(look, 'help.waysPage'),
      description: paragraphs(t(look, 'help.more'), small(t(look, 'help.otherNames'))),
      starts: [
        soloButton(look),
        ...(place === 'dm' ? [] : [lobbyButton(look)]),
        startButton('davinci', 'tile-puzzle', t(look, 'help.startPuzzle')),
        startButton('davinci', 'run', t(look, 'run.start')),
        startButton('davinci', 'tile-solver', t(look, 'help.startSolver')),
      ],
    },
    {
      label: t(look, 'pairs.lessonPage'),
      description: t(look, 'pairs.lesson'),
      starts: [
        startButton('davinci', 'pairs-solo', t(look, 'help.startSolo')),
        ...(place === 'dm' ? [] : [startButton('davinci', 'pairs-lobby', t(look, 'help.startLobby'))]),
      ],
    },
  ],
};

function soloButton(reader: Reader): Button {
  return startButton('davinci', 'solo', t(reader, 'help.startSolo'));
}

function lobbyButton(reader: Reader): Button {
  return startButton('davinci', 'lobby', t(reader, 'help.startLobby'));
}

function exampleRow(look: Look): string {
  const tile = (color: Color, face?: number): SeenTile => ({
    color,
    face,
    open: face !== undefined,
    misses: [],
    since: 0,
  });
  return row(look, [tile('black', 3), tile('black'), tile('white', 4), tile('white')], 'large');
}

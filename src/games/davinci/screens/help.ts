import type { Help } from '../../../kit/game.js';
import { startButton } from '../../../kit/table-screens.js';
import { lines, paragraphs, small } from '../../../kit/words.js';
import type { Color, SeenTile } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { row } from './tiles.js';

export const help: Help = {
  summary: (look) => ({
    commands: t(look, 'help.commands'),
    learn: t(look, 'help.learn'),
    play: startButton('davinci', 'solo', t(look, 'help.play')),
  }),

  lesson(look, place) {
    const tile = (color: Color, face?: number): SeenTile => ({
      color,
      face,
      open: face !== undefined,
      misses: [],
      since: 0,
    });
    const example = row(look, [tile('black', 3), tile('black'), tile('white', 4), tile('white')], 'large');
    return {
      title: t(look, 'name'),
      description: paragraphs(
        t(look, 'help.rules'),
        t(look, 'help.turn'),
        lines(example, t(look, 'help.example')),
        lines(small(t(look, 'help.more')), small(t(look, 'help.otherNames'))),
      ),
      starts: [
        startButton('davinci', 'solo', t(look, 'help.startSolo')),
        ...(place === 'dm' ? [] : [startButton('davinci', 'lobby', t(look, 'help.startLobby'))]),
        startButton('davinci', 'tile-puzzle', t(look, 'help.startPuzzle')),
        startButton('davinci', 'tile-solver', t(look, 'help.startSolver')),
      ],
    };
  },
};

import { firstGameButton } from '../../../kit/first-game.js';
import type { Help } from '../../../kit/help.js';
import type { Look } from '../../../kit/look.js';
import type { Button } from '../../../kit/screen.js';
import { startButton } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, small } from '../../../kit/words.js';
import { score } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { PRESETS } from '../table/boards.js';
import { drawRows } from './grid.js';
import { keyLegend, pegs } from './pegs.js';

export const help: Help = {
  name: (reader) => t(reader, 'help.title'),
  commands: ['play', 'race', 'daily', 'puzzle', 'solve', 'guess'].map((name) => `mastermind ${name}`),

  offers: (reader) => ({
    learn: { description: t(reader, 'help.pitch'), starts: [firstGameButton(reader, 'mastermind')] },
    bot: { description: t(reader, 'help.match'), starts: againstBot(reader) },
    friends: { description: t(reader, 'help.friends'), starts: withFriends(reader) },
  }),

  lessons: (look, place) => [
    { label: t(look, 'help.rulesPage'), description: rulesText(look), starts: [firstGameButton(look, 'mastermind')] },
    {
      label: t(look, 'help.waysPage'),
      description: lines(t(look, 'help.match'), small(t(look, 'help.race')), small(t(look, 'help.otherNames'))),
      starts: [
        ...againstBot(look),
        ...(place === 'dm' ? [] : withFriends(look)),
        startButton('mastermind', 'code-puzzle', t(look, 'help.startPuzzle')),
        startButton('mastermind', 'run', t(look, 'run.start')),
        startButton('mastermind', 'code-solver', t(look, 'help.startSolver')),
      ],
    },
  ],
};

function againstBot(reader: Reader): Button[] {
  return [
    startButton('mastermind', 'i-guess', t(reader, 'help.startGuessing')),
    startButton('mastermind', 'match', t(reader, 'help.startMatch')),
  ];
}

function withFriends(reader: Reader): Button[] {
  return [
    startButton('mastermind', 'open-duel', t(reader, 'help.startOpenDuel')),
    startButton('mastermind', 'race', t(reader, 'help.startRace')),
  ];
}

function rulesText(look: Look): string {
  const rules = PRESETS.main;
  const secret = [0, 1, 2, 3, 3];
  const rows = [[0, 0, 1, 4, 5], [0, 3, 2, 1, 6], secret].map((guess) => ({ guess, ...score(secret, guess) }));
  return lines(
    t(look, 'help.rules'),
    keyLegend(look, rules),
    t(look, 'help.example', { pegs: pegs(look, rules, secret) }),
    drawRows(look, rules, rows),
    small(t(look, 'help.explained')),
  );
}

import type { Help } from '../../../kit/game.js';
import { startButton } from '../../../kit/table-screens.js';
import { lines, paragraphs, small } from '../../../kit/words.js';
import { score } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { PRESETS } from '../table/boards.js';
import { drawRows, playedRow } from './grid.js';
import { keyLegend, pegs } from './pegs.js';

export const help: Help = {
  summary: (look) => ({
    commands: t(look, 'help.commands'),
    learn: t(look, 'help.learn'),
    play: startButton('mastermind', 'match', t(look, 'help.play')),
  }),

  lesson(look, place) {
    const rules = PRESETS.main;
    const secret = [0, 1, 2, 3, 3];
    const rows = [[0, 0, 1, 4, 5], [0, 3, 2, 1, 6], secret].map((guess) =>
      playedRow(look, rules, { guess, ...score(secret, guess) }),
    );
    return {
      title: t(look, 'help.title'),
      description: paragraphs(
        lines(t(look, 'help.rules'), keyLegend(look, rules)),
        lines(t(look, 'help.example', { pegs: pegs(look, rules, secret) }), drawRows(look, rules, rows)),
        t(look, 'help.explained'),
        t(look, 'help.match'),
        t(look, 'help.race'),
        small(t(look, 'help.otherNames')),
      ),
      starts: [
        startButton('mastermind', 'match', t(look, 'help.startMatch')),
        startButton('mastermind', 'i-guess', t(look, 'help.startGuessing')),
        startButton('mastermind', 'daily', t(look, 'help.startDaily')),
        startButton('mastermind', 'code-puzzle', t(look, 'help.startPuzzle')),
        ...(place === 'dm'
          ? []
          : [
              startButton('mastermind', 'race', t(look, 'help.startRace')),
              startButton('mastermind', 'open-duel', t(look, 'help.startOpenDuel')),
            ]),
        startButton('mastermind', 'code-solver', t(look, 'help.startSolver')),
      ],
    };
  },
};

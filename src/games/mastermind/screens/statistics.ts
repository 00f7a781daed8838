import { dailySection } from '../../../kit/daily.js';
import type { Section } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { puzzleSection } from '../../../kit/puzzles.js';
import { runSection } from '../../../kit/run-screens.js';
import type { Standing } from '../../../kit/standing.js';
import { bar, figure, joined, lines } from '../../../kit/words.js';
import { range, sum } from '../../../util/lists.js';
import type { Rules } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { DAILY_ID, roundsByBoard } from '../table/standing.js';
import { boardName } from './pegs.js';

const BOARDS_CHARTED = 3;

export function statistics(standing: Standing, look: Look): Section[] {
  const boards = roundsByBoard(standing).sort(
    (a, b) => sum(Object.values(b.byGuesses)) - sum(Object.values(a.byGuesses)),
  );
  const charts = boards.slice(0, BOARDS_CHARTED).map(({ rules, byGuesses }) => guessesSection(look, rules, byGuesses));
  return [
    ...dailySection(look, standing.dailies[DAILY_ID], t(look, 'standings.daily')),
    ...puzzleSection(look, standing, 'mastermind', t(look, 'standings.puzzles')),
    ...runSection(look, standing, 'mastermind', t(look, 'standings.run')),
    ...charts,
  ];
}

function guessesSection(look: Look, rules: Rules, counts: Record<string, number>): Section {
  const { 0: unbroken = 0, ...broken } = counts;
  const lengths = Object.keys(broken).map(Number);
  const rounds = sum(Object.values(broken));
  const average = sum(lengths.map((guesses) => guesses * (broken[guesses] ?? 0))) / rounds;
  const tallest = Math.max(...Object.values(broken));
  const chart = range(Math.max(0, ...lengths) + 1)
    .filter((guesses) => guesses >= Math.min(...lengths))
    .map((guesses) => {
      const count = broken[guesses] ?? 0;
      if (look.style === 'text') return `- ${t(look, 'standings.rounds', { guesses, count })}`;
      return joined(' ', `\`${String(guesses).padStart(2, '0')}\``, bar(count / tallest, 12), String(count));
    });
  return {
    name: t(look, 'standings.guesses', { board: boardName(look, rules) }),
    value: lines(
      rounds > 0 && t(look, 'standings.average', { average: figure(look, average, 2), count: rounds }),
      ...chart,
      unbroken > 0 && t(look, 'standings.unbroken', { number: unbroken }),
    ),
  };
}

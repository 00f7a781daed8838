// Checks the review's estimates against how fresh games ended, and times it.
import { parseArgs } from 'node:util';
import { type Game, type Move, play, reviewGame, viewOf } from '../src/games/davinci/engine/index.js';
import { costliestMistakes, decisionsOf, gameBefore } from '../src/games/davinci/engine/judging/mistakes.js';
import { appraise, winChance } from '../src/games/davinci/engine/judging/win-chance.js';
import { at, range, sum } from '../src/util/lists.js';
import { seededRandom } from '../src/util/random.js';
import type { Player } from './arena/match.js';
import { PLAYERS } from './arena/players.js';
import { hasWon, type Seating, sampleGame } from './review/games.js';

const TOLERANCE = 0.05;
const PLAY_OUTS = 3;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '4000' },
    seed: { type: 'string', default: '4000000' },
    only: { type: 'string' },
    players: { type: 'string', multiple: true, default: ['2', '4'] },
  },
});
const only = Object.entries(PLAYERS).find(([name]) => name === values.only)?.[1];
if (values.only && !only) throw new Error(`--only takes one of ${Object.keys(PLAYERS).join(', ')}`);

interface Figures {
  /** For each decision of each seat: its estimate, and 1 if that seat won. */
  estimates: { estimate: number; won: number }[];
  /** For each review, summed over its mistakes: their costs, and the share of play-outs that each lost. */
  costs: { mistakes: number; said: number; lost: number }[];
  /** Milliseconds of processor time for each review, and for the baseline beside it. */
  reviews: number[];
  baselines: number[];
}

function measure(seating: Seating): Figures {
  const figures: Figures = { estimates: [], costs: [], reviews: [], baselines: [] };
  for (const index of range(Number(values.games))) {
    const seed = Number(values.seed) + index;
    const { game, players } = sampleGame(seating, seed, only);
    const reviewed = index % players.length;
    const { result, time } = timed(() => ({ ...reviewGame(game), mistakes: costliestMistakes(game, reviewed) }));
    figures.reviews.push(time);
    const decisions = players.flatMap((_, seat) => decisionsOf(game, seat));
    figures.baselines.push(timed(() => JSON.parse(JSON.stringify(decisions))).time);

    const lost = result.mistakes.map(({ step, made, advised }) => {
      const wins = (move: Move): number => winShare(play(gameBefore(game, step), move), players, reviewed, seed);
      return wins(advised.move) - wins(made.move);
    });
    figures.costs.push({ mistakes: lost.length, said: sum(result.mistakes.map(({ cost }) => cost)), lost: sum(lost) });
    for (const { view, move } of decisions) {
      const appraisal = appraise(view);
      const won = Number(hasWon(game, view.toMove));
      if (appraisal) figures.estimates.push({ estimate: winChance(appraisal, move), won });
    }
  }
  return figures;
}

function timed<T>(work: () => T): { result: T; time: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, time: (user + system) / 1000 };
}

function winShare(start: Game, players: readonly Player[], seat: number, seed: number): number {
  const wins = range(PLAY_OUTS).filter((index) => {
    const random = seededRandom(seed * PLAY_OUTS + index);
    let game = start;
    for (let view = viewOf(game, null); view.phase !== 'over'; view = viewOf(game, null))
      game = play(game, at(players, view.toMove)(viewOf(game, view.toMove), random));
    return hasWon(game, seat);
  });
  return wins.length / PLAY_OUTS;
}

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
const points = (share: number): string => (100 * share).toFixed(1);

function report({ estimates, costs, reviews, baselines }: Figures): void {
  let widest = 0;
  for (const tenth of range(10)) {
    const within = estimates.filter(({ estimate }) => Math.floor(estimate * 10) === tenth);
    const [said, won] = [mean(within.map((one) => one.estimate)), mean(within.map((one) => one.won))];
    widest = Math.max(widest, Math.abs(said - won));
    console.log(`  ${10 * tenth} to ${10 * tenth + 10}%: said ${points(said)}, won ${points(won)} (${within.length})`);
  }
  console.log(`  Widest gap: ${points(widest)} points`);
  if (!(widest <= TOLERANCE)) process.exitCode = 1;

  const mistakes = sum(costs.map((one) => one.mistakes));
  const [said, lost] = [sum(costs.map((one) => one.said)) / mistakes, sum(costs.map((one) => one.lost)) / mistakes];
  // By game, since the mistakes of one game share its deal.
  const margin = (1.96 * Math.sqrt(sum(costs.map((one) => (one.lost - lost * one.mistakes) ** 2)))) / mistakes;
  console.log(
    `  ${mistakes} mistakes: said to cost ${points(said)} points, and played out they cost ${points(lost)} ± ${points(margin)}`,
  );
  console.log(
    `  Processor time of a review: mean ${mean(reviews).toFixed(1)} ms, longest ${Math.max(...reviews).toFixed(0)} ms;` +
      ` the mean is ${(mean(reviews) / mean(baselines)).toFixed(1)}× a JSON round trip of the game's views`,
  );
}

for (const players of values.players) {
  const seating: Seating = players === 'pairs' ? players : Number(players);
  console.log(
    `${seating === 'pairs' ? 'Pairs' : `${seating} players`}, ${values.games} games from seed ${values.seed}`,
  );
  report(measure(seating));
}

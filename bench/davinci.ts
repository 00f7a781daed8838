import {
  exposure,
  type Position,
  possibleCodes,
  tileOdds,
  type View,
  whyNot,
} from '../src/games/davinci/engine/index.js';
import { at, range, sum } from '../src/util/lists.js';
import { seededRandom, shuffled } from '../src/util/random.js';
import { type Player, playGame, timed } from './arena/match.js';
import { PLAYERS } from './arena/players.js';
import { RELEASES, releasedExpert } from './arena/released.js';

const GAMES = 200;
const released = await releasedExpert(RELEASES['1.1.0']);

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each item's best of three, so that another process taking the core does not pass for a slow position. */
function timesOf<T>(items: readonly T[], work: (item: T) => unknown): number[] {
  const passes = range(3).map(() => items.map((item) => milliseconds(() => work(item))));
  return items.map((_, index) => Math.min(...passes.map((pass) => at(pass, index))));
}

function percentile(times: readonly number[], share: number): number {
  const sorted = times.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

/** The baseline is a JSON round trip of the same views: dull work that follows the machine's speed and load. */
function report(name: string, times: readonly number[], views: readonly View[]): void {
  const baseline = sum(timesOf(views, (view) => JSON.parse(JSON.stringify(view)))) / views.length;
  const shown = (time: number): string => `${time.toFixed(2)} ms (${(time / baseline).toFixed(1)}×)`.padEnd(20);
  const mean = sum(times) / times.length;
  console.log(
    `  ${name.padEnd(14)} mean ${shown(mean)} p99 ${shown(percentile(times, 0.99))} max ${shown(percentile(times, 1))}` +
      ` baseline ${(1000 * baseline).toFixed(0)} µs, ${times.length} calls`,
  );
}

function firstUnseen({ rows }: Position): [seat: number, index: number] {
  const seat = rows.findIndex((row) => row.some(({ face }) => face === undefined));
  return [seat, at(rows, seat).findIndex(({ face }) => face === undefined)];
}

/** Both experts on the same views, in turns. Each is timed once, since a second go would find the guesses read. */
function compareExperts(order: string, views: readonly View[]): void {
  const today: number[] = [];
  const before: number[] = [];
  const experts = [timed(PLAYERS.expert, today), timed(released, before)];
  views.forEach((view, seed) => {
    for (const expert of experts) expert(view, seededRandom(seed));
  });
  const beside = (figure: (times: number[]) => number): string =>
    `${figure(today).toFixed(2)} ms (${(figure(today) / figure(before)).toFixed(2)} of ${figure(before).toFixed(2)})`;
  console.log(
    `  expert, ${order}: mean ${beside((times) => sum(times) / times.length)}` +
      `  p99 ${beside((times) => percentile(times, 0.99))}  beside the expert of 1.1.0, ${views.length} calls`,
  );
}

function measure(players: number, jokers: boolean): void {
  const views: View[] = [];
  const watched =
    (player: Player): Player =>
    (view, random) => {
      views.push(view);
      return player(view, random);
    };
  for (const seed of range(GAMES)) {
    const expert = seed % 2 ? PLAYERS.expert : released;
    playGame([expert, ...range(players - 1).map(() => PLAYERS.normal)].map(watched), jokers, seed);
  }

  console.log(`${players} players, ${jokers ? 'with' : 'without'} jokers`);
  report('tileOdds', timesOf(views, tileOdds), views);
  const some = views.filter((_, index) => index % 4 === 0);
  const hints: Record<string, (view: View) => unknown> = {
    whyNot: (view) => whyNot(view, ...firstUnseen(view)),
    possibleCodes: (view) => possibleCodes(view, firstUnseen(view)[0], 20),
    exposure,
  };
  for (const [name, hint] of Object.entries(hints)) report(name, timesOf(some, hint), some);
  const expertViews = views.filter(({ seat }) => seat === 0);
  compareExperts('one table at a time', expertViews);
  compareExperts('tables mixed', shuffled(expertViews, seededRandom(1)));
}

console.log(
  `Da Vinci Code: positions from ${GAMES} games a table, the experts against normal. × is a ratio to the baseline.`,
);
for (const players of [2, 4]) for (const jokers of [false, true]) measure(players, jokers);

// Plays today's expert and both earlier ones against the same members of the family, on the same deals.
import { parseArgs } from 'node:util';
import { at, range, sum } from '../src/util/lists.js';
import { seededRandom } from '../src/util/random.js';
import { type Habits, type Part, playerWith, randomHabits } from './arena/family.js';
import { type Player, seriesOutcome } from './arena/match.js';
import { PLAYERS } from './arena/players.js';
import { RELEASES, releasedExpert } from './arena/released.js';

const { values } = parseArgs({
  options: {
    opponents: { type: 'string', default: '30' },
    games: { type: 'string', default: '240' },
    seed: { type: 'string', default: '2000000' },
  },
});
const [opponents, games, seed] = [Number(values.opponents), Number(values.games), Number(values.seed)];

const experts: Record<string, Player> = { expert: PLAYERS.expert };
for (const [name, release] of Object.entries(RELEASES)) experts[name] = await releasedExpert(release);

/** For each opponent and each of its games: 1 if the expert won. */
type Wins = readonly (readonly number[])[];

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/**
 * The games against the tenth of the opponents that did best. Those are picked on one half of the deals and scored on
 * the other, and then the other way round, since the games that made an opponent look best would also flatter it.
 */
function worstTenth(wins: Wins): number[] {
  const halves = wins.map((all) => [all.slice(0, games / 2), all.slice(games / 2)]);
  return [0, 1].flatMap((picking) =>
    halves
      .toSorted((a, b) => sum(at(a, picking)) - sum(at(b, picking)))
      .slice(0, Math.ceil(wins.length / 10))
      .flatMap((both) => at(both, 1 - picking)),
  );
}

function shown(results: readonly number[]): string {
  const share = mean(results);
  return `${(100 * share).toFixed(1)}% ± ${(196 * Math.sqrt((share * (1 - share)) / results.length)).toFixed(1)}`;
}

function report(title: string, winsBy: Record<string, Wins>): void {
  console.log(title);
  for (const [name, wins] of Object.entries(winsBy)) {
    console.log(`  ${name.padEnd(7)} mean ${shown(wins.flat())}  worst tenth ${shown(worstTenth(wins))}`);
  }
}

function described({ odds, noise, bluffs, stopsBelow }: Habits): string {
  return `${odds.padEnd(9)} noise ${noise.toFixed(2)} bluffs ${bluffs.toFixed(2)} stops below ${stopsBelow.toFixed(2)}`;
}

function playPart(part: Part, firstSeed: number): Record<string, Wins> {
  const random = seededRandom(firstSeed);
  const byOpponent = range(opponents).map((index) => {
    const habits = randomHabits(part, random);
    const wins = Object.values(experts).map((expert) =>
      range(games).map((game) => {
        const { winner } = seriesOutcome([expert, playerWith(habits)], false, firstSeed + index * games, game);
        return Number(winner === 0);
      }),
    );
    console.error(`${described(habits)}: ${wins.map((all) => (100 * mean(all)).toFixed(0)).join(' ')}`);
    return wins;
  });
  return Object.fromEntries(Object.keys(experts).map((name, index) => [name, byOpponent.map((all) => at(all, index))]));
}

console.log(`${opponents} opponents in each part, ${games} games against each, from seed ${seed}`);
const heldOut = playPart('held out', seed);
report('Held out of training', heldOut);
const trained = playPart('trained', seed + opponents * games);
report('Habits that training met', trained);
report(
  'Both parts',
  Object.fromEntries(Object.entries(heldOut).map(([name, wins]) => [name, wins.concat(trained[name] ?? [])])),
);

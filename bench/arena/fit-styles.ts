// Fits how each style of player chooses its guesses, and writes src/games/davinci/engine/bots/mixes.ts or a given file.
import { writeFileSync } from 'node:fs';
import { studiesOf } from '../../src/games/davinci/engine/bots/studies.js';
import { STYLES, type StyleName } from '../../src/games/davinci/engine/bots/styles.js';
import { ODDS, SITUATIONS, WAY, WAYS } from '../../src/games/davinci/engine/bots/ways.js';
import { type Game, viewOf } from '../../src/games/davinci/engine/index.js';
import { setOf } from '../../src/games/davinci/engine/tiles.js';
import { at, range, sum } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { playGame } from './match.js';
import { EARLIER_EXPERT, PRESENT_EXPERT, randomPartner } from './sparring.js';

interface LabelledGame {
  readonly game: Game;
  /** By seat. */
  readonly styles: readonly StyleName[];
}

type Mixes = number[][][];

const GAMES = 8000;
/** Far from the seeds that the reported figures use. */
const FIRST_SEED = 40_000_000;
const ROUNDS = 60;
/** No style is fitted to blunder less often, since people do what none of the training players does. */
const LEAST_BLUNDER = 0.01;

/** How often each style chooses its guesses in each way, by expectation maximisation on finished games. */
function fitMixes(games: readonly LabelledGame[]): Mixes {
  const seen = STYLES.map(() => range(SITUATIONS).map((): Float64Array[] => []));
  for (const { game, styles } of games) {
    const end = viewOf(game, null);
    for (const { event, inFull } of studiesOf(end)) {
      const { relevant, explain } = inFull();
      const hand = setOf(at(end.rows, event.seat).filter(({ since }) => since <= event.turn));
      const { situation, ways } = explain(hand & relevant);
      const style = STYLES.findIndex(({ name }) => name === styles[event.seat]);
      at(at(seen, style), situation).push(at(ways, ODDS.indexOf(at(STYLES, style).odds)).slice());
    }
  }
  return seen.map((situations) => situations.map(fitMix));
}

function fitMix(guesses: readonly Float64Array[]): number[] {
  let mix = range(WAYS).map(() => 1 / WAYS);
  for (let round = 0; round < ROUNDS; round++) {
    const counts = range(WAYS).map(() => 0.1);
    for (const ways of guesses) {
      const parts = mix.map((share, way) => share * (ways[way] ?? 0));
      const total = sum(parts);
      parts.forEach((part, way) => {
        counts[way] = (counts[way] ?? 0) + part / total;
      });
    }
    mix = counts.map((count) => count / sum(counts));
  }
  return mix.map((share, way) => (way === WAY.blunder ? Math.max(share, LEAST_BLUNDER) : share));
}

function mixesSource(mixes: Mixes): string {
  const line = (mix: readonly number[]): string => `    [${mix.map((share) => Number(share.toFixed(3))).join(', ')}],`;
  const styles = mixes.map((all, style) => `  // ${at(STYLES, style).name}\n  [\n${all.map(line).join('\n')}\n  ],`);
  return `// Written by bench/arena/fit-styles.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted shares

/** For each of the \`STYLES\` and each situation: how often each \`WAY\` is used. */
export const MIXES = [
${styles.join('\n')}
];
`;
}

const random = seededRandom(FIRST_SEED);
const games = range(GAMES).map((index): LabelledGame => {
  const players = random() < 0.75 ? 2 : pick([3, 4, 4], random);
  const seats = range(players).map(() =>
    random() < 0.3 ? pick([EARLIER_EXPERT, PRESENT_EXPERT], random) : randomPartner(random),
  );
  const game = playGame(
    seats.map(({ player }) => player),
    random() < 0.15,
    FIRST_SEED + index,
  );
  return { game, styles: seats.map(({ style }) => style) };
});
const file = process.argv[2] ?? new URL('../../src/games/davinci/engine/bots/mixes.ts', import.meta.url);
writeFileSync(file, mixesSource(fitMixes(games)));

// Improves the expert's value networks by playing, and writes src/games/davinci/engine/bots/weights.ts or a given file.
import { writeFileSync } from 'node:fs';
import type { Network, Networks } from '../../src/games/davinci/engine/bots/network.js';
import { NETWORKS } from '../../src/games/davinci/engine/bots/weights.js';
import { type View, viewOf } from '../../src/games/davinci/engine/index.js';
import { at, range } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { type Example, fit } from './fit.js';
import { newLearner } from './learner.js';
import { type Player, playGame } from './match.js';
import { EARLIER_EXPERT, randomPartner } from './sparring.js';

const GAMES_BY_ROUND = [8000, 10_000, 12_000, 14_000];
/** Far from the seeds that the reported figures use. */
const FIRST_SEED = 21_000_000;
const EPOCHS = 16;

const random = seededRandom(FIRST_SEED);

interface Seat {
  readonly player: Player;
  readonly examples?: (end: View) => Example[];
}

/** A larger table has more learners, since its games take long. */
function opponentAt(players: number, networks: Networks): Seat {
  const [learners, earlier] = players === 2 ? [0.25, 0.15] : [0.5, 0.15];
  const roll = random();
  if (roll < learners) return newLearner(networks);
  return roll < learners + earlier ? EARLIER_EXPERT : randomPartner(random);
}

function examplesFromGame(networks: Networks, seed: number): Example[] {
  const players = random() < 0.75 ? 2 : pick([3, 4, 4, 4], random);
  const seats: Seat[] = [newLearner(networks), ...range(players - 1).map(() => opponentAt(players, networks))];
  const game = playGame(
    seats.map(({ player }) => player),
    random() < 0.15,
    seed,
  );
  return seats.flatMap(({ examples }, seat) => examples?.(viewOf(game, seat)) ?? []);
}

function source({ duel, crowd }: Networks): string {
  const lines = (network: Network): string =>
    network.map((unit) => `    [${unit.map((weight) => Number(weight.toFixed(3))).join(', ')}],`).join('\n');
  return `// Written by bench/arena/train.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: learned weights
import type { Networks } from './network.js';

// biome-ignore format: one unit a line
export const NETWORKS: Networks = {
  duel: [
${lines(duel)}
  ],
  crowd: [
${lines(crowd)}
  ],
};
`;
}

let networks = NETWORKS;
const file = process.argv[2] ?? new URL('../../src/games/davinci/engine/bots/weights.ts', import.meta.url);
let seed = FIRST_SEED;
const rounds: Example[][] = [];
for (const games of GAMES_BY_ROUND) {
  rounds.push(range(games).flatMap(() => examplesFromGame(networks, seed++)));
  // The oldest rounds came from a weaker player.
  const recent = rounds.slice(Math.floor(rounds.length / 3)).flat();
  const duels = recent.filter(({ inputs }) => at(inputs, 0) === 0);
  const crowds = recent.filter(({ inputs }) => at(inputs, 0) > 0);
  networks = { duel: fit(networks.duel, duels, EPOCHS, random), crowd: fit(networks.crowd, crowds, EPOCHS, random) };
  console.log(
    `${seed - FIRST_SEED} games: fitted ${duels.length} turns against one opponent, ${crowds.length} against more`,
  );
  writeFileSync(file, source(networks));
}

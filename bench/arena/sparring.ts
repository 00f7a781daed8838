import { drawByCount } from '../../src/games/davinci/engine/bots/simple.js';
import type { StyleName } from '../../src/games/davinci/engine/bots/styles.js';
import type { Random } from '../../src/util/random.js';
import { type Habits, playerWith, randomHabits } from './family.js';
import type { Player } from './match.js';
import { PLAYERS } from './players.js';
import { RELEASES, releasedExpert } from './released.js';

/** An opponent to learn from, and the style that it is an example of. */
export interface Partner {
  readonly player: Player;
  readonly style: StyleName;
}

/** An expert without its search for a pile, which would take much of the time. */
function quickExpert(expert: Player): Partner {
  return {
    player: (view, random) => (view.phase === 'draw' ? drawByCount(view) : expert(view, random)),
    style: 'expert',
  };
}

export const EARLIER_EXPERT = quickExpert(await releasedExpert(RELEASES['1.1.0']));
export const PRESENT_EXPERT = quickExpert(PLAYERS.expert);

/** A member of the family's trained part, or now and then `easy`, `normal` or `greedy`. */
export function randomPartner(random: Random): Partner {
  const roll = random();
  if (roll < 0.04) return { player: PLAYERS.easy, style: 'noisy' };
  if (roll < 0.1) return { player: PLAYERS.normal, style: 'noisyTrusting' };
  if (roll < 0.22) return { player: PLAYERS.greedy, style: 'greedy' };
  const habits = randomHabits('trained', random);
  return { player: playerWith(habits), style: styleOf(habits) };
}

function styleOf({ odds, noise }: Habits): StyleName {
  if (odds === 'exact') return noise < 0.1 ? 'sharp' : 'noisy';
  if (odds === 'trusting') return noise < 0.1 ? 'sharpTrusting' : 'noisyTrusting';
  if (odds === 'reading') return noise < 0.3 ? 'reader' : 'noisyTrusting';
  return 'onlooker';
}

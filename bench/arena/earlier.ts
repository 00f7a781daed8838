import { beliefOf } from '../../src/davinci/bots/belief.js';
import { drawByCount, hurriedMove } from '../../src/davinci/bots/hurried.js';
import { guessMove, isGuessing, normalMove } from '../../src/davinci/bots/simple.js';
import { bestShots, tallyOf } from '../../src/davinci/bots/tally.js';
import { legalMoves, type Move, type Random, type View } from '../../src/davinci/index.js';
import { faceAt } from '../../src/davinci/tiles.js';
import { at } from '../../src/lists.js';
import { pick } from '../../src/random.js';

/** The first expert: reads the opponents' guesses, takes the likeliest, and stops when it is poor and the end is far. */
export function reader(view: View, random: Random): Move {
  if (view.phase === 'draw') return drawByCount(view);
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  const { slots, worlds } = beliefOf(view, random);
  if (worlds.length === 0) return normalMove(view, random);
  const tally = tallyOf(worlds, slots.length);
  const best = bestShots(slots, tally, 0).reduce((a, b) => (b.chance > a.chance ? b : a));
  if (view.phase === 'again' && best.chance < 0.5 && tally.peak < 0.1) return { type: 'stop' };
  return guessMove({ ...at(slots, best.slot), face: faceAt(best.rank) });
}

/** The second: searches its guesses as the expert does, but draws like the first. */
export function searcher(view: View, random: Random): Move {
  return hurriedMove(view, 'expert', random);
}

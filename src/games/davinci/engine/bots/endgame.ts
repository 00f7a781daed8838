import { range } from '../../../../util/lists.js';
import type { Belief, World } from './belief.js';
import { bestValue, type Line, type Search } from './search.js';
import { bestShots, knowledgeOf, type Shot, totalsOf } from './totals.js';

const MOST_WORLDS = 8;
const MOST_SLOTS = 4;

/** The worlds left after a run of hits on the set of slots `opened`, the first of which had this `tell`. */
interface Node {
  readonly worlds: readonly World[];
  readonly opened: number;
  readonly tell: number;
}

/** Whether so little is left that every way to play the turn can be tried. */
export function isEndgame({ slots, worlds }: Belief): boolean {
  return worlds.length <= MOST_WORLDS && slots.length <= MOST_SLOTS;
}

/** The exact value of the stop and of each guess that can hit: every order of guesses is tried, and every place to stop. */
export function solveTurn(belief: Belief, search: Search, { mayStop }: { mayStop: boolean }): Line[] {
  const root = { worlds: belief.worlds, opened: 0, tell: 0 };
  const lines = shotsOf(belief, root).map((shot) => shoot(belief, search, { ...root, tell: search.tell(shot) }, shot));
  return mayStop ? [...lines, stop(belief, search, root)] : lines;
}

function shotsOf({ slots }: Belief, { worlds, opened }: Node): Shot[] {
  const weightOf = (some: readonly World[]): number => some.reduce((all, { weight }) => all + weight, 0);
  return range(slots.length)
    .filter((slot) => !(opened & (1 << slot)))
    .flatMap((slot) =>
      [...new Set(worlds.map(({ ranks }) => ranks[slot] ?? 0))].map((rank) => {
        return { slot, rank, chance: weightOf(worlds.filter(({ ranks }) => ranks[slot] === rank)) / weightOf(worlds) };
      }),
    );
}

function shoot(belief: Belief, search: Search, node: Node, shot: Shot): Line {
  const isHit = ({ ranks }: World): boolean => ranks[shot.slot] === shot.rank;
  const hit = { worlds: node.worlds.filter(isHit), opened: node.opened | (1 << shot.slot), tell: node.tell };
  const ifHit = valueAfterHit(belief, search, hit);
  if (hit.worlds.length === node.worlds.length) return { shot, value: ifHit };
  const knowledge = knowledgeAt(belief, { ...node, worlds: node.worlds.filter((world) => !isHit(world)) });
  return { shot, knowledge, value: shot.chance * ifHit + (1 - shot.chance) * search.miss(shot.rank).value(knowledge) };
}

function valueAfterHit(belief: Belief, search: Search, node: Node): number {
  // With one world left, the rest of the turn opens every tile.
  if (node.worlds.length === 1) return 1;
  const lines = shotsOf(belief, node).map((shot) => shoot(belief, search, node, shot));
  return Math.max(bestValue(lines), stop(belief, search, node).value);
}

function stop(belief: Belief, search: Search, node: Node): Line {
  const knowledge = knowledgeAt(belief, node);
  return { knowledge, value: search.stop.value(knowledge) };
}

function knowledgeAt({ slots }: Belief, { worlds, opened, tell }: Node): number[] {
  const totals = totalsOf(worlds, slots.length);
  return knowledgeOf(slots, totals, bestShots(slots, totals, opened), tell);
}

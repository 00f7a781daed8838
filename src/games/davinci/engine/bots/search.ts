import { at } from '../../../../util/lists.js';
import { RANKS } from '../tiles.js';
import type { Slot } from '../unknowns.js';
import type { Belief, World } from './belief.js';
import type { Outlook } from './endings.js';
import type { Tell } from './tells.js';
import {
  bestShots,
  CERTAIN,
  knowledgeOf,
  NEARLY_CERTAIN,
  type Shot,
  type Totals,
  totalsOf,
  without,
} from './totals.js';

/** A guess, or without one a stop, and the chance to win if the rest of the turn is played well. */
export interface Line {
  readonly shot?: Shot;
  readonly value: number;
  /** What the expert will know if this move ends the turn. */
  readonly knowledge?: readonly number[];
}

export interface Search {
  readonly stop: Outlook;
  /** After a miss that named this rank. */
  readonly miss: (rank: number) => Outlook;
  readonly tell: Tell;
  /** How many guesses to try first, second and so on; after those, one. */
  readonly widths: readonly number[];
}

/** The worlds left after a run of hits on the set of slots `opened`. */
interface Node {
  readonly worlds: readonly World[];
  readonly totals: Totals;
  readonly opened: number;
  readonly depth: number;
  readonly mayStop: boolean;
  /** That of the first guess of the run. The later ones are not worked out. */
  readonly tell: number;
}

// A few sampled worlds agree on tiles by accident, so the search does not guess on among fewer than this.
const FEWEST_SAMPLED = 16;

/** Expectimax over the rest of the turn. It ends at a miss or a stop, which the value network judges, or at a win. */
export function searchTurn({ slots, worlds }: Belief, search: Search, { mayStop }: { mayStop: boolean }): Line[] {
  const totals = totalsOf(worlds, slots.length);
  return linesFrom(slots, search, { worlds, totals, opened: 0, depth: 0, mayStop, tell: 0 });
}

/** The value of any one guess, also of one that `searchTurn` would not try. */
export function guessValue({ slots, worlds }: Belief, search: Search, slot: number, rank: number): number {
  const totals = totalsOf(worlds, slots.length);
  const chance = at(totals.shares, slot * RANKS + rank) / totals.weight;
  const tell = search.tell({ slot, rank, chance });
  const node = { worlds, totals, opened: 0, depth: 0, mayStop: true, tell };
  if (chance === 0) return search.miss(rank).value(knowledgeOf(slots, totals, bestShots(slots, totals, 0), tell));
  if (chance > CERTAIN) return bestValue(linesFrom(slots, search, { ...node, opened: 1 << slot, depth: 1 }));
  return shoot(slots, search, node, { slot, rank, chance }).value;
}

function linesFrom(slots: readonly Slot[], search: Search, node: Node): Line[] {
  const { worlds, totals, opened, depth } = node;
  const shots = bestShots(slots, totals, opened);
  if (shots.length === 0) return [{ value: 1 }];
  const lines: Line[] = [];
  if (node.mayStop) {
    const knowledge = knowledgeOf(slots, totals, shots, node.tell);
    lines.push({ value: search.stop.value(knowledge), knowledge });
    const sampled = worlds.length < FEWEST_SAMPLED && worlds.some(({ weight, chance }) => weight > 4 * chance);
    if (sampled && depth > 0) return lines;
  }
  const certain = shots.filter(({ chance }) => chance > CERTAIN);
  if (certain.length === shots.length) return [{ shot: at(shots, 0), value: 1 }];

  // A certain tile keeps: it is opened only to earn a stop, or with the rest of its row to put a player out.
  for (const seat of new Set(certain.map(({ slot }) => at(slots, slot).seat))) {
    const inRow = shots.filter(({ slot }) => at(slots, slot).seat === seat);
    const shot = at(
      inRow.filter(({ chance }) => chance > CERTAIN),
      0,
    );
    const others = shots.filter((other) => other !== shot);
    const tell = tellAfter(search, node, shot);
    if (!node.mayStop) lines.push({ shot, value: search.stop.value(knowledgeOf(slots, totals, others, tell)) });
    if (inRow.every(({ chance }) => chance > CERTAIN) && depth < 2) {
      const all = inRow.reduce((set, { slot }) => set | (1 << slot), opened);
      const next = { worlds, totals, opened: all, depth: depth + 1, mayStop: true, tell };
      lines.push({ shot, value: bestValue(linesFrom(slots, search, next)) });
    }
  }
  for (const shot of candidates(node, shots, search.widths[depth] ?? 1)) lines.push(shoot(slots, search, node, shot));
  return lines;
}

function candidates({ totals, depth }: Node, shots: readonly Shot[], width: number): Shot[] {
  const risky = shots.filter(({ chance }) => chance <= CERTAIN);
  // The first guess may be a tile's second or third choice, whose miss or hit can teach more.
  if (depth === 0 && width > risky.length) {
    const others = risky.flatMap(({ slot, rank: best }) =>
      totals.shares.slice(slot * RANKS, (slot + 1) * RANKS).flatMap((share, rank) => {
        return rank !== best && share > 0.1 * totals.weight ? [{ slot, rank, chance: share / totals.weight }] : [];
      }),
    );
    return [...risky, ...others.sort((a, b) => b.chance - a.chance)].slice(0, width);
  }
  // Nearly certain tiles keep too, so further on they come last.
  const promise = ({ chance }: Shot): number => (depth > 0 && chance >= NEARLY_CERTAIN ? chance - 1 : chance);
  return risky.sort((a, b) => promise(b) - promise(a)).slice(0, width);
}

function shoot(slots: readonly Slot[], search: Search, node: Node, shot: Shot): Line {
  const hits: World[] = [];
  let peak = 0;
  for (const world of node.worlds) {
    if (world.ranks[shot.slot] === shot.rank) hits.push(world);
    else if (world.chance > peak) peak = world.chance;
  }
  const totals = totalsOf(hits, slots.length);
  const missed = without(node.totals, totals, peak);
  const tell = tellAfter(search, node, shot);
  const knowledge = knowledgeOf(slots, missed, bestShots(slots, missed, node.opened), tell);
  const next = {
    worlds: hits,
    totals,
    opened: node.opened | (1 << shot.slot),
    depth: node.depth + 1,
    mayStop: true,
    tell,
  };
  const ifHit = bestValue(linesFrom(slots, search, next));
  return { shot, knowledge, value: shot.chance * ifHit + (1 - shot.chance) * search.miss(shot.rank).value(knowledge) };
}

function tellAfter(search: Search, { depth, tell }: Node, shot: Shot): number {
  return depth === 0 ? search.tell(shot) : tell;
}

export function bestValue(lines: readonly Line[]): number {
  return lines.reduce((best, { value }) => Math.max(best, value), 0);
}

import { at, range } from '../../../../util/lists.js';
import type { Random } from '../../../../util/random.js';
import { type Code, codesOf } from '../hints.js';
import { weighWorlds } from '../odds.js';
import { hiddenPositions, RANKS } from '../tiles.js';
import { type Slot, unknownsOf } from '../unknowns.js';
import type { View } from '../view.js';
import { read } from './reading.js';
import { type Study, studiesOf, tableWithout } from './studies.js';
import type { Habits } from './styles.js';

/** A rank for every slot. In a sample, `weight` also stands for the worlds left out; `chance` is this one's alone. */
export interface World extends Code {
  readonly chance: number;
  readonly logChance: number;
}

/** What the expert thinks the opponents hold. */
export interface Belief {
  readonly slots: readonly Slot[];
  readonly worlds: readonly World[];
  /** Those of the next opponent to move. */
  readonly habits: Habits;
  readonly studies: readonly Study[];
  /** By rank: an onlooker's odds that the opponents after the next do not hide that tile. */
  readonly unneeded: readonly number[];
}

/** The rows paired so far. */
type PartWorld = Omit<World, 'logChance'>;

// In steps weighed, for all opponents together.
const READING_BUDGET = 240_000;
const MOST_WORLDS = 300;
const MOST_CODES_TO_PAIR = 80;

/** The seats still in play, from the next to move. */
function opponentsOf({ rows, toMove }: View): number[] {
  return range(rows.length - 1)
    .map((step) => (toMove + 1 + step) % rows.length)
    .filter((seat) => hiddenPositions(at(rows, seat)).length > 0);
}

/** Every possible world when they are few, else a sample, which on rare occasions is empty. */
export function beliefOf(view: View, random: Random): Belief {
  const studies = studiesOf(view);
  const opponents = opponentsOf(view);
  const rows = opponents.map((seat) => {
    const unknowns = unknownsOf(view, [seat]);
    return {
      slots: unknowns.slots,
      ...read(view, studies, seat, codesOf(unknowns), READING_BUDGET / opponents.length),
    };
  });
  const nothing: PartWorld[] = [{ ranks: [], set: 0, weight: 1, chance: 1 }];
  let worlds = nothing;
  rows.forEach(({ codes }, index) => {
    const most = index === rows.length - 1 ? MOST_WORLDS : MOST_CODES_TO_PAIR;
    const all = codes.map(({ ranks, set, weight }) => ({ ranks, set, weight, chance: weight }));
    worlds = pair(worlds, index === 0 ? all : pair(nothing, all, MOST_CODES_TO_PAIR, random), most, random);
  });
  const total = worlds.reduce((all, { weight }) => all + weight, 0);
  return {
    slots: rows.flatMap(({ slots }) => slots),
    worlds: worlds.map(({ ranks, set, weight, chance }) => {
      return { ranks, set, weight: weight / total, chance: chance / total, logChance: Math.log(chance / total) };
    }),
    habits: at(rows, 0).habits,
    studies,
    unneeded: unneededBy(view, opponents.slice(1)),
  };
}

function unneededBy({ rows, toMove, jokers }: View, seats: readonly number[]): number[] {
  if (seats.length === 0) return [];
  const unknowns = unknownsOf(tableWithout(toMove, rows, jokers), seats);
  const shares = new Float64Array(unknowns.slots.length * RANKS);
  const { weight } = weighWorlds(unknowns, 0, shares);
  return oddsOfNoSlot(unknowns.slots, shares, weight);
}

/** By rank: the chance that none of the slots holds that tile, given each slot's shares of the whole weight. */
export function oddsOfNoSlot(slots: readonly unknown[], shares: ArrayLike<number>, weight: number): number[] {
  return range(RANKS).map((rank) =>
    slots.reduce<number>((odds, _, slot) => Math.max(0, odds - (shares[slot * RANKS + rank] ?? 0) / weight), 1),
  );
}

/** The pairs that share no tile. Past `most` of them, the heavy ones are kept and the light ones sampled evenly. */
function pair(lefts: readonly PartWorld[], rights: readonly PartWorld[], most: number, random: Random): PartWorld[] {
  const sets = new Int32Array(rights.map(({ set }) => set));
  const weights = new Float64Array(rights.map(({ weight }) => weight));
  let count = 0;
  let total = 0;
  for (const { set, weight } of lefts) {
    let sum = 0;
    for (let index = 0; index < sets.length; index++) {
      const fits = Number((set & (sets[index] ?? 0)) === 0);
      count += fits;
      sum += fits * (weights[index] ?? 0);
    }
    total += weight * sum;
  }
  const least = count > most ? total / most : 0;
  let owed = random() * least;
  const pairs: PartWorld[] = [];
  for (const left of lefts) {
    const { set, weight: leftWeight } = left;
    for (let index = 0; index < sets.length; index++) {
      const weight = Number((set & (sets[index] ?? 0)) === 0) * leftWeight * (weights[index] ?? 0);
      if (weight <= least) {
        owed += weight;
        if (owed <= least) continue;
        owed -= least;
      }
      const right = at(rights, index);
      pairs.push({
        ranks: left.ranks.length > 0 ? left.ranks.concat(right.ranks) : right.ranks,
        set: set | right.set,
        weight: Math.max(weight, least),
        chance: left.chance * right.chance,
      });
    }
  }
  return pairs;
}

/** `count` worlds, evenly spaced by weight. */
export function sampleOf<T extends Pick<World, 'weight'>>(worlds: readonly T[], count: number, random: Random): T[] {
  const gap = worlds.reduce((all, { weight }) => all + weight, 0) / count;
  const sample: T[] = [];
  let owed = random() * gap;
  for (const world of worlds) for (owed += world.weight; owed >= gap; owed -= gap) sample.push(world);
  return sample;
}

/** The belief with about `most` worlds at most: the heavy ones, and an even sample of the light ones. */
export function thinned(belief: Belief, most: number, random: Random): Belief {
  if (belief.worlds.length <= most) return belief;
  const least = 1 / most;
  let owed = random() * least;
  const worlds: World[] = [];
  for (const world of belief.worlds) {
    const { ranks, set, weight, chance, logChance } = world;
    if (weight < least) {
      owed += weight;
      if (owed < least) continue;
      owed -= least;
    }
    worlds.push({ ranks, set, weight: Math.max(weight, least), chance, logChance });
  }
  return { ...belief, worlds };
}

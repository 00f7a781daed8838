import { at } from '../../../../util/lists.js';
import { TIE } from '../odds.js';
import { RANKS } from '../tiles.js';
import { type Choice, fillOdds } from './choice.js';
import { MOST_CELLS } from './paths.js';

/** Whose odds a player goes by. An onlooker's take no account of the player's own tiles. */
export const ODDS = ['exact', 'trusting', 'reading', 'onlooker'] as const;

/** The ways to choose a guess. The first six choose among the uncertain guesses, by their odds. */
export const WAY = {
  /** The likeliest guess. */
  best: 0,
  /** These three prefer likelier guesses, less and less strongly. */
  sharp: 1,
  good: 2,
  loose: 3,
  /** A tile's likeliest face: of a promising tile, or of nearly any. */
  top: 4,
  anyTop: 5,
  certain: 6,
  /** Any face of any tile. */
  blunder: 7,
  /** A tile of the guesser's own. */
  bluff: 8,
  /** The same, but only where it would otherwise be a good guess. */
  believable: 9,
};
export const WAYS = Object.keys(WAY).length;

/** What a guesser faced, which decides how often it uses each way. */
const SITUATION = { poorOdds: 0, goodOdds: 1, someCertain: 2, afterHit: 3, someCertainAfterHit: 4, allCertain: 5 };
/** Those against one opponent, then the same against more. */
export const SITUATIONS = 2 * Object.keys(SITUATION).length;

/** A guess, as a player with one hand saw it. */
export interface Explanation {
  readonly situation: number;
  /** For each of the `ODDS`, how likely each way makes the guess. Good until the next hand is explained. */
  readonly ways: readonly Float64Array[];
}

/** The least odds that a believable bluff would have if its maker did not hold the tile. */
export const BELIEVABLE = 0.25;
/** Odds that differ by a smaller share are a tie. */
const NEAR = 1e-4;

const EXACT = new Float64Array(MOST_CELLS);
const CHANCES = new Float64Array(MOST_CELLS);
const TOPS = new Float64Array(RANKS);

/** Gives a function that explains, for any hand, the guess that named this rank. */
export function explainerOf(
  choice: Choice,
  { rank, isFirst }: { rank: number; isFirst: boolean },
): (hand: number) => Explanation {
  const { ranks, cell, slotCount, targets, hasClues } = choice;
  const ways = ODDS.map(() => new Float64Array(WAYS));
  const [byExact, byTrusting, byReading, byOnlooker] = [at(ways, 0), at(ways, 1), at(ways, 2), at(ways, 3)];
  fillOdds(choice, 'exact', 0, EXACT);
  fillPreferences(choice, EXACT, byOnlooker);
  const bluffAppeals = ranks.map((_, other) => (EXACT[other] ?? 0) ** 2);

  return (hand) => {
    const isOwn = (hand & (1 << rank)) !== 0 && cell >= 0;
    const believable = isOwn ? believableWay(choice, hand & ~(1 << rank)) : 0;
    fillOdds(choice, 'exact', hand, EXACT);
    let certain = 0;
    let best = 0;
    let ownAppeals = 0;
    for (let other = 0; other < ranks.length; other++) {
      const chance = EXACT[other] ?? 0;
      if (chance > 1 - TIE) certain += 1;
      else if (chance > best) best = chance;
      if (isOwn && hand & (1 << (ranks[other] ?? 0))) ownAppeals += bluffAppeals[other] ?? 0;
    }
    fillPreferences(choice, EXACT, byExact);
    if (hasClues && byExact[WAY.loose] !== 0) {
      fillOdds(choice, 'trusting', hand, CHANCES);
      fillPreferences(choice, CHANCES, byTrusting);
      fillOdds(choice, 'reading', hand, CHANCES);
      fillPreferences(choice, CHANCES, byReading);
    } else {
      for (let way = 0; way < WAY.certain; way++) byTrusting[way] = byReading[way] = byExact[way] ?? 0;
    }
    for (const one of ways) {
      one[WAY.certain] = cell >= 0 && (EXACT[cell] ?? 0) > 1 - TIE ? 1 / certain : 0;
      one[WAY.blunder] = 1 / (12 * slotCount);
      one[WAY.bluff] = ownAppeals > 0 ? (bluffAppeals[cell] ?? 0) / ownAppeals : 0;
      one[WAY.believable] = believable;
    }
    return { situation: situationOf({ isFirst, certain, best }) + (targets > 1 ? SITUATIONS / 2 : 0), ways };
  };
}

/** `best` is the odds of the likeliest uncertain guess. */
function situationOf({ isFirst, certain, best }: { isFirst: boolean; certain: number; best: number }): number {
  if (best === 0) return SITUATION.allCertain;
  if (certain > 0) return isFirst ? SITUATION.someCertain : SITUATION.someCertainAfterHit;
  if (!isFirst) return SITUATION.afterHit;
  return best < 0.5 - TIE ? SITUATION.poorOdds : SITUATION.goodOdds;
}

/** A player has about two believable bluffs to choose from. */
function believableWay(choice: Choice, otherTiles: number): number {
  fillOdds(choice, 'exact', otherTiles, CHANCES);
  return (CHANCES[choice.cell] ?? 0) >= BELIEVABLE ? 0.5 : 0;
}

/** Sets the first six ways from the odds of each cell. They pass over the cells that are certain in `EXACT`. */
function fillPreferences({ slots, slotCount, cell }: Choice, chances: Float64Array, ways: Float64Array): void {
  const exact = EXACT;
  const tops = TOPS;
  const named = cell < 0 ? 0 : (chances[cell] ?? 0);
  if (named === 0 || (exact[cell] ?? 0) > 1 - TIE) {
    for (let way = 0; way < WAY.certain; way++) ways[way] = 0;
    return;
  }
  for (let slot = 0; slot < slotCount; slot++) tops[slot] = 0;
  for (let other = 0; other < slots.length; other++) {
    const slot = slots[other] ?? 0;
    if ((chances[other] ?? 0) > (tops[slot] ?? 0)) tops[slot] = chances[other] ?? 0;
  }
  let better = 0;
  let ties = 0;
  let sharp = 0;
  let good = 0;
  let loose = 0;
  let top = 0;
  let anyTop = 0;
  for (let other = 0; other < slots.length; other++) {
    const chance = chances[other] ?? 0;
    if (chance === 0 || (exact[other] ?? 0) > 1 - TIE) continue;
    const cube = chance * chance * chance;
    const lead = fourth(chance / (tops[slots[other] ?? 0] ?? 1));
    if (chance > named * (1 + NEAR)) better = 1;
    if (chance > named * (1 - NEAR)) ties += 1;
    sharp += cube * cube * cube;
    good += cube;
    loose += chance;
    top += fourth(Math.min(chance, 0.7)) * lead;
    anyTop += Math.min(chance, 0.7) * lead * lead;
  }
  const cube = named * named * named;
  const lead = fourth(named / (tops[slots[cell] ?? 0] ?? 1));
  ways[WAY.best] = better ? 0 : 1 / ties;
  ways[WAY.sharp] = (cube * cube * cube) / sharp;
  ways[WAY.good] = cube / good;
  ways[WAY.loose] = named / loose;
  ways[WAY.top] = (fourth(Math.min(named, 0.7)) * lead) / top;
  ways[WAY.anyTop] = (Math.min(named, 0.7) * lead * lead) / anyTop;
}

function fourth(number: number): number {
  return number * number * number * number;
}

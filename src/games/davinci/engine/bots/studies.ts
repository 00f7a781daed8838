import { LRUCache } from 'lru-cache';
import { at, sum } from '../../../../util/lists.js';
import type { GuessEvent } from '../state.js';
import { faceDown, lowestRank, type Position, rankOf, setOf } from '../tiles.js';
import { type Moment, type Rows, timeline } from '../timeline.js';
import { unknownsOf } from '../unknowns.js';
import type { View } from '../view.js';
import { choiceOf } from './choice.js';
import { type Clue, hiddenTilesOf, ratiosOf, readFactors } from './clues.js';
import { cellOf, pathsOf } from './paths.js';
import { likelihoodsOf, STYLES } from './styles.js';
import { type Explanation, explainerOf } from './ways.js';

/** What anyone at the table can work out from one guess. */
export interface Study extends Clue {
  /** Made when it is first needed, since a player does not read its own guesses. */
  readonly inFull: () => FullStudy;
}

interface FullStudy {
  /** The tiles whose being held changes the odds that the guesser had. */
  readonly relevant: number;
  /** The work of explaining the guess for one hand, in steps. */
  readonly cost: number;
  readonly explain: (hand: number) => Explanation;
  /** How likely each style makes the guess, if its maker held `hand`. */
  readonly likelihoods: (hand: number) => readonly number[];
}

// Every move reads the same old guesses again, so the last few are remembered. They hold only public information.
const remembered = new LRUCache<string, Study>({ max: 128 });

/** A study of each guess so far, in order. */
export function studiesOf(view: View): Study[] {
  const studies: Study[] = [];
  let moments: Moment[] | undefined;
  let key = `${view.jokers} ${view.rows.map((row) => row.map(({ color, since }) => (since ? '' : color[0])).join(''))}`;
  view.history.forEach((event, index) => {
    if (event.type === 'draw' || event.type === 'stop') return;
    // The faces of a player who left are in no event.
    key += ` ${Object.values(event)}${event.type === 'leave' ? setOf(at(view.rows, event.seat)) : ''}`;
    if (event.type !== 'guess') return;
    let study = remembered.get(key);
    if (!study) {
      moments ??= timeline(view);
      // Only the clues, so that a remembered study does not keep the earlier ones in memory.
      const earlier = studies.map(({ event, ratios }) => ({ event, ratios }));
      study = studyOf(view.jokers, at(moments, index).before, event, earlier);
      remembered.set(key, study);
    }
    studies.push(study);
  });
  return studies;
}

/** The cheap stand-in for a study's likelihoods, from its clue alone. */
export function roughLikelihoods({ ratios }: Study, hand: number): number[] {
  let likelihood = 1;
  for (let rest = hand; rest !== 0; rest &= rest - 1) likelihood *= ratios[lowestRank(rest)] ?? 1;
  return STYLES.map(() => likelihood);
}

/** The table as an onlooker sees it, without the hidden tiles of one seat. */
export function tableWithout(seat: number, rows: Rows, jokers: boolean): Position {
  return {
    seat,
    jokers,
    rows: rows.map((row, owner) =>
      owner === seat ? row.filter(({ open }) => open) : row.map((tile) => (tile.open ? tile : faceDown(tile))),
    ),
  };
}

function studyOf(jokers: boolean, before: Rows, event: GuessEvent, earlier: readonly Clue[]): Study {
  const { target } = event;
  const position = tableWithout(event.seat, before, jokers);
  const rank = rankOf(event.color, event.face);
  const inRow = unknownsOf(position, [target]);
  const paths = pathsOf(inRow);
  const slot = inRow.slots.findIndex((it) => it.position === event.position);
  const factors = readFactors(paths, hiddenTilesOf(at(position.rows, target), target), earlier);
  let full: FullStudy | undefined;
  return {
    event,
    ratios: ratiosOf(paths, factors, cellOf(paths, slot, rank), rank),
    inFull() {
      full ??= fullStudyOf(position, event, earlier);
      return full;
    },
  };
}

function fullStudyOf(position: Position, event: GuessEvent, earlier: readonly Clue[]): FullStudy {
  const choice = choiceOf(position, event, earlier);
  const rank = rankOf(event.color, event.face);
  const explain = explainerOf(choice, { rank, isFirst: earlier.at(-1)?.event.turn !== event.turn });
  const byHand = new Map<number, number[]>();
  return {
    relevant: choice.groups.reduce((set, { paths }) => set | paths.set, 1 << rank),
    cost: sum(choice.groups.map(({ paths }) => paths.steps.length)),
    explain,
    likelihoods(hand) {
      let likelihoods = byHand.get(hand);
      if (!likelihoods) {
        likelihoods = likelihoodsOf(explain(hand));
        byHand.set(hand, likelihoods);
      }
      return likelihoods;
    },
  };
}

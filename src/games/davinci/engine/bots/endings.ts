import { at } from '../../../../util/lists.js';
import { hiddenPositions, placesFor, type SeenTile } from '../tiles.js';
import type { View } from '../view.js';
import type { Belief } from './belief.js';
import { isEndgame } from './endgame.js';
import { type Networks, withLastInputs } from './network.js';
import { THREAT_FEATURES, threatTo } from './threat.js';
import { KNOWLEDGE_FEATURES, knowledgeNow } from './totals.js';

export const FEATURES = KNOWLEDGE_FEATURES + THREAT_FEATURES + 8;

/** How the expert stands when its turn is over, but for what it knows by then. */
export interface Outlook {
  /** The network's inputs after those for knowledge; none if the game would be lost. */
  readonly inputs: readonly number[];
  /** The chance to win. */
  readonly value: (knowledge: readonly number[]) => number;
}

/** One way for the expert's row to stand when its turn is over. */
export interface Ending {
  /** Where the aside tile goes, or which tile is revealed. */
  readonly position: number;
  /** `named` is the rank of the guess that missed, which tells on the expert. */
  readonly outlook: (named?: number) => Outlook;
}

type LastMove = 'miss' | 'stop';

const LOST: Outlook = { inputs: [], value: () => 0 };

/** The best way to end the turn after a miss, or after a stop. `hands` are those the next opponent may hold. */
export function bestEnding(view: View, belief: Belief, hands: number[], networks: Networks, after: LastMove): Ending {
  const table = tableOf(view, belief);
  const isDuel = belief.slots[0]?.seat === belief.slots.at(-1)?.seat;
  const outlookOf = (threat: readonly number[]): Outlook => {
    const inputs = threat.concat(table);
    const byNetwork: Partial<Record<keyof Networks, Outlook['value']>> = {};
    const value: Outlook['value'] = (knowledge) => {
      const name = knowledge[0] === 0 ? 'duel' : 'crowd';
      byNetwork[name] ??= withLastInputs(networks[name], inputs);
      return byNetwork[name](knowledge);
    };
    return { inputs, value };
  };
  const endings = rowsAfter(view, after).map(({ position, row }): Ending => {
    if (row.every(({ open }) => open)) return { position, outlook: () => LOST };
    const { suspected, inputs, isCertainTo } = threatTo(view, belief, row, hands);
    if (isDuel && isEndgame(belief) && belief.worlds.every(({ set }) => isCertainTo(set))) {
      return { position, outlook: () => LOST };
    }
    const outlooks = new Map<number | undefined, Outlook>();
    const outlook = (rank?: number): Outlook => {
      const named = rank !== undefined && suspected & (1 << rank) ? rank : undefined;
      const found = outlooks.get(named) ?? outlookOf(inputs(named));
      outlooks.set(named, found);
      return found;
    };
    return { position, outlook };
  });
  if (endings.length === 1) return at(endings, 0);
  const knowledge = knowledgeNow(belief);
  const worth = ({ outlook }: Ending): number => outlook().value(knowledge);
  return endings.reduce((best, ending) => (worth(ending) > worth(best) ? ending : best));
}

function rowsAfter({ rows, toMove, aside }: View, after: LastMove): { position: number; row: readonly SeenTile[] }[] {
  const row = at(rows, toMove);
  if (aside) {
    const tile = { ...aside, open: after === 'miss' };
    return placesFor(row, tile).map((position) => ({ position, row: row.toSpliced(position, 0, tile) }));
  }
  if (after === 'stop') return [{ position: 0, row }];
  return hiddenPositions(row).map((position) => {
    return { position, row: row.with(position, { ...at(row, position), open: true }) };
  });
}

function tableOf({ pile, jokers, history }: View, { slots, habits }: Belief): number[] {
  const tiles = pile.black + pile.white;
  let stops = 0;
  let misses = 0;
  for (const event of history) {
    if (event.seat !== slots[0]?.seat) continue;
    if (event.type === 'stop') stops += 1;
    if (event.type === 'guess' && !event.hit) misses += 1;
  }
  return [
    tiles / 8,
    1 / (1 + tiles),
    jokers ? 1 : 0,
    habits.sharpness,
    Math.min(stops, 2) / 2,
    1 / (1 + stops + misses),
    habits.expertise,
    habits.carelessness,
  ];
}

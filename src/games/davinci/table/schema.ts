import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { lobbySchema } from '../../../kit/lobby/state.js';
import { newSeries } from '../../../kit/series.js';
import type { Game } from '../engine/game.js';
import { type GameRecord, recordOf, restore } from '../engine/record.js';
import { gameRecordSchema } from '../engine/record-schema.js';
import { type Status, statusOf, type View, viewOf } from '../engine/view.js';
import { refuse } from '../messages/index.js';

/** Each level includes those before it. */
export const HINT_LEVELS = ['off', 'marks', 'odds', 'coach'] as const;

/** A game takes three times the memory of its record, so only the latest are kept, and the others are replayed. */
const games = new LRUCache<GameRecord, Game>({ max: 1000, memoMethod: (record) => restore(record) });
/** For each record that has been replayed or that came from a game, as long as the record lives. */
const statuses = new WeakMap<object, Status>();

/** A record that has a status needs no check, which would replay it at every save. */
const record = z.union([
  z.custom<GameRecord>((value) => value instanceof Object && statuses.has(value)),
  gameRecordSchema.refine(replays, 'the moves break the rules'),
]);

export const daVinciSchema = lobbySchema.extend({
  jokers: z.boolean(),
  pairs: z.boolean().optional(),
  hints: z.enum(HINT_LEVELS),
  /** Seconds a move. It runs only when two or more people play. */
  clock: z.number().nullable(),
  /** Null in the lobby. */
  record: record.nullable(),
  /** The seat that moves first. In a match that passes round the table, and otherwise it is drawn at the start. */
  first: z.int().optional(),
  /** The seats that have asked the coach. */
  advised: z.array(z.int()),
  /** In pairs: the tiles that their owners have chosen to toss next. Each is its owner's secret until it is tossed. */
  nextTosses: z.array(z.object({ seat: z.int(), position: z.int() })).optional(),
});

/** One lobby and the game that follows it. */
export type DaVinciState = z.infer<typeof daVinciSchema>;
export type HintLevel = DaVinciState['hints'];

export const MIGRATIONS = {
  1(old: unknown): unknown {
    const { hinted: _, ...rest } = z.looseObject({}).parse(old);
    return { ...rest, unready: [], series: newSeries() };
  },
};

/** Refuses in the lobby. */
export function startedGame({ record }: DaVinciState): Game {
  return gameOf(record ?? refuse('not-started'));
}

export function gameOf(record: GameRecord): Game {
  return games.memo(record);
}

export function publicView({ record }: DaVinciState): View | undefined {
  return record ? viewOf(gameOf(record), null) : undefined;
}

/** Answers most questions about a table, which are asked many times a press, without the cost of a view. */
export function gameStatus({ record }: DaVinciState): Status | undefined {
  return record ? statusOfRecord(record) : undefined;
}

function statusOfRecord(record: GameRecord): Status {
  const status = statuses.get(record) ?? statusOf(gameOf(record));
  statuses.set(record, status);
  return status;
}

export function withGame(state: DaVinciState, game: Game): DaVinciState {
  const record = recordOf(game);
  games.set(record, game);
  statuses.set(record, statusOf(game));
  return { ...state, record };
}

function replays(record: GameRecord): boolean {
  try {
    statusOfRecord(record);
    return true;
  } catch {
    return false;
  }
}

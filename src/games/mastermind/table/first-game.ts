import { z } from 'zod';
import type { Person } from '../../../kit/person.js';
import { privateRuleset, privateTableSchema, stepped } from '../../../kit/private-table.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import type { Random } from '../../../util/random.js';
import type { Board } from '../engine/likely-boards.js';
import { type Code, randomCode, score } from '../engine/rules.js';
import { refuse } from '../messages/index.js';
import { checkNewGuess, emptyDraft } from './rounds.js';
import { draftSchema, numbers, rowSchema } from './schema.js';

/** 64 codes. The texts of the first game name these measures. */
export const FIRST_BOARD: Board = { pegs: 3, colors: 4, repeats: true };

/** From this many wrong guesses on, each one shows a further peg of the code. So the game ends by its seventh row. */
const HINTS_FROM = 4;

const firstGameSchema = privateTableSchema.extend({
  ...draftSchema.shape,
  code: numbers,
  rows: z.array(rowSchema),
  /** How many of the code's pegs have been shown, from the left. */
  shown: z.int(),
  outcome: z.enum(['broken', 'left']).nullable(),
});

export type FirstGame = z.infer<typeof firstGameSchema>;
export type FirstGameView = Pick<FirstGame, 'draft' | 'cursor' | 'rows' | 'outcome'> & { shownPegs: Code };

export const firstGame: Ruleset<FirstGame, FirstGameView> = {
  ...privateRuleset({
    name: 'mastermind-first',
    format: 1,
    schema: firstGameSchema,
    view: ({ draft, cursor, rows, outcome, code, shown }) => ({
      draft,
      cursor,
      rows,
      outcome,
      shownPegs: code.slice(0, shown),
    }),
  }),
  playing: ({ outcome, player }) => (outcome ? [] : [player]),
  leave: (state) => (state.outcome ? state : stepped({ ...state, outcome: 'left' })),
};

export function newFirstGame(player: Person, random: Random): FirstGame {
  const code = randomCode(FIRST_BOARD, random);
  return { player, step: 0, code, rows: [], shown: 0, outcome: null, draft: emptyDraft(code.length), cursor: null };
}

export function inPlay(state: FirstGame): FirstGame {
  return state.outcome ? refuse('table-over') : state;
}

export function guessed(state: FirstGame, guess: Code): FirstGame {
  const row = { guess, ...score(state.code, guess) };
  const rows = [...state.rows, row];
  if (row.black === FIRST_BOARD.pegs) return stepped({ ...state, rows, outcome: 'broken' });
  // Once the whole code shows, a wrong guess takes no row, so the board cannot outgrow its message.
  if (state.shown === FIRST_BOARD.pegs) return withNewRow(state);
  checkNewGuess(state, guess);
  return (rows.length >= HINTS_FROM ? withHint : withNewRow)({ ...state, rows });
}

export function withHint(state: FirstGame): FirstGame {
  return withNewRow({ ...state, shown: Math.min(state.shown + 1, FIRST_BOARD.pegs) });
}

/** The row in hand starts with the pegs that have been shown. */
function withNewRow(state: FirstGame): FirstGame {
  const draft = state.code.map((color, position) => (position < state.shown ? color : null));
  return stepped({ ...state, draft, cursor: null });
}

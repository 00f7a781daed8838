import { range } from '../../../util/lists.js';
import { type Random, randomSeed } from '../../../util/random.js';
import { type BreakerMove, randomDisguise } from '../engine/breaker.js';
import { type Code, fits, possibleReplies, type Reply, type Row, type Rules, score } from '../engine/rules.js';
import { digitOf } from '../engine/typed-code.js';
import { refuse } from '../messages/index.js';
import type { BotRound, Draft, Key, PersonRound, Side } from './schema.js';

export function newPersonRound(rules: Rules, breaker: Side, secret: Code | null): PersonRound {
  return { type: 'person', breaker, secret, rows: [], draft: emptyDraft(rules.pegs), cursor: null, hinted: false };
}

export function placePeg<Holder extends Draft>(holder: Holder, rules: Rules, color: number): Holder {
  if (color >= rules.colors) refuse('unknown-control');
  const position = holder.cursor ?? holder.draft.indexOf(null);
  if (position < 0) refuse('row-full');
  const twin = rules.repeats ? -1 : holder.draft.indexOf(color);
  if (twin >= 0 && holder.cursor === null) refuse('repeated-peg', { digit: digitOf(color) });
  // Without repeats, putting a colour where another stands swaps the two.
  const draft = twin < 0 ? holder.draft : holder.draft.with(twin, holder.draft[position] ?? null);
  return { ...holder, draft: draft.with(position, color), cursor: null };
}

export function choosePeg<Holder extends Draft>(holder: Holder, position: number): Holder {
  if (position >= holder.draft.length) refuse('unknown-control');
  return { ...holder, cursor: holder.cursor === position ? null : position };
}

export function removePeg<Holder extends Draft>(holder: Holder): Holder {
  const position = holder.cursor ?? holder.draft.findLastIndex((peg) => peg !== null);
  return position < 0 ? holder : { ...holder, draft: holder.draft.with(position, null), cursor: null };
}

export function startFrom<Holder extends Draft>(holder: Holder, code: Code): Holder {
  return { ...holder, draft: [...code], cursor: null };
}

export function draftedGuess({ draft }: Draft): Code {
  return draft.map((peg) => peg ?? refuse('row-incomplete'));
}

export function checkNewGuess({ rows }: Pick<PersonRound, 'rows'>, guess: Code): void {
  const earlier = rows.findIndex((row) => row.guess.every((color, position) => color === guess[position]));
  if (earlier >= 0) refuse('repeated-guess', { row: earlier + 1 });
}

export function hasBroken(rows: readonly Row[]): boolean {
  const last = rows.at(-1);
  return last !== undefined && last.black === last.guess.length;
}

export function withGuess(round: PersonRound, guess: Code): PersonRound {
  checkNewGuess(round, guess);
  const rows = [...round.rows, { guess, ...score(round.secret ?? refuse('not-your-turn'), guess) }];
  return { ...round, rows, draft: emptyDraft(guess.length), cursor: null };
}

export function emptyDraft(pegs: number): null[] {
  return range(pegs).map(() => null);
}

const NO_KEYS: Reply = { black: 0, white: 0 };

export function newBotRound(rules: Rules, random: Random): BotRound {
  return {
    type: 'bot',
    started: false,
    secret: null,
    rows: [],
    move: null,
    keys: keysFor(rules.pegs, NO_KEYS),
    disguise: randomDisguise(rules, random),
    seed: randomSeed(random),
    corrected: false,
    restarted: false,
  };
}

export function begin(round: BotRound, secret: Code | null): BotRound {
  return round.started ? refuse('outdated') : { ...round, started: true, secret };
}

/** Shows the bot's move, with no key set. */
export function withMove(round: BotRound, move: BreakerMove): BotRound {
  return { ...round, move, keys: keysFor(round.keys.length, NO_KEYS) };
}

export function cycleKey(round: BotRound, hole: number): BotRound {
  if (round.secret || round.move?.type !== 'guess') refuse('outdated');
  const key = hole < round.keys.length ? round.keys[hole] : refuse('unknown-control');
  return { ...round, keys: round.keys.with(hole, key === null ? 'white' : key === 'white' ? 'black' : null) };
}

export function replyOf(keys: readonly Key[]): Reply {
  return { black: keys.filter((key) => key === 'black').length, white: keys.filter((key) => key === 'white').length };
}

/** An entered code gives the reply by itself. The breaker never receives that code. */
export function enterReply(round: BotRound, rules: Rules, picked?: Reply): BotRound {
  if (round.move?.type !== 'guess') refuse('outdated');
  const { black, white } = round.secret ? score(round.secret, round.move.guess) : (picked ?? replyOf(round.keys));
  if (!possibleReplies(rules).some((reply) => reply.black === black && reply.white === white)) {
    refuse('impossible-reply', { black, white });
  }
  const { guess, left, possible } = round.move;
  return { ...round, rows: [...round.rows, { guess, left, possible, black, white }], move: null };
}

/** Asks for a row's reply again, starting from the keys that were given, and discards the later rows. */
export function reopenRow(round: BotRound, index: number): BotRound {
  const { guess, left, possible, ...given } = round.rows[index] ?? refuse('outdated');
  return {
    ...round,
    rows: round.rows.slice(0, index),
    move: { type: 'guess', guess, left, possible },
    keys: keysFor(guess.length, given),
    checked: undefined,
    corrected: true,
  };
}

/** After a contradiction: holds the replies against a code. That changes no row, since the code may be mistyped. */
export function checkReplies(round: BotRound, checked: Code): BotRound {
  return round.move?.type === 'contradiction' ? { ...round, checked } : refuse('outdated');
}

/** The checked code is right, so play goes on from the first row that it does not fit. */
export function confirmCheck(round: BotRound): BotRound {
  const secret = round.checked ?? refuse('outdated');
  const wrong = round.rows.findIndex((row) => !fits(secret, row));
  return reopenRow({ ...round, secret }, wrong);
}

export function startOver(rules: Rules, random: Random): BotRound {
  return { ...newBotRound(rules, random), restarted: true };
}

function keysFor(pegs: number, { black, white }: Reply): Key[] {
  return range(pegs).map((hole) => (hole < black ? 'black' : hole < black + white ? 'white' : null));
}

import { stepped } from '../../../kit/private-table.js';
import { newSeries } from '../../../kit/series.js';
import { at } from '../../../util/lists.js';
import type { Code } from '../engine/rules.js';
import { refuse } from '../messages/index.js';
import {
  breakerOf,
  codeWantedFrom,
  invitationOf,
  isRoundOver,
  isSettled,
  otherSide,
  seriesWithPair,
  sideToMove,
} from './outcome.js';
import { begin, checkReplies, newPersonRound, reopenRow } from './rounds.js';
import type { BotRound, Match, PersonRound, Round, Side } from './schema.js';

/** What a match of any mode starts with. */
export const BLANK: Pick<Match, 'rounds' | 'quit' | 'series' | 'step'> = {
  rounds: [],
  quit: null,
  series: newSeries(),
  step: 0,
};

export function sideOf({ players }: Match, member: string | null): Side | null {
  return players[0].id === member ? 0 : players[1]?.id === member ? 1 : null;
}

/** Begins a new pair, with the last one counted in the score. */
export function withFirstRound<Mode extends Match>(match: Mode, first: Round): Mode {
  return { ...match, rounds: [first], quit: null, series: seriesWithPair(match) };
}

export function asBreaker(match: Match, member: string, change: (round: PersonRound) => PersonRound): Match {
  const round = roundInPlay(match);
  if (round.type !== 'person' || !round.secret || sideOf(match, member) !== round.breaker) refuse('not-your-turn');
  return withRound(match, change(round));
}

/** Marks the round in which a person is guessing, if there is one. */
export function withHintUsed(match: Match): Match {
  const round = match.rounds.at(-1);
  const isUnmarked = round?.type === 'person' && !round.hinted && !isRoundOver(round) && !isSettled(match);
  return isUnmarked ? withRound(match, { ...round, hinted: true }) : match;
}

export function againstBot(match: Match, change: (round: BotRound) => BotRound): Match {
  const round = roundInPlay(match);
  return round.type === 'bot' ? withRound(match, change(round)) : refuse('outdated');
}

/** Also after the round's last reply, which is as easily mispressed as any other. */
export function correctReply(match: Match, row: number): Match {
  const round = match.rounds.at(-1);
  if (round?.type !== 'bot' || match.quit) refuse('outdated');
  return stepped(withRound(match, reopenRow(round, row)));
}

/** In a duel the second code also swaps sides, so that its maker has one thing to do while their clock runs. */
export function enterCode(match: Match, member: string, code: Code): Match {
  const maker = codeWantedFrom(match) ?? refuse('outdated');
  if (sideOf(match, member) !== maker) refuse('not-your-turn');
  const round = at(match.rounds, -1);
  // A check commits nothing, so it is no step.
  if (round.type === 'bot')
    return round.started ? withRound(match, checkReplies(round, code)) : stepped(withRound(match, begin(round, code)));
  const earlier = round.secret ? [round] : [];
  return stepped({ ...match, rounds: [...earlier, newPersonRound(match.rules, otherSide(maker), code)] });
}

/** Whether a side may still change the code that it entered: against the bot while it is being checked, in a duel until the first guess. */
export function mayChangeCode(match: Match, side: Side | null): boolean {
  const round = match.rounds.at(-1);
  if (!round || side === null || side === breakerOf(round) || isSettled(match) || isRoundOver(round)) return false;
  return round.type === 'bot' ? round.checked !== undefined : round.secret !== null && round.rows.length === 0;
}

export function changeCode(match: Match, member: string, code: Code): Match {
  if (!mayChangeCode(match, sideOf(match, member))) refuse('code-is-fixed');
  const round = roundInPlay(match);
  // In a duel it is no step, or it would outdate the opponent's buttons and wind their clock.
  if (round.type === 'person') return withRound(match, { ...round, secret: code });
  return withRound(match, checkReplies(round, code));
}

/** Leaves the game, or declines or withdraws an invitation. */
export function quit(match: Match, side: Side, why: 'left' | 'timeout'): Match {
  if (match.mode === 'open-duel' && match.invitation.status === 'open')
    return stepped({ ...match, invitation: { to: 1, status: 'withdrawn' } });
  if (match.mode === 'duel' && match.invitation?.status === 'open') {
    const { to } = match.invitation;
    return stepped({ ...match, invitation: { to, status: side === to ? 'declined' : 'withdrawn' } });
  }
  return invitationOf(match) || isSettled(match) ? refuse('table-over') : stepped({ ...match, quit: { side, why } });
}

export function timeOut(match: Match): Match {
  return invitationOf(match) ? match : quit(match, sideToMove(match), 'timeout');
}

function roundInPlay(match: Match): Round {
  const round = match.rounds.at(-1);
  return !round || match.quit || invitationOf(match) || isRoundOver(round) ? refuse('outdated') : round;
}

function withRound(match: Match, round: Round): Match {
  return round === match.rounds.at(-1) ? match : { ...match, rounds: match.rounds.with(-1, round) };
}

import { type Series, withResult } from '../../../kit/series.js';
import type { Credit } from '../../../kit/standing.js';
import { at } from '../../../util/lists.js';
import { ROWS } from '../engine/rules.js';
import { hasBroken } from './rounds.js';
import { type Invitation, levelOf, type Match, type PersonRound, type Round, type Side, seatsOf } from './schema.js';
import { DAILY_ID, roundCount } from './standing.js';

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function invitationOf(match: Match): Invitation | null {
  return match.mode === 'duel' || match.mode === 'open-duel' ? match.invitation : null;
}

export function breakerOf(round: Round): Side {
  return round.type === 'bot' ? 1 : round.breaker;
}

/** All black keys on a guess that earlier replies had ruled out is a contradiction, not a win. */
export function isBroken(round: Round): boolean {
  return hasBroken(round.rows) && (round.type === 'person' || at(round.rows, -1).possible);
}

export function isRoundOver(round: Round): boolean {
  return isBroken(round) || (round.rows.length >= ROWS && (round.type === 'person' || round.move?.type === 'guess'));
}

export function isAssisted(round: Round): boolean {
  return round.type === 'person' ? round.hinted : round.corrected || round.restarted;
}

export function hasTwoRounds({ mode }: Pick<Match, 'mode'>): boolean {
  return mode === 'match' || mode === 'duel';
}

/** The pair, or the one round of a one-sided game, has ended. */
export function isSettled(match: Match): boolean {
  return match.quit !== null || match.rounds.filter(isRoundOver).length === (hasTwoRounds(match) ? 2 : 1);
}

export function hasFirstGuess({ rounds }: Match): boolean {
  return rounds.some((round) => round.rows.length > 0 || (round.type === 'bot' && (round.started || round.restarted)));
}

/** Null while the pair goes on, if it was left before its first guess, and if it ended with neither code broken. */
export function pairWinner(match: Match): Side | 'draw' | null {
  if (!hasTwoRounds(match) || !isSettled(match) || !hasFirstGuess(match)) return null;
  if (match.quit) return otherSide(match.quit.side);
  if (!match.rounds.some(isBroken)) return null;
  const guessesOf = (side: Side): number => {
    const round = match.rounds.find((one) => breakerOf(one) === side);
    return round && isBroken(round) ? round.rows.length : ROWS + 1;
  };
  const lead = guessesOf(1) - guessesOf(0);
  return lead === 0 ? 'draw' : lead > 0 ? 0 : 1;
}

/** With the current pair, once that has a result. A pair that is won is a point. */
export function seriesWithPair(match: Match): Series {
  const winner = pairWinner(match);
  const earned = winner === null ? null : [Number(winner === 0), Number(winner === 1)];
  return withResult(match.series, seatsOf(match.players, levelOf(match)), earned);
}

/** Whom an unsettled game is waiting for. Between two rounds it is the side that sets the next code. */
export function sideToMove(match: Match): Side {
  const round = match.rounds.at(-1);
  const invitation = invitationOf(match);
  if (invitation || !round) return invitation?.to ?? 0;
  if (round.type === 'bot') return 0;
  return round.secret ? round.breaker : otherSide(round.breaker);
}

/** The side that may enter a code now: to start a round, or to find the slip in a contradiction. */
export function codeWantedFrom(match: Match): Side | null {
  const round = match.rounds.at(-1);
  if (!round || invitationOf(match) || isSettled(match)) return null;
  if (round.type === 'bot') return !round.started || round.move?.type === 'contradiction' ? 0 : null;
  return !round.secret || isRoundOver(round) ? sideToMove(match) : null;
}

export function creditsOf(before: Match, after: Match): Credit[] {
  const round = finishedRound(after);
  const roundEnded = round && !finishedRound(before);
  return [...(roundEnded ? roundCredits(after, round) : []), ...(isSettled(before) ? [] : pairCredits(after))];
}

/** A round that a person guessed to its end, or gave up. */
function finishedRound({ rounds, quit }: Match): PersonRound | undefined {
  const round = rounds.at(-1);
  return round?.type === 'person' && (isRoundOver(round) || quit?.side === round.breaker) ? round : undefined;
}

function roundCredits(match: Match, round: PersonRound): Credit[] {
  const person = match.players[round.breaker];
  if (!person || (match.mode === 'daily' && match.daily.late)) return [];
  const guesses = isBroken(round) ? round.rows.length : null;
  const counts = round.rows.length > 0 && !round.hinted;
  return [
    ...(counts ? [{ type: 'count', person, ...roundCount(match.rules, guesses) } as const] : []),
    ...(match.mode === 'daily'
      ? [{ type: 'daily', person, daily: DAILY_ID, day: match.daily.day, score: guesses } as const]
      : []),
  ];
}

function pairCredits(match: Match): Credit[] {
  const winner = pairWinner(match);
  if (winner === null || match.mode === 'daily' || match.mode === 'open-duel') return [];
  const duel = match.mode === 'duel';
  return [
    {
      type: 'result',
      ladder: duel ? 'duel' : 'mastermind',
      against: duel ? 'people' : match.level,
      rated: duel,
      sides: match.players.map((person, side) => ({
        people: person ? [{ ...person, assisted: match.rounds.some(isAssisted) }] : [],
        place: winner === 'draw' || winner === side ? 1 : 2,
      })),
    },
  ];
}

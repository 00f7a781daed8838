import { createHmac } from 'node:crypto';
import { isForgotten, type Person } from '../../../kit/person.js';
import { stepped } from '../../../kit/private-table.js';
import type { Random } from '../../../util/random.js';
import { LEVELS, type Level } from '../engine/breaker.js';
import type { Board } from '../engine/likely-boards.js';
import { expertGuesses } from '../engine/review.js';
import { type Code, randomCode } from '../engine/rules.js';
import { refuse } from '../messages/index.js';
import { PRESETS } from './boards.js';
import { BLANK, quit, sideOf, withFirstRound } from './match.js';
import { breakerOf, invitationOf, isRoundOver, isSettled, otherSide, pairWinner } from './outcome.js';
import { newBotRound, newPersonRound } from './rounds.js';
import { type Daily, type Duel, isSolo, type Match, type OpenDuel, type Solo } from './schema.js';

export function newSoloGame(host: Person, mode: Solo['mode'], rules: Board, level: Level, random: Random): Solo {
  return afresh({ ...BLANK, mode, rules, level, players: [host, null] }, random);
}

/** Swaps sides, or starts afresh once the pair is settled. */
export function nextRound(match: Match, random: Random): Solo {
  if (!isSolo(match)) refuse('outdated');
  if (isSettled(match)) return stepped(afresh(match, random));
  const { mode, rules, rounds } = match;
  if (mode !== 'match' || !rounds.every(isRoundOver)) refuse('outdated');
  return stepped({ ...match, rounds: [...rounds, newPersonRound(rules, 0, randomCode(rules, random))] });
}

/** The level on offer after a lost pair. */
export function easierLevel(match: Match): Level | null {
  return (match.mode === 'match' && pairWinner(match) === 1 && LEVELS[LEVELS.indexOf(match.level) - 1]) || null;
}

export function playEasier(match: Match, random: Random): Solo {
  const level = easierLevel(match) ?? refuse('outdated');
  return { ...nextRound(match, random), level, series: BLANK.series };
}

function afresh(solo: Solo, random: Random): Solo {
  const { mode, rules } = solo;
  const first = mode === 'i-guess' ? newPersonRound(rules, 0, randomCode(rules, random)) : newBotRound(rules, random);
  return withFirstRound(solo, first);
}

export function newDuel(host: Person, opponent: Person, rules: Board, clock: number | null): Duel {
  return { ...BLANK, mode: 'duel', rules, players: [host, opponent], clock, invitation: { to: 1, status: 'open' } };
}

export function newOpenDuel(host: Person, rules: Board, clock: number | null): OpenDuel {
  return { ...BLANK, mode: 'open-duel', rules, players: [host, null], clock, invitation: { to: 1, status: 'open' } };
}

export function takeOpenDuel(match: Match, taker: Person): Duel {
  if (match.mode !== 'open-duel') refuse(sideOf(match, taker.id) === null ? 'duel-taken' : 'outdated');
  if (match.invitation.status !== 'open') refuse('outdated');
  if (sideOf(match, taker.id) !== null) refuse('own-challenge');
  return accept({ ...match, mode: 'duel', players: [match.players[0], taker] }, taker.id);
}

export function accept(match: Match, member: string): Duel {
  if (match.mode !== 'duel' || match.invitation?.status !== 'open') refuse('outdated');
  if (sideOf(match, member) !== match.invitation.to) refuse('not-invited');
  // The challenger breaks first, and in each rematch the other.
  const [earlier] = match.rounds;
  const breaker = earlier ? otherSide(breakerOf(earlier)) : 0;
  return stepped(withFirstRound({ ...match, invitation: null }, newPersonRound(match.rules, breaker, null)));
}

export function decline(match: Match, member: string): Match {
  return invitationOf(match) ? quit(match, sideOf(match, member) ?? refuse('not-seated'), 'left') : refuse('outdated');
}

/** When both ask for a rematch, the second has accepted it. */
export function offerRematch(match: Match, member: string): Duel {
  const side = sideOf(match, member) ?? refuse('not-seated');
  if (match.mode !== 'duel' || !isSettled(match)) refuse('outdated');
  if (match.players.some(isForgotten)) refuse('opponent-gone');
  if (match.invitation?.to === side) return accept(match, member);
  return match.invitation
    ? refuse('outdated')
    : stepped({ ...match, invitation: { to: otherSide(side), status: 'open' } });
}

/** `key` is secret, so the code cannot be worked out from the date and this source. */
export function dailyCode(key: string, server: string, day: string): Code {
  const digest = createHmac('sha512', key).update(`code:${server}:${day}`).digest();
  let offset = 0;
  return randomCode(PRESETS.main, () => digest.readUInt32BE(4 * offset++) / 2 ** 32);
}

export function newDaily(host: Person, daily: Daily['daily'], secret: Code): Daily {
  const rules = PRESETS.main;
  return { ...BLANK, mode: 'daily', rules, players: [host, null], daily, rounds: [newPersonRound(rules, 0, secret)] };
}

export function markLate(match: Match): Match {
  return match.mode === 'daily' && !isSettled(match) ? { ...match, daily: { ...match.daily, late: true } } : match;
}

export function markShared(match: Match): Match {
  if (match.mode !== 'daily' || !isSettled(match)) refuse('not-finished');
  return match.daily.shared ? refuse('already-shared') : { ...match, daily: { ...match.daily, shared: true } };
}

export function unmarkShared(match: Match): Match {
  return match.mode === 'daily' ? { ...match, daily: { ...match.daily, shared: false } } : match;
}

export function dailyGame(key: string, server: string, day: string, player: Person): Daily {
  const secret = dailyCode(key, server, day);
  // The main board's strategy is stored, so this takes no search.
  return newDaily(player, { day, expertGuesses: expertGuesses(PRESETS.main, secret) }, secret);
}

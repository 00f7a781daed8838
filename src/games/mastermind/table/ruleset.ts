import type { RunJob } from '../../../kit/jobs.js';
import type { Person } from '../../../kit/person.js';
import { stepped } from '../../../kit/private-table.js';
import type { DuePing, Ruleset } from '../../../kit/ruleset.js';
import { at } from '../../../util/lists.js';
import { SECOND } from '../../../util/time.js';
import { nextBreakerMove } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { againstBot, quit, sideOf, timeOut } from './match.js';
import { markLate } from './modes.js';
import { codeWantedFrom, creditsOf, invitationOf, isRoundOver, isSettled, otherSide, sideToMove } from './outcome.js';
import { enterReply, withMove } from './rounds.js';
import { type BotRound, isSolo, type Match, MIGRATIONS, matchSchema, SOLO_MODES } from './schema.js';
import { DAILY_ID } from './standing.js';
import { type MatchView, matchView } from './view.js';

export const mastermind: Ruleset<Match, MatchView> = {
  name: 'mastermind',
  format: 2,
  schema: matchSchema,
  migrations: MIGRATIONS,
  modes: [...SOLO_MODES, 'duel', 'open-duel', 'daily'],
  daily: { id: DAILY_ID, dayOf: (match) => (match.mode === 'daily' ? match.daily.day : null), markLate },
  view: matchView,
  people,
  playing,
  step: (match) => String(match.step),
  ping,
  lobby: { isOpen: (match) => invitationOf(match) !== null },
  clock: {
    allowed: (match) =>
      match.mode === 'duel' && match.clock && !match.invitation && !isSettled(match) ? match.clock * SECOND : null,
    timeOut,
  },
  // A daily attempt is abandoned only after idle days.
  abandon: (match) => timeOut(markLate(match)),
  leave: (match, member) => quit(match, sideOf(match, member) ?? refuse('not-seated'), 'left'),
  bots: {
    areToMove: (match) => roundForBot(match) !== undefined,
    play: (match, _random, runJob) => playBot(match, runJob),
  },
  credits: creditsOf,
};

function people({ players }: Match): Person[] {
  return [...players].filter((player) => player !== null);
}

/** An invitation reserves nobody but the one who made it. */
function playing(match: Match): Person[] {
  const invitation = invitationOf(match);
  if (invitation) return invitation.status === 'open' ? [at(people(match), otherSide(invitation.to))] : [];
  return isSettled(match) ? [] : people(match);
}

function ping(match: Match): DuePing | null {
  if (match.mode !== 'duel' || match.invitation?.status === 'withdrawn') return null;
  if (match.invitation?.status === 'declined') {
    return { key: `declined${match.step}`, people: [match.players[otherSide(match.invitation.to)]] };
  }
  if (playing(match).length === 0) return { key: `end${match.step}`, people: match.players };
  const side = sideToMove(match);
  const pair = match.series.games;
  const task = codeWantedFrom(match) === null ? 'guess' : 'set';
  const key = match.invitation ? `invite${match.step}` : `${pair}.${match.rounds.length}.${task}`;
  // The clock restarts with each guess, so each is a wait of its own.
  return { key, people: [match.players[side]], wait: `${key}.${match.step}` };
}

function roundForBot(match: Match): BotRound | undefined {
  const round = match.rounds.at(-1);
  if (round?.type !== 'bot' || !round.started || isRoundOver(round) || match.quit) return undefined;
  return !round.move || (round.secret && round.move.type === 'guess') ? round : undefined;
}

async function playBot(match: Match, runJob: RunJob): Promise<Match> {
  if (!isSolo(match)) refuse('outdated');
  const { rows, disguise, seed, move: unanswered } = roundForBot(match) ?? refuse('outdated');
  if (unanswered) return stepped(againstBot(match, (round) => enterReply(round, match.rules)));
  const move = await nextBreakerMove(runJob, { rules: match.rules, level: match.level, rows, disguise, seed });
  return stepped(againstBot(match, (round) => withMove(round, move)));
}

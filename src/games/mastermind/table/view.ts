import { isClosed, type Today } from '../../../kit/daily.js';
import { pointsOf } from '../../../kit/series.js';
import type { Level } from '../engine/breaker.js';
import { type Code, fits, type Reply, score } from '../engine/rules.js';
import { mayChangeCode, sideOf } from './match.js';
import { easierLevel } from './modes.js';
import {
  breakerOf,
  codeWantedFrom,
  hasFirstGuess,
  isAssisted,
  isBroken,
  isRoundOver,
  isSettled,
  pairWinner,
  seriesWithPair,
  sideToMove,
} from './outcome.js';
import {
  type BotRound,
  type Daily,
  type Duel,
  levelOf,
  type Match,
  type PersonRound,
  type Round,
  type Side,
  seatsOf,
} from './schema.js';

type Common = Pick<Round, 'secret'> & {
  breaker: Side;
  /** A code is stored, whether or not the viewer may see it. */
  hasSecret: boolean;
  over: boolean;
  broken: boolean;
  assisted: boolean;
};

export type PersonRoundView = Common & Pick<PersonRound, 'type' | 'rows' | 'draft' | 'cursor'>;
export type BotRoundView = Common &
  Pick<BotRound, 'type' | 'started' | 'rows' | 'move' | 'keys' | 'restarted'> & {
    /** The code that is being checked, for its owner, and for everyone the rows that it would answer otherwise. */
    checked: Code | null;
    misfits: { row: number; given: Reply; right: Reply }[];
  };
export type RoundView = PersonRoundView | BotRoundView;

export type MatchView = Pick<Match, 'mode' | 'rules' | 'players' | 'quit'> &
  Pick<Duel, 'clock' | 'invitation'> & {
    /** Of the bot. */
    level: Level;
    /** The pairs that each side has won, and those that were drawn. */
    score: { won: [number, number]; drawn: number };
    side: Side | null;
    toMove: Side;
    codeWantedFrom: Side | null;
    rounds: RoundView[];
    mayChangeCode: boolean;
    hasFirstGuess: boolean;
    settled: boolean;
    winner: Side | 'draw' | null;
    easier: Level | null;
    daily: DailyView | null;
  };

type DailyView = {
  day: string;
  /** It says something about the code, so it is null while that is hidden. */
  expertGuesses: number | null;
  /** The end of its day, while that is today. */
  endsAt: number | null;
  /** The end of its day's grace, while an attempt is using that. */
  graceEndsAt: number | null;
  late: boolean;
  shared: boolean;
};

export function matchView(match: Match, member: string | null, today?: Today): MatchView {
  const { rules, players, quit } = match;
  // An open duel is seen as a duel that lacks its second player.
  const isDuel = match.mode === 'duel' || match.mode === 'open-duel';
  const side = sideOf(match, member);
  const settled = isSettled(match);
  const withheld = isWithheld(match, today);
  return {
    mode: match.mode === 'open-duel' ? 'duel' : match.mode,
    rules,
    players,
    quit,
    side,
    settled,
    level: levelOf(match),
    clock: isDuel ? match.clock : null,
    invitation: isDuel ? match.invitation : null,
    daily: match.mode === 'daily' ? dailyView(match, settled && !withheld, today) : null,
    hasFirstGuess: hasFirstGuess(match),
    toMove: sideToMove(match),
    mayChangeCode: mayChangeCode(match, side),
    codeWantedFrom: codeWantedFrom(match),
    rounds: match.rounds.map((round) => roundView(round, side, settled, withheld)),
    score: scoreOf(match),
    winner: pairWinner(match),
    easier: easierLevel(match),
  };
}

function scoreOf(match: Match): MatchView['score'] {
  const series = seriesWithPair(match);
  const [first = 0, second = 0] = seatsOf(match.players, levelOf(match)).map(({ id }) => pointsOf(series, id));
  return { won: [first, second], drawn: series.games - first - second };
}

/** An unbroken daily code waits until its day is closed, or a second account could give up and pass it on. */
function isWithheld(match: Match, today: Today | undefined): boolean {
  return match.mode === 'daily' && !match.rounds.some(isBroken) && !(today && isClosed(match.daily.day, today));
}

function dailyView(match: Daily, isKnown: boolean, today: Today | undefined): DailyView {
  const { day, expertGuesses, late = false, shared = false } = match.daily;
  return {
    day,
    expertGuesses: isKnown ? expertGuesses : null,
    endsAt: today?.day === day ? today.endsAt : null,
    graceEndsAt: today?.grace?.day === day ? today.grace.endsAt : null,
    late: late || (!isSettled(match) && today !== undefined && isClosed(day, today)),
    shared,
  };
}

function roundView(round: Round, side: Side | null, settled: boolean, withheld: boolean): RoundView {
  const breaker = breakerOf(round);
  const over = settled || isRoundOver(round);
  const common: Common = {
    breaker,
    secret: (over && !withheld) || (side !== null && side !== breaker) ? round.secret : null,
    hasSecret: round.secret !== null,
    over,
    broken: isBroken(round),
    assisted: isAssisted(round),
  };
  if (round.type === 'person')
    return { ...common, type: 'person', rows: round.rows, draft: round.draft, cursor: round.cursor };
  const { started, rows, move, keys, restarted, checked } = round;
  const misfits = rows.flatMap((given, row) =>
    checked && !fits(checked, given) ? [{ row, given, right: score(checked, given.guess) }] : [],
  );
  return {
    ...common,
    type: 'bot',
    started,
    rows,
    move,
    keys,
    restarted,
    misfits,
    checked: (side === 0 && checked) || null,
  };
}

export function hasHints({ mode }: MatchView): boolean {
  return mode !== 'duel' && mode !== 'daily';
}

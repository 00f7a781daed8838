import { play } from '../../../src/games/davinci/engine/game.js';
import { legalMoves, viewOf } from '../../../src/games/davinci/engine/view.js';
import { taskIn } from '../../../src/games/davinci/table/first-game.js';
import { type DaVinciState, gameOf, publicView } from '../../../src/games/davinci/table/schema.js';
import { nextTossOf, tossOptions } from '../../../src/games/davinci/table/tosses.js';
import { isMatch } from '../../../src/kit/series.js';
import { range } from '../../../src/util/lists.js';
import { pick, type Random } from '../../../src/util/random.js';
import { movesOfPeople } from '../moves.js';
import type { Move, Script } from './script.js';

/** Keeps the games short, so that more kills come near an end. */
const SURE_HITS = 0.6;
const STOPS = 0.3;
const TOSSES_AHEAD = 0.3;

/** Tosses are listed by seat, since one that was chosen ahead enters the log at another player's move. */
function positionOf(state: DaVinciState) {
  const { seats, unready, record, nextTosses = [] } = state;
  const chosen = nextTosses.map(({ seat, position }) => ({ side: seat, action: `toss:${position}` }));
  const made = [...movesOfPeople(state), ...chosen];
  const tosses = made.filter(({ action }) => action.startsWith('toss'));
  return {
    seats: seats.length,
    unready,
    hasBegun: record !== null,
    moves: made.filter((move) => !tosses.includes(move)).map(({ action }) => action),
    tosses: range(4).map((seat) => tosses.filter(({ side }) => side === seat).map(({ action }) => action)),
  };
}

/** Every member takes a seat, and a bot joins them unless they play in pairs or a match. */
function inLobby(state: DaVinciState, members: string[]): Move {
  const before = positionOf(state);
  const [member, ...unready] = state.unready;
  if (member) return { member, action: 'ready', after: { ...before, unready, hasBegun: unready.length === 0 } };
  const seated = { ...before, seats: before.seats + 1 };
  if (before.seats < members.length) return { member: members[before.seats], action: 'join', after: seated };
  const lacksBot = before.seats === members.length && !state.pairs && !isMatch(state.series);
  return lacksBot
    ? { member: state.host, action: 'seats:add:easy', after: seated }
    : { member: state.host, action: 'start', after: { ...before, hasBegun: true } };
}

/** The toss that is due, or now and then one that is chosen ahead. */
function toss(state: DaVinciState, random: Random): Move | undefined {
  const view = publicView(state);
  if (view.phase !== 'toss' && random() > TOSSES_AHEAD) return undefined;
  const seat = view.phase === 'toss' ? view.toMove : pick(range(state.seats.length), random);
  const options = tossOptions(view, seat);
  if (state.seats[seat].type === 'bot' || options.length === 0 || nextTossOf(state, seat) !== undefined)
    return undefined;
  const position = pick(options, random);
  const nextTosses = [...(state.nextTosses ?? []).filter((other) => other.seat !== seat), { seat, position }];
  return { member: state.seats[seat].id, action: `toss:${position}`, after: positionOf({ ...state, nextTosses }) };
}

function randomMove(state: DaVinciState, random: Random) {
  const game = gameOf(state.record);
  const moves = legalMoves(viewOf(game, publicView(state).toMove));
  const rows = state.seats.map((_, owner) => viewOf(game, owner).rows[owner]);
  const hit = moves.find((move) => move.type === 'guess' && rows[move.seat][move.position].face === move.face);
  const stop = moves.find(({ type }) => type === 'stop');
  return (random() < STOPS && stop) || (random() < SURE_HITS && hit) || pick(moves, random);
}

function inTurn(state: DaVinciState, move: ReturnType<typeof randomMove>): Move {
  const [before, action] = [positionOf(state), Object.values(move).join(':')];
  const next = viewOf(play(gameOf(state.record), move), null);
  return {
    member: state.seats[publicView(state).toMove].id,
    action,
    after: { ...before, moves: [...before.moves, action] },
    hasSequel: next.phase === 'over' || state.seats[next.toMove].type === 'bot',
  };
}

export const practiceScript: Script<DaVinciState> = {
  position: ({ state }) => positionOf(state),
  next: ({ state }, members, random) =>
    state.record ? (toss(state, random) ?? inTurn(state, randomMove(state, random))) : inLobby(state, members),
};

export const daVinciScript: Script<DaVinciState> = {
  ...practiceScript,
  earned: ({ state }, member) => ({ results: state.seats.filter(({ id }) => id === member).length }),
};

export const firstDaVinciScript: Script<DaVinciState> = {
  ...practiceScript,
  next: ({ state }, _members, random) => inTurn(state, taskIn(publicView(state)).move ?? randomMove(state, random)),
};

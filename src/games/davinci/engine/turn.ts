import { at } from '../../../util/lists.js';
import { checkSeat, isIndex } from './checks.js';
import { areOpponents, partnerOf, sidesOf, tossablePositions } from './sides.js';
import { type Happening, newTile, type Phase, type State } from './state.js';
import { COLORS, type Color, colorAt, type Face, facesOf, hiddenPositions, placesFor, type Tile } from './tiles.js';
import type { Move } from './view.js';

/** Stands for chance: picks one of the options. */
export type Picker = (options: readonly number[]) => number;

const SILENT_TURNS_TO_LEAVE = 2;

const EXPECTED: Record<Exclude<Phase, 'over'>, readonly Move['type'][]> = {
  draw: ['draw'],
  toss: ['toss'],
  stake: ['stake'],
  guess: ['guess'],
  again: ['guess', 'stop'],
  place: ['place'],
  reveal: ['reveal'],
};

export function applyMove(state: State, move: Move): void {
  const expected = EXPECTED[livePhase(state)];
  if (!expected.includes(move?.type)) {
    throw new RangeError(`Seat ${state.toMove} must ${expected.join(' or ')} now, not ${move?.type}`);
  }
  state.silence[state.toMove] = 0;
  if (move.type === 'draw') draw(state, move.color);
  else if (move.type === 'guess') guess(state, move.seat, move.position, move.face);
  else if (move.type === 'toss') toss(state, move.position);
  else if (move.type === 'stake') stake(state, move.position);
  else if (move.type === 'stop') stop(state);
  else if (move.type === 'place') place(state, move.position);
  else reveal(state, move.position);
}

/** Whether the seat to move has been silent for so long that a time-out now counts as leaving. */
export function timeoutForfeits({ silence, toMove, left }: State): boolean {
  return at(silence, toMove) >= SILENT_TURNS_TO_LEAVE && !left?.includes(toMove);
}

/** Plays the steps of this turn that the seat to move has left unfinished. A late toss does not cost the mover the turn. */
export function applyTimeout(state: State, pick: Picker): void {
  livePhase(state);
  const { toMove: seat, turn } = state;
  tell(state, seat, { type: 'timeout' });
  if (timeoutForfeits(state)) {
    applyLeave(state, seat, pick);
    return;
  }
  while (state.turn === turn && state.toMove === seat && state.phase !== 'over') {
    if (state.phase === 'draw') {
      const piles = [0, 1].filter((pile) => state.pile.some((rank) => colorAt(rank) === COLORS[pile]));
      draw(state, at(COLORS, pick(piles)));
    } else if (state.phase === 'guess') payForMiss(state);
    else if (state.phase === 'toss') toss(state, pick(tossablePositions(at(state.rows, seat))));
    else if (state.phase === 'stake') stake(state, pick(hiddenPositions(at(state.rows, seat))));
    else if (state.phase === 'again') stop(state);
    else if (state.phase === 'place') place(state, pick(asidePlaces(state)));
    else reveal(state, pick(hiddenPositions(at(state.rows, seat))));
  }
}

export function applyLeave(state: State, seat: number, pick: Picker): void {
  livePhase(state);
  checkSeat(state.rows, seat);
  if (state.deal.pairs) {
    handOver(state, seat);
    return;
  }
  if (state.out.includes(seat)) throw new RangeError(`Seat ${seat} is already out`);
  const onTurn = seat === state.toMove;
  tell(state, seat, { type: 'leave' });
  if (onTurn && state.aside) join(state, pick(asidePlaces(state)), true);
  state.rows[seat] = at(state.rows, seat).map((tile) => ({ ...tile, open: true }));
  dropIfOpen(state, seat);
  if (onTurn) passTurn(state);
}

/** In pairs the row of a leaver stays hidden and the seat plays on, since opening it would ruin the partner's game. */
function handOver(state: State, seat: number): void {
  const { left = [] } = state;
  if (left.includes(seat)) throw new RangeError(`The player of seat ${seat} has already left`);
  state.left = [...left, seat];
  tell(state, seat, { type: 'leave' });
}

function livePhase({ phase }: State): Exclude<Phase, 'over'> {
  if (phase === 'over') throw new RangeError('The game is over');
  return phase;
}

function draw(state: State, color: Color): void {
  if (!COLORS.includes(color)) throw new RangeError(`A pile is 'black' or 'white', not ${color}`);
  const index = state.pile.findIndex((rank) => colorAt(rank) === color);
  if (index < 0) throw new RangeError(`The ${color} pile is empty`);
  state.aside = newTile(at(state.pile.splice(index, 1), 0), state.turn);
  state.phase = 'guess';
  tell(state, state.toMove, { type: 'draw', color });
}

function toss(state: State, position: number): void {
  const seat = state.toMove;
  const tile = hiddenTile(state, seat, position);
  if (tile.tossed) throw new RangeError(`The tile at position ${position} of seat ${seat} has already been tossed`);
  at(state.rows, seat)[position] = { ...tile, tossed: true };
  tell(state, seat, { type: 'toss', position, color: tile.color });
  callOn(state, partnerOf(seat), 'stake');
}

function stake(state: State, position: number): void {
  const { color } = hiddenTile(state, state.toMove, position);
  state.stake = position;
  state.phase = 'guess';
  tell(state, state.toMove, { type: 'stake', position, color });
}

function guess(state: State, target: number, position: number, face: Face): void {
  checkSeat(state.rows, target);
  if (target === state.toMove) throw new RangeError(`Seat ${target} cannot guess its own tile`);
  if (!areOpponents(state.deal, state.toMove, target)) {
    throw new RangeError(`Seat ${state.toMove} cannot guess a tile of its partner, seat ${target}`);
  }
  const tile = hiddenTile(state, target, position);
  if (!facesOf(state.deal.jokers).includes(face)) {
    throw new RangeError(`A guess names a face from 0 to 11${state.deal.jokers ? " or 'joker'" : ' (jokers are off)'}`);
  }
  const hit = tile.face === face;
  const row = at(state.rows, target);
  tell(state, state.toMove, { type: 'guess', target, position, color: tile.color, face, hit });
  if (hit) {
    row[position] = { ...tile, open: true };
    state.phase = 'again';
    dropIfOpen(state, target);
  } else {
    if (!tile.misses.includes(face)) row[position] = { ...tile, misses: [...tile.misses, face] };
    payForMiss(state);
  }
}

function payForMiss(state: State): void {
  if (state.aside) settleAside(state, 'miss');
  else if (state.stake !== undefined) reveal(state, state.stake);
  else state.phase = 'reveal';
}

function stop(state: State): void {
  tell(state, state.toMove, { type: 'stop' });
  if (state.aside) settleAside(state, 'stop');
  else passTurn(state);
}

function settleAside(state: State, after: 'miss' | 'stop'): void {
  state.missed = after === 'miss';
  // With jokers the step is taken even when one place is legal, or skipping it would tell.
  if (state.deal.jokers) state.phase = 'place';
  else place(state, at(asidePlaces(state), 0));
}

function place(state: State, position: number): void {
  if (!asidePlaces(state).includes(position)) throw new RangeError('The aside tile does not fit at that position');
  join(state, position, state.missed);
  passTurn(state);
}

function reveal(state: State, position: number): void {
  const seat = state.toMove;
  const tile = hiddenTile(state, seat, position);
  at(state.rows, seat)[position] = { ...tile, open: true };
  tell(state, seat, { type: 'reveal', position, color: tile.color, face: tile.face });
  dropIfOpen(state, seat);
  passTurn(state);
}

function join(state: State, position: number, open: boolean): void {
  if (!state.aside) return;
  const { color, face } = state.aside;
  at(state.rows, state.toMove).splice(position, 0, { ...state.aside, open });
  tell(state, state.toMove, { type: 'join', position, color, ...(open && { face }) });
  state.aside = null;
  state.missed = false;
}

function dropIfOpen(state: State, seat: number): void {
  if (at(state.rows, seat).some((tile) => !tile.open)) return;
  state.out.push(seat);
  tell(state, seat, { type: 'out' });
  const sides = sidesOf({ rows: state.rows, pairs: state.deal.pairs });
  if (sides.filter((side) => side.some((member) => !state.out.includes(member))).length > 1) return;
  delete state.stake;
  if (state.aside) join(state, at(asidePlaces(state), -1), state.missed);
  state.toMove = state.rows.findIndex((_, other) => !state.out.includes(other));
  state.phase = 'over';
}

function passTurn(state: State): void {
  if (state.phase === 'over') return;
  let mover = state.toMove;
  do mover = (mover + 1) % state.rows.length;
  while (state.out.includes(mover));
  state.turn += 1;
  delete state.stake;
  if (!state.deal.pairs) callOn(state, mover, state.pile.length > 0 ? 'draw' : 'guess');
  else if (tossablePositions(at(state.rows, partnerOf(mover))).length > 0) callOn(state, partnerOf(mover), 'toss');
  else callOn(state, mover, 'stake');
}

function callOn(state: State, seat: number, phase: Phase): void {
  state.toMove = seat;
  state.silence[seat] = at(state.silence, seat) + 1;
  state.phase = phase;
}

function asidePlaces({ rows, toMove, aside }: State): number[] {
  return aside ? placesFor(at(rows, toMove), aside) : [];
}

function hiddenTile(state: State, seat: number, position: number): Tile {
  const row = at(state.rows, seat);
  if (!isIndex(position, row.length)) throw new RangeError(`Seat ${seat} has no tile at position ${position}`);
  const tile = at(row, position);
  if (tile.open) throw new RangeError(`The tile at position ${position} of seat ${seat} is already open`);
  return tile;
}

function tell(state: State, seat: number, happening: Happening): void {
  // Frozen, because views hand out these very objects.
  state.history.push(Object.freeze({ ...happening, seat, turn: state.turn }));
}

import { peopleOf, type Seat } from '../../../kit/seats.js';
import type { Credit, Result, ResultSide } from '../../../kit/standing.js';
import { at } from '../../../util/lists.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { type View, viewOf } from '../engine/view.js';
import { isRated } from './lobby.js';
import { type DaVinciState, gameStatus, startedGame } from './schema.js';
import { countedSeats } from './view.js';

export const PAIRS_LADDER = 'davinci-pairs';

/** What a game has earned for the standings, once it is over. */
export function resultsOf(state: DaVinciState): Credit[] {
  if (gameStatus(state)?.phase !== 'over') return [];
  const view = viewOf(startedGame(state), null);
  const counted = countedSeats(view).filter((seat) => !state.unready.includes(at(state.seats, seat).id));
  const results = view.pairs ? pairsResults(state, view, counted) : singlesResults(state, view, counted);
  return results.filter(({ sides }) => sides.some(({ people }) => people.length > 0));
}

function singlesResults(state: DaVinciState, view: View, counted: readonly number[]): Result[] {
  const seats = counted.map((index) => at(state.seats, index));
  if (seats.length < 2) return [];
  const sides = counted.map((index) => ({
    people: peopleAt(state, [index]),
    place: index === view.winner ? 1 : state.seats.length - view.out.indexOf(index),
  }));
  const against = peopleOf({ seats }).length > 1 ? 'people' : strongestBot(seats);
  return [{ type: 'result', ladder: 'davinci', against, rated: isRated(state), sides }];
}

/** Whoever left has a loss of their own, which is rated if the game was to be. For the others it then is not. */
function pairsResults(state: DaVinciState, view: View, counted: readonly number[]): Result[] {
  const pairs = view.sides.map((side) => side.map((seat) => at(state.seats, seat)));
  // There is no win over a pair that only kept its seats from the last game.
  if (pairs.some((seats) => seats.every(({ id }) => state.unready.includes(id)))) return [];
  const bots = pairs.find((seats) => peopleOf({ seats }).length === 0);
  const common = { type: 'result', ladder: PAIRS_LADDER, against: bots ? strongestBot(bots) : 'people' } as const;
  const stayers = counted.filter((seat) => !view.left.includes(seat));
  const sides = view.sides.map((side) => ({
    people: peopleAt(
      state,
      side.filter((seat) => stayers.includes(seat)),
    ),
    place: side.some((seat) => seat === view.winner) ? 1 : 2,
  }));
  const losses = counted
    .filter((seat) => view.left.includes(seat))
    .map((seat) => [
      { people: [], place: 1 },
      { people: peopleAt(state, [seat]), place: 2 },
    ]);
  return [
    { ...common, rated: isRated(state) && stayers.length === state.seats.length, sides },
    ...losses.map((loss) => ({ ...common, rated: isRated(state), sides: loss })),
  ];
}

function peopleAt({ seats, advised }: DaVinciState, indexes: readonly number[]): ResultSide['people'] {
  return indexes.flatMap((index) => {
    const seat = at(seats, index);
    return seat.type === 'person' ? { id: seat.id, name: seat.name, assisted: advised.includes(index) } : [];
  });
}

function strongestBot(seats: readonly Seat[]): string {
  return BOT_LEVELS.findLast((level) => seats.some((seat) => seat.type === 'bot' && seat.level === level)) ?? 'people';
}

import { restore } from '../../src/games/davinci/engine/record.js';
import { legalMoves, viewOf } from '../../src/games/davinci/engine/view.js';
import type { davinci } from '../../src/games/davinci/table/ruleset.js';
import { type DaVinciState, gameOf } from '../../src/games/davinci/table/schema.js';
import { randomCode, score } from '../../src/games/mastermind/engine/rules.js';
import { isRoundOver, isSettled, sideToMove } from '../../src/games/mastermind/table/outcome.js';
import { race } from '../../src/games/mastermind/table/race/ruleset.js';
import { peopleIn, type Race } from '../../src/games/mastermind/table/race/schema.js';
import type { Match } from '../../src/games/mastermind/table/schema.js';
import type { Table } from '../../src/tables/table.js';
import { at, range } from '../../src/util/lists.js';
import { pick, type Random } from '../../src/util/random.js';
import { RULESETS } from '../../src/wiring/kinds.js';

/** `action` is the end of a custom id, and `side` 0 for the member who opened the table. */
export type Press = { side: number; action: string };

export const rulesetOf = (table: Table) => RULESETS.find(({ name }) => name === table.game) as typeof davinci;
export const stepOf = (table: Table) => rulesetOf(table).step(table.state as DaVinciState);
export const awaitsBot = (table: Table) => rulesetOf(table).bots?.areToMove(table.state as DaVinciState);
export const isFinished = (table: Table) =>
  rulesetOf(table).playing(table.state as DaVinciState).length === 0 && !awaitsBot(table);

/** A press that the table accepts now, if it is waiting for one. A lobby gets a second member and `bots` bots. */
export function nextPress(table: Table, random: Random, bots = 0): Press | undefined {
  if (awaitsBot(table) || isFinished(table)) return undefined;
  if (table.game === race.name) return pressAtRace(table.state as Race, bots);
  return table.game === 'davinci'
    ? pressAtDaVinci(table.state as DaVinciState, random, bots)
    : pressAtMatch(table.state as Match, random);
}

/** The actions of `nextPress` that the stored state holds, in order. */
export function trailOf(table: Table): string[] {
  if (table.game === race.name) return trailOfRace(table.state as Race);
  return table.game === 'davinci' ? trailOfDaVinci(table.state as DaVinciState) : trailOfMatch(table.state as Match);
}

function pressAtDaVinci({ record, seats }: DaVinciState, random: Random, bots: number): Press {
  if (!record) {
    if (seats.length === 1) return { side: 1, action: 'join' };
    return { side: 0, action: seats.length < 2 + bots ? 'seats:add:easy' : 'start' };
  }
  const side = viewOf(gameOf(record), null).toMove;
  const moves = legalMoves(viewOf(gameOf(record), side));
  const move = moves.find(({ type }) => type === 'stop') ?? pick(moves, random);
  return { side, action: Object.values(move).join(':') };
}

function trailOfDaVinci(state: DaVinciState): string[] {
  const { record, seats } = state;
  const joined = seats[1]?.type === 'person';
  const lobby = joined ? ['join', ...seats.slice(2).map(() => 'seats:add:easy'), ...(record ? ['start'] : [])] : [];
  return [...lobby, ...movesOfPeople(state).map(({ action }) => action)];
}

/** The logged moves of a Da Vinci game that no bot made. Here `side` is the seat. */
export function movesOfPeople({ record, seats }: DaVinciState): Press[] {
  const mover = (index: number) => viewOf(restore({ ...record, log: record.log.slice(0, index) }), null).toMove;
  const moves = record?.log.map((step, index) => ({ side: mover(index), action: step.join(':') })) ?? [];
  return moves.filter(({ side }) => at(seats, side).type === 'person');
}

const digits = (code: readonly number[]) => code.map((color) => (color + 1) % 10).join('');

/** Each racer's presses: a row that is one peg off, then the code itself. */
function pressesOfRacer({ secret, rules }: Race): string[] {
  const rows = [secret.with(0, (secret[0] + 1) % rules.colors), secret];
  return rows.flatMap((row, index) => [...row.map((color) => `peg:${color}`), `submit:${index}`]);
}

/** By racer: the presses that the state holds. */
function pressesMade(state: Race): string[][] {
  return peopleIn(state).map(({ rows, draft }) => [
    ...rows.flatMap(({ guess }, index) => [...guess.map((color) => `peg:${color}`), `submit:${index}`]),
    ...draft.flatMap((color) => (color === null ? [] : `peg:${color}`)),
  ]);
}

/** The two racers press by turns, so that the state tells the order. */
function pressAtRace(state: Race, bots: number): Press {
  if (!state.secret) {
    if (state.seats.length === 1) return { side: 1, action: 'join' };
    return { side: 0, action: state.seats.length < 2 + bots ? 'seats:add:expert' : 'start' };
  }
  const [first, second] = pressesMade(state);
  return { side: first.length - second.length, action: at(pressesOfRacer(state), second.length) };
}

function trailOfRace(state: Race): string[] {
  if (state.seats.length === 1) return [];
  const lobby = ['join', ...state.seats.slice(2).map(({ id }) => `seats:add:${id}`)];
  if (!state.secret) return lobby;
  const [first, second] = pressesMade(state);
  return [...lobby, 'start', ...first.flatMap((press, index) => [press, ...second.slice(index, index + 1)])];
}

function pressAtMatch(match: Match, random: Random): Press {
  if (match.mode === 'open-duel') return { side: 1, action: 'take' };
  const side = sideToMove(match);
  const round = match.rounds.at(-1);
  if (!round || isSettled(match)) return { side, action: 'accept' };
  if (isRoundOver(round) && match.mode !== 'duel') return { side, action: 'next' };
  if (round.type === 'bot') {
    if (round.move?.type !== 'guess') return { side, action: 'in-head' };
    const { black, white } = score(range(match.rules.pegs), round.move.guess);
    return { side, action: `reply:${black}:${white}` };
  }
  if (!round.secret || isRoundOver(round)) return { side, action: `code:${digits(randomCode(match.rules, random))}` };
  const hole = round.draft.indexOf(null);
  if (hole < 0) return { side, action: 'submit' };
  // One row at random, then the code itself.
  return { side, action: `peg:${at(round.rows.length > 0 ? round.secret : randomCode(match.rules, random), hole)}` };
}

function trailOfMatch({ mode, rounds }: Match): string[] {
  const pegs = (row: readonly (number | null)[]) => row.flatMap((color) => (color === null ? [] : `peg:${color}`));
  return rounds.flatMap((round, index) => [
    ...(index === 0 && mode === 'duel' ? ['accept'] : []),
    ...(index > 0 && mode !== 'duel' ? ['next'] : []),
    ...(round.type === 'bot'
      ? [...(round.started ? ['in-head'] : []), ...round.rows.map(({ black, white }) => `reply:${black}:${white}`)]
      : [
          ...(mode === 'duel' && round.secret ? [`code:${digits(round.secret)}`] : []),
          ...round.rows.flatMap(({ guess }) => [...pegs(guess), 'submit']),
          ...pegs(round.draft),
        ]),
  ]);
}

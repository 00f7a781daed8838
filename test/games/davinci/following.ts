import { expect } from 'vitest';
import { renderScreen } from '../../../src/discord/render.js';
import {
  chooseMove,
  exposure,
  type Game,
  legalMoves,
  newGame,
  play,
  tileOdds,
  viewOf,
} from '../../../src/games/davinci/engine/index.js';
import { notePage } from '../../../src/games/davinci/screens/solver/notes.js';
import { solverScreens } from '../../../src/games/davinci/screens/solver/panel.js';
import { newSolver, solver, undone, withJokers, withNote } from '../../../src/games/davinci/table/solver.js';
import { draftSchema } from '../../../src/playground/discord/message-schema.js';
import { range } from '../../../src/util/lists.js';
import { pick, seededRandom } from '../../../src/util/random.js';
import { LOOKS, peopleNamed, tableView } from '../../support/screens.js';
import { moverView } from './engine/helpers.js';

const [player] = peopleNamed(['Alice']);

/** A game's view with the viewer's row first, as the solver has it. */
function fromSeat(game: Game, viewer: number | null) {
  const view = viewOf(game, viewer);
  const rows = range(view.rows.length).map((turn) => view.rows[((viewer ?? 0) + turn) % view.rows.length]);
  return { ...view, seat: viewer === null ? null : 0, rows };
}

/** What someone at the table notes of the deal. */
function notesOfDeal(game: Game, viewer: number | null) {
  const { rows, seat: own } = fromSeat(game, viewer);
  return [
    [viewer === null ? 'watch' : 'play', rows.length],
    ...rows.flatMap((row, seat) =>
      seat === own
        ? row.toReversed().map(({ color, face }) => ['dealt-me', color, face])
        : row.map(({ color }) => ['dealt-them', seat, color]),
    ),
  ];
}

/** What they note of one move, from its public events and their own drawn tile. */
function notesOfMove(before: Game, after: Game, viewer: number | null) {
  const view = viewOf(after, viewer);
  const seatOf = (seat: number) => (seat - (viewer ?? 0) + view.rows.length) % view.rows.length;
  return view.history.slice(viewOf(before, viewer).history.length).flatMap((event) => {
    const { type, seat, color, face, position } = event;
    if (type === 'draw')
      return [seat === viewer ? ['i-drew', color, view.aside.face] : ['they-drew', seatOf(seat), color]];
    if (type === 'guess') return [[event.hit ? 'hit' : 'miss', seatOf(event.target), position, face]];
    if (type === 'reveal') return [['revealed', seatOf(seat), position, face]];
    if (type !== 'join' || view.phase === 'over') return [];
    return [face === undefined ? ['placed', position] : ['laid-open', face, position]];
  });
}

/** The states of a game. A wild one misses until the piles are empty. */
function gameOf(seed: number, players: number, jokers: boolean, wildness: number) {
  const random = seededRandom(seed);
  const states = [newGame({ players, jokers }, random)];
  for (let view = moverView(states[0]); view.phase !== 'over'; view = moverView(states.at(-1))) {
    const move = random() < wildness ? pick(legalMoves(view), random) : chooseMove(view, 'normal', random);
    states.push(play(states.at(-1), move));
  }
  return states;
}

/** Of the values that some controls stand for, the longest that begin a note. */
const stepToward = (note, offered: string[][]) =>
  offered
    .filter((values) => values.every((value, index) => value === String(note[index])))
    .sort((a, b) => b.length - a.length)[0];

/** Taps what the screens offer until the note is made. */
function tapped(state, note, look) {
  const shown = tableView(solver, state, player.id);
  for (let screen = solverScreens.panel(shown, look); ; ) {
    expect(draftSchema.safeParse(renderScreen(screen)).error).toBeUndefined();
    const ids = screen.blocks.flatMap((block) =>
      block.type === 'menu'
        ? block.options.map(({ value }) => `${block.id}:${value}`)
        : (block.buttons ?? []).filter(({ disabled }) => !disabled).map(({ id }) => id),
    );
    const offered = ids.map((id) => id.split(':').slice(3)).filter(([name]) => name === 'note' || name === 'deal');
    const begun = stepToward(
      note,
      offered.map((parts) => parts.slice(1)),
    );
    expect(begun, `a control for ${note}`).toBeDefined();
    const next = withNote(state, begun);
    if (next !== state) return next;
    screen = notePage(shown, look, begun);
  }
}

const rounded = ({ worlds, odds }) =>
  JSON.stringify([worlds, odds], (key, value) => (key === 'probability' ? value.toFixed(9) : value));

/**
 * Follows a seeded game through the solver's controls, and checks after every move that the solver has the odds that the
 * engine gives that seat. Gives the kinds of note that were made.
 */
export function followByTaps({ seed, players, jokers, viewer, wildness }): string[] {
  const look = LOOKS[seed % LOOKS.length];
  const games = gameOf(seed, players, jokers, wildness);
  let state = withJokers(newSolver(player, null), jokers);
  for (const note of notesOfDeal(games[0], viewer)) state = tapped(state, note, look);
  const met = new Set();
  for (const [index, game] of games.slice(1).entries()) {
    for (const note of notesOfMove(games[index], game, viewer)) {
      // The viewer's own tile needs no note where it has only one place.
      if (note[0] === 'laid-open' && !solver.view(state).penalty) continue;
      const before = state;
      state = tapped(state, note, look);
      expect(state.entries.at(-1)).toEqual(note);
      expect(undone(state).entries).toEqual(before.entries);
      met.add(note[0]);
    }
    const view = fromSeat(game, viewer);
    if (view.phase === 'over' || view.phase === 'place') continue;
    const { position } = solver.view(state);
    expect(rounded(tileOdds(position))).toBe(rounded(tileOdds(view)));
    expect(exposure(position).map(({ faces }) => faces)).toEqual(exposure(view).map(({ faces }) => faces));
  }
  expect(solver.schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
  expect(solverScreens.panel(tableView(solver, state, player.id), look).blocks.join()).toContain('The game is over');
  return [...met];
}

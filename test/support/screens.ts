import { PICTURES } from '../../scripts/art/pictures.js';
import { advise } from '../../src/games/davinci/engine/advice.js';
import type { Game } from '../../src/games/davinci/engine/game.js';
import { recordOf, restore } from '../../src/games/davinci/engine/record.js';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { advicePage, codesPage, exposurePage, hintsPage } from '../../src/games/davinci/screens/hints.js';
import { targetsOf } from '../../src/games/davinci/screens/marks.js';
import { davinciScreens } from '../../src/games/davinci/screens/panel.js';
import { movesPage } from '../../src/games/davinci/screens/story.js';
import { oddsPage, tilePage } from '../../src/games/davinci/screens/tile-page.js';
import { faceChoices, tileChoices } from '../../src/games/davinci/screens/typed-guess.js';
import { newTable } from '../../src/games/davinci/table/lobby.js';
import { davinci } from '../../src/games/davinci/table/ruleset.js';
import { type DaVinciState, type HintLevel, withGame } from '../../src/games/davinci/table/schema.js';
import { allows } from '../../src/games/davinci/table/view.js';
import { newLobby } from '../../src/kit/lobby/rules.js';
import type { Look } from '../../src/kit/look.js';
import { common } from '../../src/kit/translator.js';
import { tableViewOf } from '../../src/tables/table.js';
import { range } from '../../src/util/lists.js';
import { pick, type Random } from '../../src/util/random.js';

export const READER = { language: 'en' };
export const failure = (name) => common(READER, `failures.${name}`);

export const PICTURE_IDS = PICTURES.map(({ id }) => id);
export const pictureOf = (id: string) => PICTURES.find((one) => one.id === id);

/** Emoji with the longest names and ids that we meet. */
const art = new Map(PICTURE_IDS.map((id, index) => [id, { name: 'abcd', id: String(10n ** 18n + BigInt(index)) }]));
export const LOOKS: Look[] = [{ style: 'art', art }, { style: 'unicode' }, { style: 'text' }].map((look) => ({
  ...READER,
  ...look,
}));

export const peopleNamed = (names: string[]) =>
  names.map((name, index) => ({ id: String(10n ** 18n + BigInt(index)), name }));

export function tableView(ruleset, state, member: string | null) {
  const table = { id: '1a2b3c4d5e6f7-12', game: ruleset.name, place: 'channel', private: false, closed: null };
  return tableViewOf(ruleset, { ...table, deadline: 2e12, state }, member);
}

export function daVinciStateOf(game: Game, people, hints: HintLevel = 'coach'): DaVinciState {
  const { rows, jokers, pairs } = viewOf(game, null);
  const seats = people.slice(0, rows.length).map(({ id, name }) => ({ type: 'person', id, name }));
  return withGame(newTable({ ...newLobby(seats[0]), seats }, { jokers, pairs, hints, clock: null }), game);
}

/** All that a member can have drawn or suggested during a Da Vinci game. */
export function everythingShown(state: DaVinciState, member: string | null, look: Look) {
  const own = tableView(davinci, state, member);
  const { view } = own;
  const targets = view.game.phase === 'over' ? [] : targetsOf(view);
  const screens = [
    davinciScreens.board(tableView(davinci, state, null), look),
    davinciScreens.panel(own, look),
    ...targets.flatMap((spot) => [tilePage(own, look, spot, undefined), tilePage(own, look, spot, 0)]),
    ...[1, undefined].map((page) => movesPage(own, look, page)),
  ];
  if (allows(view, 'marks')) screens.push(hintsPage(own, look));
  if (allows(view, 'odds')) {
    screens.push(exposurePage(own, look), ...targets.map((spot) => oddsPage(own, look, spot)));
    screens.push(...[...new Set(targets.map(({ seat }) => seat))].map((seat) => codesPage(own, look, seat)));
  }
  if (allows(view, 'coach') && view.game.seat === view.game.toMove)
    screens.push(advicePage(own, look, advise(view.game)));
  const tiles = targets.length > 0 ? tileChoices(look, view, '') : [];
  return { screens, choices: [tiles, ...tiles.map(({ value }) => faceChoices(look, view, value, ''))] };
}

/** The same moves with other tiles wherever the seat cannot see, or undefined if none was found. */
export function twinOf(game: Game, seat: number | null, random: Random): Game | undefined {
  const everyRow = (one: Game) => {
    const views = range(viewOf(one, null).rows.length).map((owner) => viewOf(one, owner));
    return views.map((view, owner) => [...view.rows[owner], ...(view.aside?.face === undefined ? [] : [view.aside])]);
  };
  const masked = (one: Game) =>
    JSON.stringify(
      everyRow(one).map((row, owner) => row.map((tile) => (tile.open || owner === seat ? tile : { ...tile, face: 0 }))),
    );
  let twin = game;
  for (let attempt = 0; attempt < 40; attempt++) {
    const record = recordOf(twin);
    const first = pick([...record.rows.flat(), ...record.pile], random);
    const second = pick(
      [...record.rows.flat(), ...record.pile].filter((tile) => tile[0] === first[0]),
      random,
    );
    const swapped = (tiles: string[]) =>
      tiles.map((tile) => (tile === first ? second : tile === second ? first : tile));
    try {
      const other = restore({ ...record, rows: record.rows.map(swapped), pile: swapped(record.pile) });
      if (masked(other) === masked(game)) twin = other;
    } catch {
      // The swap made the deal or a move illegal.
    }
  }
  return JSON.stringify(everyRow(twin)) === JSON.stringify(everyRow(game)) ? undefined : twin;
}

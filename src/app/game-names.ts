import { EVENT } from '../events/ruleset.js';
import type { GameModule } from '../kit/game.js';
import { ENGLISH } from '../kit/translator.js';
import { ROUTES } from './presses.js';
import { TABLE_ACTIONS } from './table-actions.js';

/** Throws if one name would stand for two things, since the one would silently hide the other. */
export function checkNames(games: readonly GameModule[]): void {
  const ofAll = (namesOf: (game: GameModule) => readonly string[]): string[] => games.flatMap(namesOf);
  requireDistinct(
    'game',
    ofAll(({ name }) => [name]),
  );
  const dailies = ofAll((game) => game.dailies?.map(({ id }) => id) ?? []);
  requireDistinct('daily', dailies);
  requireDistinct('type of table or page', [
    ...dailies,
    ...Object.keys(ROUTES),
    EVENT,
    ...ofAll(({ tables }) => tables.map(({ ruleset }) => ruleset.name)),
  ]);
  requireDistinct('ladder', [...dailies, ...ofAll(({ ladders }) => ladders.map(({ id }) => id))]);
  requireDistinct('kind of result', [EVENT, ...ofAll((game) => Object.keys(game.results({ language: ENGLISH })))]);
  requireDistinct(
    'server option',
    ofAll(({ serverOptions = [] }) => serverOptions.map(({ name }) => name)),
  );
  requireDistinct(
    'member option',
    ofAll(({ memberOptions = [] }) => memberOptions.map(({ name }) => name)),
  );
  requireDistinct(
    'picture',
    ofAll(({ pictures }) => pictures.map(({ id }) => id)),
  );
  for (const game of games) {
    for (const { ruleset, actions } of game.tables) {
      if (!`${ruleset.name}-`.startsWith(`${game.name}-`))
        throw new Error(`The name of the table type "${ruleset.name}" must begin with its game's, "${game.name}"`);
      requireDistinct(`action of ${ruleset.name}`, [...Object.keys(TABLE_ACTIONS), ...Object.keys(actions)]);
    }
  }
}

function requireDistinct(what: string, names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new Error(`The name "${twice}" is used for more than one ${what}`);
}

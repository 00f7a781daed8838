import { type Look, withinLimit } from '../../../../kit/look.js';
import { type Button, button, buttonRows, card, type Parts, pressId, type Screen } from '../../../../kit/screen.js';
import { nearestPage, pageButtons } from '../../../../kit/table-screens.js';
import { bold } from '../../../../kit/words.js';
import { at } from '../../../../util/lists.js';
import type { Exposure, PossibleCodes, RuledOut } from '../../engine/hints.js';
import { notesFrom, possibleNotes } from '../../engine/notes.js';
import type { TileOdds } from '../../engine/odds.js';
import type { Solution } from '../../engine/solution.js';
import { type Face, isSameSpot, type Position, type Spot } from '../../engine/tiles.js';
import { refuse, t } from '../../messages/index.js';
import { codeLines, exposureLines } from '../hints.js';
import { targetsIn } from '../marks.js';
import { stepLines } from '../steps.js';
import { oddsChart, reasonWords, tileHeading, whyLines } from '../tile-page.js';
import { faceName, spotName, tileAt, tileName } from '../tiles.js';
import { backButton, named, rowOf, type SolverTable, type SolverTableView, title } from './rows.js';

/** A page about one row, under that row and the viewer's. */
function pageOf(
  tableView: SolverTableView,
  look: Look,
  view: SolverTable,
  seat: number,
  parts: Parts,
  buttons: Button[] = [],
): Screen {
  return card(
    'hint',
    title(look, view.game.jokers),
    [...new Set([view.game.seat ?? seat, seat])].map((one) =>
      rowOf(look, view, one, 'medium', one === seat ? 'misses' : 'tiles'),
    ),
    parts,
    buttonRows(...buttons, backButton(tableView, look)),
  );
}

export function solverTilePage(
  tableView: SolverTableView,
  look: Look,
  position: Position,
  spot: Spot,
  odds: TileOdds,
  ruledOut: readonly RuledOut[],
): Screen {
  const view = named(look, position, tableView.view.drawer);
  const target = targetsIn(position, odds).find((one) => isSameSpot(one, spot)) ?? refuse('outdated');
  const notes = possibleNotes(tableView.view);
  const outcomes = (['hit', 'miss'] as const)
    .filter((type) => notesFrom(notes, [type, spot.seat, spot.position]).length > 0)
    .map((type) =>
      button(pressId(tableView, 'note', type, spot.seat, spot.position), t(look, `notes.${type}`), 'main'),
    );
  return withinLimit(look, (fitting) => {
    const parts = [
      tileHeading(fitting, view, target),
      oddsChart(fitting, target.odds ?? []),
      whyLines(fitting, view, ruledOut),
    ];
    return pageOf(tableView, fitting, view, spot.seat, parts, outcomes);
  });
}

export function solverCodesPage(
  tableView: SolverTableView,
  look: Look,
  position: Position,
  seat: number,
  codes: PossibleCodes,
): Screen {
  const view = named(look, position, tableView.view.drawer);
  return withinLimit(look, (fitting) => pageOf(tableView, fitting, view, seat, codeLines(fitting, view, seat, codes)));
}

export function solverExposurePage(
  tableView: SolverTableView,
  look: Look,
  position: Position,
  exposed: readonly Exposure[],
): Screen {
  const view = named(look, position);
  return pageOf(tableView, look, view, 0, exposureLines(look, view, exposed));
}

/** One step to a table's only solution, from 1, under the table with the tiles that have been found so far. */
export function solutionPage(
  tableView: SolverTableView,
  look: Look,
  position: Position,
  solution: Solution,
  asked: number,
): Screen {
  const findings: (Spot & { left: readonly Face[] })[] = [
    ...solution.jokers.map((spot) => ({ ...spot, left: ['joker' as const] })),
    ...solution.steps,
  ];
  const number = nearestPage(asked, findings.length);
  const found = findings.slice(0, number).filter(({ left }) => left.length === 1);
  const rows = position.rows.map((row, seat) =>
    row.map((tile, index) => {
      const face = found.find((one) => isSameSpot(one, { seat, position: index }))?.left[0];
      return { ...tile, face: face ?? tile.face };
    }),
  );
  const view = named(look, { ...position, rows }, tableView.view.drawer);
  return withinLimit(look, (fitting) =>
    card(
      'hint',
      title(look, position.jokers),
      rows.map((_, seat) => rowOf(fitting, view, seat, 'normal', seat === position.seat ? 'tiles' : 'misses')),
      bold(t(look, 'puzzle.step', { step: number, steps: findings.length })),
      findingLines(look, view, solution, number - 1),
      buttonRows(
        ...pageButtons(look, number, findings.length, (other) => pressId(tableView, 'explain', other)),
        backButton(tableView, look),
      ),
    ),
  );
}

function findingLines(look: Look, view: SolverTable, { jokers, steps, notJokers }: Solution, index: number): string[] {
  const joker = jokers[index];
  if (joker) {
    const { color } = tileAt(view, joker);
    return [
      t(look, `steps.first.${color}`, { spot: spotName(look, view, joker) }),
      ...whyLines(look, view, joker.ruledOut),
      t(look, 'steps.found', { tile: tileName(look, color, 'joker') }),
    ];
  }
  const step = at(steps, index - jokers.length);
  const reason = notJokers.find((one) => isSameSpot(one, step))?.reason;
  const found = jokers.find((one) => tileAt(view, one).color === tileAt(view, step).color);
  const notJoker = found
    ? t(look, 'steps.taken', {
        spot: spotName(look, view, found),
        tile: tileName(look, tileAt(view, found).color, 'joker'),
      })
    : reason && t(look, 'hints.not', { faces: faceName(look, 'joker'), reason: reasonWords(look, view, reason, 0) });
  return stepLines(look, view, step, notJoker);
}

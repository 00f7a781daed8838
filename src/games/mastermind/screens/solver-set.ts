import type { Look } from '../../../kit/look.js';
import {
  button,
  buttonGrid,
  buttonRows,
  card,
  customId,
  menu,
  type Option,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { heading, small } from '../../../kit/words.js';
import { range } from '../../../util/lists.js';
import { type Board, colorsIn } from '../engine/likely-boards.js';
import { ZERO } from '../engine/notes.js';
import { ALL_COLORS } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { COLOR_RANGE, PEG_RANGE, PRESETS } from '../table/boards.js';
import { analysisOf } from '../table/solver.js';
import { REPEAT_RULES, type SetDraft } from '../table/solver-schema.js';
import { pegContent, pegs } from './pegs.js';
import type { SolverTableView } from './solver-text.js';

/** Any board that draws its pegs as colours. */
const OF_COLORS: Board = PRESETS.classic;

function between({ least, most }: { least: number; most: number }): number[] {
  return range(most - least + 1).map((above) => least + above);
}

export function setPage(tableView: SolverTableView, look: Look, draft: SetDraft): Screen {
  const { rows } = analysisOf(tableView.view);
  const { palette, digits } = draft;
  const used = colorsIn(rows);
  const toggles = ALL_COLORS.map((color) => {
    const isOn = palette.includes(color);
    const content = pegContent(look, OF_COLORS, color);
    const label = content.label && t(look, isOn ? 'solver.set.on' : 'solver.set.off', { color: content.label });
    return button(
      pressId(tableView, 'set-color', color),
      label || content,
      isOn ? 'go' : 'plain',
      isOn && used.includes(color),
    );
  });
  const pegCounts = between(PEG_RANGE).map((count) => ({
    label: t(look, 'solver.set.pegs', { pegs: count }),
    value: String(count),
    default: count === draft.pegs,
  }));
  const repeatRules = REPEAT_RULES.map((rule) => ({
    label: t(look, `solver.set.repeats.${rule}`),
    value: rule,
    default: rule === draft.repeats,
  }));
  return card(
    'hint',
    heading(t(look, 'solver.set.title')),
    !digits && [
      t(look, 'solver.set.chosen', { number: palette.length, pegs: pegs(look, OF_COLORS, palette) }),
      small(t(look, 'solver.set.help')),
      buttonGrid(look.style === 'text' ? 2 : 4, toggles),
    ],
    menu(pressId(tableView, 'set-kind'), t(look, 'solver.set.colors'), kinds(look, draft)),
    rows.length === 0 &&
      menu(pressId(tableView, 'set-pegs'), t(look, 'solver.set.pegs', { pegs: draft.pegs }), pegCounts),
    menu(pressId(tableView, 'set-repeats'), t(look, `solver.set.repeats.${draft.repeats}`), repeatRules),
    tableView.view.marks.length > 0 &&
      buttonRows(button(pressId(tableView, 'forget-marks'), t(look, 'solver.set.forgetMarks'))),
    buttonRows(
      button(pressId(tableView, 'set-done'), t(look, 'solver.set.done'), 'main'),
      button(pressId(tableView, 'drop'), t(look, 'buttons.cancel')),
    ),
  );
}

/** Colours, or each run of digits. */
function kinds(reader: Reader, { digits, palette }: SetDraft): Option[] {
  const runs = [0, 1].flatMap((first) =>
    between({ least: COLOR_RANGE.least, most: COLOR_RANGE.most - first }).map((count) => ({
      label: t(reader, 'solver.set.digits', { first, last: first + count - 1 }),
      value: customId(`from-${first}`, count),
      default: digits && palette.length === count && palette.includes(ZERO) === (first === 0),
    })),
  );
  return [{ label: t(reader, 'solver.set.colors'), value: customId('colors', 0), default: !digits }, ...runs];
}

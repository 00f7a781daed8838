import { emojiOf, type Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import {
  type Button,
  type ButtonContent,
  button,
  buttonRows,
  type Controls,
  menu,
  pressId,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, sentences, small } from '../../../kit/words.js';
import { range } from '../../../util/lists.js';
import type { Board } from '../engine/likely-boards.js';
import { ROWS, type Row } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { otherSide } from '../table/outcome.js';
import type { Draft } from '../table/schema.js';
import type { PersonRoundView } from '../table/view.js';
import { enterCodeButton, myCodeButton } from './code-entry.js';
import { type MatchTableView, type Prompt, sideName } from './grid.js';
import { rowSummary } from './names.js';
import { keyLegend, palette, pegContent, pegName, repeatRule, replyWords, termsOf } from './pegs.js';

/** After so many rows, a phone's screen is needed for them. */
export const ROWS_WITH_LEGEND = 4;

/** A person breaks a code, or in a duel waits for one. */
export function guessingPrompt(tableView: MatchTableView, look: Look, round: PersonRoundView): Prompt {
  const { view } = tableView;
  const { rules } = view;
  const terms = termsOf(rules);
  if (!round.hasSecret) {
    const task = t(look, `${terms}.set`, { name: sideName(look, view, otherSide(round.breaker)), pegs: rules.pegs });
    return {
      heading: t(look, 'duel.setCode'),
      text: lines(palette(look, rules), sentences(task, repeatRule(look, rules)), keyLegend(look, rules)),
      controls: buttonRows(enterCodeButton(tableView, look)),
    };
  }
  const isEarly = round.rows.length < ROWS_WITH_LEGEND;
  return {
    heading: t(look, 'guessing.heading', { row: round.rows.length + 1, rows: ROWS }),
    text: lines(
      round.rows.length === 0 &&
        small(sentences(repeatRule(look, rules), view.daily && t(look, 'guessing.dailyRules'))),
      (isEarly || round.cursor !== null) && draftTask(look, rules, round),
      isEarly && keyLegend(look, rules),
    ),
    controls: [
      ...draftControls(tableView, look, rules, round),
      ...buttonRows(...submitButtons(tableView, look, round), lastButton(tableView, look)),
      ...earlierRowsMenu(tableView, look, rules, round.rows),
    ],
  };
}

function lastButton(tableView: MatchTableView, reader: Reader): Button {
  if (tableView.view.mode === 'duel') return myCodeButton(tableView, reader);
  if (tableView.view.mode === 'daily') return button(pressId(tableView, 'ask-leave'), t(reader, 'guessing.giveUp'));
  return button(pressId(tableView, 'hint'), t(reader, 'guessing.hint'));
}

export function draftTask(reader: Reader, rules: Board, { draft, cursor }: Draft): string {
  return cursor === null
    ? small(t(reader, `${termsOf(rules)}.${draft.includes(null) ? 'fill' : 'full'}`))
    : t(reader, `${termsOf(rules)}.replace`, { number: cursor + 1 });
}

/** The row in hand, and the colours that fill it. */
export function draftControls(tableView: TableView, look: Look, rules: Board, draft: Draft): Controls[] {
  const colors = range(rules.colors).map((color) =>
    button(pressId(tableView, 'peg', color), pegContent(look, rules, color)),
  );
  return [...holes(tableView, look, rules, draft), ...buttonRows(...colors)];
}

export function earlierRowsMenu(tableView: TableView, look: Look, rules: Board, rows: readonly Row[]): Controls[] {
  const options = rows.map((row, index) => ({
    label: rowSummary(look, rows, index),
    description: replyWords(look, rules, row),
    value: String(index),
  }));
  return menu(pressId(tableView, 'copy'), t(look, 'guessing.copy'), options);
}

export function submitButtons(
  tableView: TableView,
  reader: Reader,
  { draft }: Draft,
  ...submitArgs: number[]
): Button[] {
  return [
    // Never disabled: it may be pressed before the board shows the last peg.
    button(
      pressId(tableView, 'submit', ...submitArgs),
      t(reader, 'guessing.submit'),
      draft.includes(null) ? 'plain' : 'go',
    ),
    button(pressId(tableView, 'unpeg'), t(reader, 'guessing.undo')),
  ];
}

/** The row in hand as buttons, with the chosen peg in green. */
function holes(tableView: TableView, look: Look, rules: Board, { draft, cursor }: Draft): Controls[] {
  const content = (color: number | null, position: number): ButtonContent => {
    if (look.style === 'text') {
      const peg = color === null ? t(look, 'board.empty') : pegName(look, rules, color);
      return { label: t(look, `${termsOf(rules)}.hole`, { number: position + 1, peg }) };
    }
    if (color !== null) return pegContent(look, rules, color);
    return position === (cursor ?? draft.indexOf(null)) ? { emoji: emojiOf(look, 'cursor', '🎯') } : { label: '–' };
  };
  return buttonRows(
    ...draft.map((color, position) =>
      button(pressId(tableView, 'hole', position), content(color, position), position === cursor ? 'go' : 'main'),
    ),
  );
}

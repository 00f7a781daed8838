import type { Look } from '../../../kit/look.js';
import { type Button, button, buttonRows, type Form, line, pressId, type Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { cut, joined, series } from '../../../kit/words.js';
import { range } from '../../../util/lists.js';
import { digitOf, formatCode } from '../engine/typed-code.js';
import { refuse, t } from '../messages/index.js';
import { showsDigits } from '../table/boards.js';
import type { MatchTableView } from './grid.js';
import { pegName, pegs, termsOf } from './pegs.js';

export function enterCodeButton(tableView: MatchTableView, reader: Reader): Button {
  return button(pressId(tableView, 'ask-code'), t(reader, 'code.enter'), 'main');
}

export function changeCodeButton(tableView: MatchTableView, reader: Reader): Button {
  return button(pressId(tableView, 'ask-change'), t(reader, 'code.change'));
}

export function myCodeButton(tableView: MatchTableView, reader: Reader): Button {
  return button(pressId(tableView, 'my-code'), t(reader, 'code.mine'));
}

/** The form covers the board on a phone, so it repeats the palette. */
export function codeForm(tableView: MatchTableView, reader: Reader, action: 'code' | 'change-code'): Form {
  const { rules } = tableView.view;
  return {
    id: pressId(tableView, action),
    title: t(reader, 'code.formTitle'),
    label: t(reader, `${termsOf(rules)}.${rules.repeats ? 'formLabel' : 'formLabelWithoutRepeats'}`, {
      pegs: rules.pegs,
    }),
    description: cut(
      series(
        reader,
        range(rules.colors).map((color) =>
          joined('=', !showsDigits(rules) && digitOf(color), pegName(reader, rules, color)),
        ),
      ),
      100,
    ),
    placeholder: t(reader, 'code.example', {
      code: formatCode(range(rules.pegs).map((position) => position % rules.colors)),
    }),
    maxLength: 400,
  };
}

/** The code that the viewer entered last. */
export function ownCode(tableView: MatchTableView, look: Look): Screen {
  const { rounds, rules, side, mayChangeCode } = tableView.view;
  if (side === null) refuse('not-seated');
  const own = rounds.findLast((round) => round.breaker !== side);
  const code = own?.secret ?? (own?.type === 'bot' ? own.checked : null) ?? refuse('no-code-entered');
  return line(
    t(look, look.style === 'unicode' ? 'code.shownWithDigits' : 'code.shown', {
      pegs: pegs(look, rules, code),
      digits: formatCode(code),
    }),
    buttonRows(mayChangeCode && changeCodeButton(tableView, look)),
  );
}

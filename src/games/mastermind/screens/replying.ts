import type { Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  customId,
  menu,
  OPTION_LIMIT,
  type Option,
  pressId,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, listed, sentences, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import type { Board } from '../engine/likely-boards.js';
import { possibleReplies, type Reply, ROWS } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { t } from '../messages/index.js';
import { replyOf } from '../table/rounds.js';
import type { BotRoundView } from '../table/view.js';
import { changeCodeButton, enterCodeButton } from './code-entry.js';
import type { MatchTableView, Prompt } from './grid.js';
import { ROWS_WITH_LEGEND } from './guessing.js';
import { keyContent, keyLegend, palette, repeatRule, replyWords, termsOf } from './pegs.js';

const MISFITS_LISTED = 3;

/** The bot breaks a code, and a person gives the keys unless they have entered the code. */
export function replyingPrompt(tableView: MatchTableView, look: Look, round: BotRoundView): Prompt {
  if (!round.started) return opening(tableView, look);
  if (!round.move || round.hasSecret) {
    const controls = buttonRows(button(pressId(tableView, 'board'), t(look, 'buttons.refresh')));
    return { heading: t(look, 'replying.thinking'), text: t(look, 'replying.onItsWay'), controls };
  }
  if (round.misfits.length > 0) return checked(tableView, look, round);
  if (round.move.type === 'contradiction') return contradiction(tableView, look, round, round.move.suspects);

  const { rules, level } = tableView.view;
  const { left, possible } = round.move;
  const row = round.rows.length + 1;
  const isEarly = round.rows.length < ROWS_WITH_LEGEND;
  return {
    heading: t(look, 'replying.heading', { row, rows: ROWS, count: left }),
    text: lines(
      !possible && level === 'expert' && small(t(look, 'replying.impossible')),
      t(look, 'replying.now', { reply: replyWords(look, rules, replyOf(round.keys)) }),
      isEarly && small(t(look, 'replying.pressHoles')),
      isEarly && keyLegend(look, rules, { withHoles: true }),
    ),
    controls: [
      ...buttonRows(
        ...round.keys.map((held, hole) => button(pressId(tableView, 'key', hole), keyContent(look, rules, hole, held))),
      ),
      ...buttonRows(
        button(pressId(tableView, 'enter'), t(look, 'replying.enter'), 'go'),
        takeBack(tableView, look, round),
      ),
      ...replyMenus(tableView, look, rules, (some) =>
        t(look, some ? 'replying.someReplies' : 'replying.wholeReply', some),
      ),
    ],
  };
}

export function takeBack(tableView: MatchTableView, reader: Reader, { rows }: BotRoundView): Button | null {
  return rows.length === 0
    ? null
    : button(pressId(tableView, 'correct', rows.length - 1), t(reader, 'replying.takeBack'));
}

function opening(tableView: MatchTableView, look: Look): Prompt {
  const { rules, mode } = tableView.view;
  return {
    heading: t(look, `${termsOf(rules)}.choose`, { pegs: rules.pegs }),
    text: lines(
      palette(look, rules),
      sentences(repeatRule(look, rules), t(look, 'replying.intro')),
      keyLegend(look, rules),
      mode === 'match' && small(t(look, 'help.match')),
    ),
    controls: buttonRows(
      enterCodeButton(tableView, look),
      button(pressId(tableView, 'in-head'), t(look, 'replying.inHead'), 'main'),
    ),
  };
}

function contradiction(
  tableView: MatchTableView,
  look: Look,
  round: BotRoundView,
  suspects: readonly number[],
): Prompt {
  const heading = t(look, 'contradiction.heading');
  const check = buttonRows(
    button(pressId(tableView, 'ask-code'), t(look, 'contradiction.check'), 'main'),
    button(pressId(tableView, 'restart'), t(look, 'contradiction.restart')),
  );
  // Where the replies single out no row, only the code can.
  if (suspects.length === 0 || (suspects.length === round.rows.length && suspects.length > 1)) {
    const text = t(look, suspects.length === 0 ? 'contradiction.several' : 'contradiction.everyRow');
    return { heading, text, controls: [...check, ...corrections(tableView, look, round, [])] };
  }
  const rows = listed(
    look,
    suspects.map((row) => String(row + 1)),
    'or',
  );
  return {
    heading,
    text: t(look, 'contradiction.suspects', { rows }),
    controls: [...corrections(tableView, look, round, suspects), ...check],
  };
}

function corrections(
  tableView: MatchTableView,
  look: Look,
  { rows }: BotRoundView,
  suspects: readonly number[],
): Controls[] {
  const options = rows.map((row, index) => ({
    label: t(look, suspects.includes(index) ? 'contradiction.suspectOption' : 'guessing.rowOption', {
      row: index + 1,
      digits: formatCode(row.guess),
    }),
    description: t(look, 'contradiction.given', { reply: replyWords(look, tableView.view.rules, row) }),
    value: String(index),
  }));
  return menu(pressId(tableView, 'correct'), t(look, 'contradiction.correct'), options);
}

/** The code that was given may itself be the slip, so no reply is blamed until its owner says that it is right. */
function checked(tableView: MatchTableView, look: Look, round: BotRoundView): Prompt {
  const { misfits } = round;
  const first = at(misfits, 0).row + 1;
  const told = misfits.slice(0, MISFITS_LISTED).map(({ row, given, right }) =>
    t(look, 'contradiction.misfit', {
      row: row + 1,
      given: replyWords(look, tableView.view.rules, given),
      right: replyWords(look, tableView.view.rules, right),
    }),
  );
  return {
    heading: t(look, 'contradiction.checked', { count: misfits.length }),
    text: lines(...told, t(look, 'contradiction.mistyped', { row: first })),
    controls: [
      ...buttonRows(
        changeCodeButton(tableView, look),
        button(pressId(tableView, 'confirm-check'), t(look, 'contradiction.goOn', { row: first }), 'main'),
      ),
      ...corrections(
        tableView,
        look,
        round,
        misfits.map(({ row }) => row),
      ),
    ],
  };
}

/** Every reply in a menu. Six pegs have more than one holds, so those are split by their black keys. */
export function replyMenus(
  tableView: TableView,
  look: Look,
  rules: Board,
  placeholder: (blacks?: { least: number; most: number }) => string,
): Controls[] {
  const replies = possibleReplies(rules);
  const optionsOf = (some: Reply[]): Option[] =>
    some.map((reply) => ({ label: replyWords(look, rules, reply), value: customId(reply.black, reply.white) }));
  if (replies.length <= OPTION_LIMIT) return menu(pressId(tableView, 'reply'), placeholder(), optionsOf(replies));
  const [low, high] = [replies.filter(({ black }) => black < 2), replies.filter(({ black }) => black >= 2)];
  return [
    ...menu(pressId(tableView, 'reply'), placeholder({ least: 0, most: 1 }), optionsOf(low)),
    ...menu(pressId(tableView, 'reply-high'), placeholder({ least: 2, most: rules.pegs }), optionsOf(high)),
  ];
}

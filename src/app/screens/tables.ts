import type { GameScreens } from '../../kit/game.js';
import { escaped } from '../../kit/person.js';
import type { TableView } from '../../kit/ruleset.js';
import {
  button,
  buttonGrid,
  buttonRows,
  card,
  confirmation,
  customId,
  line,
  menu,
  type Option,
  pressId,
  type Screen,
} from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { cut, lines, paragraphs } from '../../kit/words.js';
import { HOUR, MINUTE } from '../../util/time.js';

/** A table to choose. `id` is the value of its entry: for a command, the press that it would be there. */
export type TableChoice = { label: string; idleFor: number; id: string };

const OTHERS_OFFERED = 5;

export function whichTable(reader: Reader, choices: readonly TableChoice[]): Screen {
  const options = tableOptions(reader, choices);
  return line(
    common(reader, 'choose.question'),
    menu(customId('which'), common(reader, 'choose.placeholder'), options),
  );
}

export function refusedWithOthers(reader: Reader, refusal: string, others: readonly TableChoice[]): Screen {
  const buttons = others
    .slice(0, OTHERS_OFFERED)
    .map(({ id, label }, index) =>
      button(customId('which', id), cut(others.length > 1 ? entry(reader, label, index) : label, 80)),
    );
  return line(paragraphs(refusal, common(reader, 'choose.others', { count: buttons.length })), buttonGrid(1, buttons));
}

export function tableOptions(reader: Reader, choices: readonly TableChoice[]): Option[] {
  return choices.map(({ label, idleFor, id }, index) => ({
    label: cut(entry(reader, label, index), 100),
    value: id,
    description: lastMove(reader, idleFor),
  }));
}

/** Numbered, since a phone shows only the start of a label and two tables may start alike. */
function entry(reader: Reader, game: string, index: number): string {
  return common(reader, 'choose.entry', { number: index + 1, game });
}

function lastMove(reader: Reader, idleFor: number): string {
  if (idleFor < MINUTE) return common(reader, 'choose.justNow');
  return idleFor < HOUR
    ? common(reader, 'choose.minutesAgo', { count: Math.floor(idleFor / MINUTE) })
    : common(reader, 'choose.hoursAgo', { count: Math.floor(idleFor / HOUR) });
}

/** `channel` is the table's, if that is not the one in which the member asks. */
export function leaveQuestion(
  reader: Reader,
  screens: GameScreens,
  tableView: TableView,
  channel: string | undefined,
): Screen {
  const game = escaped(screens.label(tableView, reader));
  const question = common(reader, channel ? 'leave.questionElsewhere' : 'leave.question', {
    game,
    channel: `<#${channel}>`,
  });
  return confirmation(
    lines(question, screens.leaveWarning(tableView, reader)),
    button(pressId(tableView, 'leave'), common(reader, 'leave.confirm')),
    button(pressId(tableView, 'stay'), common(reader, 'leave.stay')),
  );
}

/** A panel to be read and not played from, so that it stays in plain text whatever the viewer's own style. */
export function textCopy(reader: Reader, tableView: TableView, { accent = 'play', blocks }: Screen): Screen {
  const refresh = button(pressId(tableView, 'text'), common(reader, 'buttons.refresh'));
  return card(
    accent,
    blocks.filter((block) => typeof block === 'string'),
    buttonRows(refresh),
  );
}

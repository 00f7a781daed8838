import type { GameScreens } from '../../kit/game.js';
import { escaped } from '../../kit/person.js';
import type { TableView } from '../../kit/ruleset.js';
import {
  button,
  buttonRows,
  type Controls,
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
import { bold, cut, joined, lines, paragraphs } from '../../kit/words.js';
import { HOUR, MINUTE } from '../../util/time.js';

/** A table to choose. `id` is the value of its entry: for a command, the press that it would be there. */
export type TableChoice = { label: string; detail?: string; idleFor: number; id: string };

export function whichTable(reader: Reader, choices: readonly TableChoice[]): Screen {
  return line(common(reader, 'choose.question'), tableMenu(reader, choices));
}

/** One other table is a button. Several are a menu, whose entries have room for what tells them apart. */
export function refusedWithOthers(reader: Reader, refusal: string, others: readonly TableChoice[]): Screen {
  const question = common(reader, 'choose.others', { count: others.length });
  const [only] = others;
  if (!only || others.length > 1) return line(paragraphs(refusal, question), tableMenu(reader, others));
  return line(
    paragraphs(refusal, lines(question, bold(escaped(only.label)))),
    buttonRows(button(customId('which', only.id), common(reader, 'choose.yes'), 'main')),
  );
}

function tableMenu(reader: Reader, choices: readonly TableChoice[]): Controls[] {
  return menu(customId('which'), common(reader, 'choose.placeholder'), tableOptions(reader, choices));
}

export function tableOptions(reader: Reader, choices: readonly TableChoice[]): Option[] {
  return choices.map(({ label, detail, idleFor, id }, index) => ({
    label: cut(entry(reader, label, index), 100),
    value: id,
    description: cut(joined(' · ', detail, lastMove(reader, idleFor)), 100),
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

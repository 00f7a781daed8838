import { type Look, picture } from '../../../kit/look.js';
import { escaped, labelOf } from '../../../kit/person.js';
import type { TableView } from '../../../kit/ruleset.js';
import type { Controls } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, botName, joined, lines, sized, sizeFor } from '../../../kit/words.js';
import type { Board } from '../engine/likely-boards.js';
import type { Reply, Row } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { replyOf } from '../table/rounds.js';
import type { Draft, Side } from '../table/schema.js';
import type { MatchView, RoundView } from '../table/view.js';
import { countsKeys, inRow, keys, peg, pegs, replyWords } from './pegs.js';

export type MatchTableView = TableView<MatchView>;

/** What the board asks for or reports, under the rows, and the controls for it. */
export type Prompt = { heading: string; text: string; controls: Controls[] };

/** A row as it is drawn: pegs, and their reply, or `asked` while that is awaited. */
type DrawnRow = { pegs: string; reply?: Reply | 'asked' };

/** Up to this many enlarged rows stay on a phone's screen with the buttons. */
const ENLARGED_ROWS = 7;

export function sideLabel(reader: Reader, { players, level }: MatchView, side: Side): string {
  const person = players[side];
  return person ? labelOf(reader, person) : botName(reader, level);
}

export function sideName(reader: Reader, view: MatchView, side: Side): string {
  return bold(escaped(sideLabel(reader, view, side)));
}

/** The rows played and the row in hand. */
export function grid(look: Look, rules: Board, round: RoundView): string {
  return drawRows(look, rules, round.rows, round.over ? undefined : rowInHand(look, rules, round));
}

/** Numbered, and as large as fits a phone. */
export function drawRows(look: Look, rules: Board, played: readonly Row[], inHand?: DrawnRow): string {
  const rows: DrawnRow[] = played.map((row) => ({ pegs: pegs(look, rules, row.guess), reply: row }));
  if (inHand) rows.push(inHand);
  if (look.style === 'text') return lines(...rows.map((row, index) => rowInWords(look, rules, row, index + 1)));
  const counted = countsKeys(look, rules, rows.length);
  // In emoji: the number and the gap take about one, and two counts three and a half.
  const width = 1.2 + rules.pegs + (counted ? 3.5 : rules.pegs);
  const size = sizeFor(width, rows.length <= ENLARGED_ROWS ? 'medium' : 'normal');
  const drawn = rows.map(({ pegs, reply }, index) => {
    const answer = reply === 'asked' ? '?' : reply && keys(look, rules, reply, counted);
    return sized(size, `${rowNumber(index, rows.length)} ${joined('\u2009', pegs, answer)}`);
  });
  return lines(...drawn);
}

export function rowNumber(index: number, rows: number): string {
  return `\`${String(index + 1).padStart(String(rows).length, '0')}\``;
}

function rowInWords(look: Look, rules: Board, { pegs, reply }: DrawnRow, row: number): string {
  if (typeof reply === 'object')
    return t(look, 'board.answeredRow', { row, pegs, reply: replyWords(look, rules, reply) });
  return t(look, reply ? 'board.waitingRow' : 'board.row', { row, pegs });
}

function rowInHand(look: Look, rules: Board, round: RoundView): DrawnRow | undefined {
  if (round.type === 'person') return round.hasSecret ? draftRow(look, rules, round) : undefined;
  if (round.move?.type !== 'guess') return undefined;
  const answered = round.keys.some((key) => key !== null);
  return { pegs: pegs(look, rules, round.move.guess), reply: answered ? replyOf(round.keys) : 'asked' };
}

export function draftRow(look: Look, rules: Board, { draft, cursor }: Draft): DrawnRow {
  const next = cursor ?? draft.indexOf(null);
  const holes = draft.map((color, position) => {
    if (color !== null) return peg(look, rules, color);
    if (look.style === 'text') return t(look, 'board.empty');
    return position === next ? picture(look, 'cursor', '🎯') : picture(look, 'hole', '🔘');
  });
  return { pegs: inRow(look, holes) };
}

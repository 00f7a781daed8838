import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import { type Block, button, buttonRows, type Controls, pressId, type Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, sentences, small } from '../../../kit/words.js';
import { isMistake, type Judgement } from '../engine/judging/mistakes.js';
import { t } from '../messages/index.js';
import type { PracticeView } from '../table/practice.js';
import { davinci } from '../table/ruleset.js';
import { betterLine, winChances } from './mistakes.js';
import { outcomeLine } from './outcome.js';
import { davinciScreens } from './panel.js';
import { hasStarted, type NamedPosition } from './tiles.js';

type PracticeTableView = TableView<PracticeView>;

/** What the coach makes of the move that was tried, and the position before it. */
export type Verdict = { judgement: Judgement; then: NamedPosition };

export const practiceScreens: GameScreens<PracticeView> = {
  board: practicePanel,
  panel: practicePanel,
  label: ({ view }, reader) => t(reader, 'practice.label', { turn: view.game?.turn ?? 1 }),
  leaveWarning: (_tableView, reader) => t(reader, 'practice.leaving'),
};

/** The panel of a real game. Once that is over, Try again takes the place of its buttons. */
export function practicePanel(tableView: PracticeTableView, look: Look, verdict?: Verdict): Screen {
  const { origin, finished } = tableView.view;
  const panel = davinciScreens.panel(tableView, look);
  const hasEnded = tableView.closed !== null || finished !== null;
  const isAtStart = tableView.step === String(origin?.step);
  const note = small(sentences(t(look, 'practice.note'), isAtStart && t(look, 'practice.dealtAgain')));
  // At the start it would tell of a miss in the real game, as if it had just happened.
  const earlierOutcome = isAtStart && hasStarted(tableView) && outcomeLine(look, tableView.view);
  const blocks: Block[] = [
    // A verdict needs the note's room on a phone.
    ...(verdict ? [] : [note]),
    ...panel.blocks.filter((block) => (typeof block === 'string' ? block !== earlierOutcome : !hasEnded)),
    ...(verdict ? [verdictLines(look, verdict)] : []),
    ...(verdict || hasEnded ? tryAgainButton(tableView, look) : []),
  ];
  return { ...panel, blocks };
}

function verdictLines(reader: Reader, { judgement, then }: Verdict): string {
  if (!isMistake(judgement)) return t(reader, 'practice.good');
  return lines(
    t(reader, 'practice.costly', winChances(reader, judgement)),
    betterLine(reader, then, judgement.advised),
  );
}

/** The same press as in the review, so it goes to the finished table. */
function tryAgainButton({ view: { origin, seat } }: PracticeTableView, reader: Reader): Controls[] {
  if (!origin || seat === null) return [];
  const finishedTable = { game: davinci.name, id: origin.table, step: '' };
  return buttonRows(button(pressId(finishedTable, 'try-again', seat, origin.step), t(reader, 'practice.tryAgain')));
}

import assert from 'node:assert';
import type { MemberRequest } from '../discord/request.js';
import { type Answer, type Placement, type PrivateAnswer, showInPanel } from '../kit/answers.js';
import type { TableContext } from '../kit/contexts.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import type { Ruleset } from '../kit/ruleset.js';
import { withNotice } from '../kit/screen.js';
import { duePingAt, isLobby, isSolitary } from '../tables/progress.js';
import type { Table } from '../tables/table.js';

/** The interaction that is being answered. */
export type Source = {
  member: string;
  channel: string;
  /** The message that was pressed, and the parts of the control's custom id. A command has neither. */
  pressed: MemberRequest['source'];
  idParts: readonly string[];
  /** An earlier answer to this interaction has shown something. */
  hasShown: boolean;
};

/** The table that an answer is about. It is live until its end has been published. */
export type AnsweredTable = { record: Table; ruleset: Ruleset; isLive: boolean };

type AboutTable = { table: TableContext; notice?: string };

export type NewBoardPlan = AboutTable & {
  type: 'new-board';
  /** How the board is posted if the interaction was deferred, and so has no public answer left. */
  ifDeferred: 'post-to-channel' | 'follow-up';
  /** What happens if Discord shows this member's answers to nobody else. */
  ifHidden: 'show-panel' | 'play-in-private' | 'refuse';
};

/** `in-place` is certain here: a private message was pressed. */
export type PrivatePlan = PrivateAnswer & { redrawsBoardFirst: boolean };

/** Which messages an answer becomes. `answers.ts` carries it out. */
export type Plan =
  | Extract<Answer, { type: 'question' | 'public' | 'share' | 'form' }>
  | PrivatePlan
  | NewBoardPlan
  /** The board takes the place of the public message that was pressed. */
  | (AboutTable & { type: 'redraw-board'; addsReadablePanel?: boolean })
  /** The table is in the server's games channel, so its board is posted there and the member gets a link. */
  | (AboutTable & { type: 'board-elsewhere' })
  /** A private table has its panel for a board, and moves to wherever its player asks for it. */
  | (AboutTable & { type: 'private-table' });

export function planOf(answer: Answer, source: Source, table: AnsweredTable | undefined): Plan {
  if (answer.type === 'private') return planPrivate(answer, source, table);
  if (answer.type !== 'table' && answer.type !== 'new-board') return answer;
  assert(table, 'An answer that shows a table is planned with that table');
  if (answer.type === 'new-board') {
    if (table.record.private) return { ...answer, type: 'private-table' };
    return table.record.channel === source.channel
      ? planNewBoard(answer, table)
      : { ...answer, type: 'board-elsewhere' };
  }
  const { pressed } = source;
  const isOthersPing =
    table.isLive && table.record.ping?.message === pressed?.message && !isBoardPressed(source, table);
  return pressed && !pressed.private && !isOthersPing
    ? { ...answer, type: 'redraw-board' }
    : planPrivate(panelWith(answer, 'in-place'), source, table);
}

export function panelWith({ table, notice }: AboutTable, placement: Placement): PrivateAnswer {
  const { panel } = table.type.screens;
  return showInPanel(table, (tableView, look) => withNotice(panel(tableView, look), notice), placement);
}

function planNewBoard(answer: AboutTable, { record, ruleset }: AnsweredTable): NewBoardPlan {
  const needsOthers = isLobby(ruleset, record) || !isSolitary(ruleset, record);
  const ifHiddenAtStart = needsOthers ? 'refuse' : 'play-in-private';
  return {
    ...answer,
    type: 'new-board',
    ifDeferred: hasChannelRoute(record) ? 'post-to-channel' : 'follow-up',
    ifHidden: record.board ? 'show-panel' : ifHiddenAtStart,
  };
}

function planPrivate(answer: PrivateAnswer, source: Source, table: AnsweredTable | undefined): PrivatePlan {
  const { pressed, idParts, hasShown } = source;
  // The question about which table was meant has served its purpose, so the first answer always replaces it.
  const replacesQuestion = idParts[0] === 'which' && !hasShown;
  const isInPlace = pressed?.private && (answer.placement === 'in-place' || replacesQuestion);
  return {
    ...answer,
    placement: isInPlace ? 'in-place' : 'new-message',
    redrawsBoardFirst: !hasShown && !!table && gainsByRedraw(answer, source, table) && isBoardPressed(source, table),
  };
}

/**
 * Redrawing the pressed board gives a token for it, and calls by a token do not count against Discord's global limit.
 * That pays when a panel opens, since a turn's edits follow. A pressed ping, which is plain text, must become the
 * board, and a board without a channel route has no other way to be brought up to date.
 */
function gainsByRedraw({ about }: PrivateAnswer, { pressed }: Source, { record }: AnsweredTable): boolean {
  return about?.slot === 'panel' || pressed?.plain === true || !hasChannelRoute(record);
}

/**
 * A ping counts as the board for the member whom it mentions, and for everybody once that member has moved.
 * Without a channel route any old message of the table counts, since only a press can mend it.
 */
function isBoardPressed({ member, pressed, idParts }: Source, { record, ruleset }: AnsweredTable): boolean {
  if (!pressed || pressed.private) return false;
  const { board, ping } = record;
  if (ping?.message === pressed.message)
    return (
      ping.step !== ruleset.step(record.state) || !!duePingAt(ruleset, record)?.people.every(({ id }) => id === member)
    );
  const [game, id] = idParts;
  return board?.message === pressed.message || (!hasChannelRoute(record) && game === record.game && id === record.id);
}

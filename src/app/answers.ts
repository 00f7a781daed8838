import type { MemberRequest } from '../discord/request.js';
import { type Answer, type Answers, type Placement, showInPanel } from '../kit/answers.js';
import type { TableContext } from '../kit/contexts.js';
import { Refusal, refuse } from '../kit/refusal.js';
import { line, withNotice } from '../kit/screen.js';
import { withLastingIds } from '../kit/steps.js';
import { common, type Reader } from '../kit/translator.js';
import { duePingAt, isLobby, isSolitary } from '../tables/progress.js';
import { isExternal, type Table } from '../tables/table.js';
import { type App, findTable, RequestContext } from './context.js';
import { troubleWith } from './places.js';

/** Refusals that are best answered by showing where the game stands. */
const REDRAWN = ['outdated', 'already-started', 'unknown-control'];

/** The words for such a refusal. Any other error is thrown again. */
export function noticeFor(reader: Reader, error: unknown): string {
  if (error instanceof Refusal && REDRAWN.includes(error.reason)) return error.explain(reader);
  throw error;
}

/** Runs a handler, and shows what it returns. */
export async function answer(
  app: App,
  request: MemberRequest,
  handle: (context: RequestContext) => Answers | Promise<Answers>,
): Promise<void> {
  const context = new RequestContext(app, request);
  // Not awaited yet, since a press must reach its table's queue in the order in which it came.
  const renaming = app.standingNames.update(context.server, context.member);
  try {
    const answers = [await handle(context)].flat();
    if (answers.length === 0 && request.source) await request.responder.defer();
    for (const one of answers) {
      // An answer that turned private has been replaced by the whole table.
      if (request.responder.refusedAs === 'late' || request.responder.turnedPrivate) break;
      await deliver(context, one);
    }
  } finally {
    // The boards are still held, so nothing is posted of a table that is discarded, or moves.
    await settleOpened(context).finally(() => {
      for (const release of context.releases) release();
    });
    await renaming;
  }
}

/** A member who saw their command fail expects no game of it. */
async function settleOpened({ opened, request }: RequestContext): Promise<void> {
  for (const table of opened) {
    // Where no thread can be had, the game stays in the channel.
    await (request.responder.refusedAs ? table.discard() : table.moveToDefaultThread().catch(() => {}));
  }
}

async function deliver(context: RequestContext, answer: Answer): Promise<unknown> {
  const { request } = context;
  const { responder } = request;
  switch (answer.type) {
    case 'table':
      return deliverTable(context, answer.table, answer.notice);
    case 'new-board':
      return deliverNewBoard(context, answer.table, answer.notice);
    case 'private':
      return deliverPrivately(context, answer);
    case 'question': {
      const question = await responder.reply(answer.screen);
      return question && context.app.privateMessages.asked(context.member.id, question);
    }
    case 'public':
      if (await responder.announce(answer.screen)) return;
      await answer.ifUnposted?.();
      // Too late for a public answer, the member at least sees it.
      return responder.reply(answer.screen);
    case 'form':
      return (await responder.modal(answer.form)) || responder.reply(line(common(request, 'table.formTooLate')));
  }
}

async function deliverPrivately(
  context: RequestContext,
  { draw, placement, about }: Answer & { type: 'private' },
): Promise<void> {
  const { app, member, request } = context;
  const { source, responder } = request;
  // A question about which table was meant has served its purpose, whatever follows.
  const inPlace = source?.private && (placement === 'in-place' || (context.answersQuestion && !responder.hasShown));
  const send = async (): Promise<void> => {
    const table = about && (await findTable(context, about.table));
    const page = await draw().catch(async (error) => {
      if (!about) throw error;
      const notice = noticeFor(request, error);
      return withNotice(about.table.type.screens.panel(await about.table.loadView(), await context.look()), notice);
    });
    const screen = withNotice(
      about ? withLastingIds(page, about.table.type) : page,
      table && troubleWith(context, table),
    );
    if (
      table &&
      about &&
      !responder.hasShown &&
      (about.slot === 'panel' || source?.plain || isExternal(table)) &&
      isBoardPressed(context, table)
    ) {
      // That also gives a token with which the board is edited for free.
      await redrawBoard(context, about.table);
    }
    const updated = inPlace ? await responder.update(screen) : undefined;
    // The pressed message may have been removed just now, and then the interaction is still open.
    const message = updated ?? (!inPlace || responder.isOpen ? await responder.reply(screen) : undefined);
    if (updated && !about) app.privateMessages.release(updated.id);
    if (!table || !about || !message) return;
    const step = about.table.type.ruleset.step(table.state);
    app.privateMessages.shown(table, member.id, about.slot, { message, step });
  };
  await (inPlace ? app.redraws.run(source.message, send) : send());
}

function panelWith(table: TableContext, notice: string | undefined, placement: Placement): Answer {
  return showInPanel(
    table,
    (tableView, look) => withNotice(table.type.screens.panel(tableView, look), notice),
    placement,
  );
}

/**
 * A ping counts as the board for the member whom it called, and once it has been answered.
 * So does any old message of an external table, since only a press can mend it.
 */
function isBoardPressed({ app, member, pressedTable, request: { source } }: RequestContext, table: Table): boolean {
  if (!source || source.private) return false;
  if (table.ping?.message !== source.message)
    return table.board?.message === source.message || (isExternal(table) && pressedTable === table.id);
  const ruleset = app.tables.repository.rulesetOf(table);
  return (
    table.ping.step !== ruleset.step(table.state) ||
    !!duePingAt(ruleset, table)?.people.every(({ id }) => id === member.id)
  );
}

function redrawBoard(context: RequestContext, at: TableContext): Promise<Table> {
  const { app, request } = context;
  const pressed = request.source?.message ?? '';
  return app.redraws.run(pressed, async () => {
    const newest = await findTable(context, at);
    if (newest.private) refuse('unknown-control');
    await app.boards
      .publisherOf(newest)
      .redraw(newest, { channel: request.where.channel, message: pressed }, request.responder);
    return newest;
  });
}

/** Redraws the public board if that was pressed, and otherwise shows the panel. A notice is always private. */
async function deliverTable(context: RequestContext, at: TableContext, notice: string | undefined): Promise<unknown> {
  const { source, responder } = context.request;
  const known = context.app.tables.repository.live(at)?.value;
  const isOthersPing = known?.ping && known.ping.message === source?.message && !isBoardPressed(context, known);
  if (!source || source.private || isOthersPing) return deliver(context, panelWith(at, notice, 'in-place'));
  const table = await redrawBoard(context, at);
  // A game of one person needs nothing but these answers, so a missing permission is no news to them.
  const words = notice ?? (at.type.ruleset.people(table.state).length > 1 && troubleWith(context, table));
  return words && responder.reply(line(words));
}

/** A private table has its panel for a board, and is wherever its player asks for it. */
async function deliverNewBoard(
  context: RequestContext,
  at: TableContext,
  notice: string | undefined,
): Promise<unknown> {
  const { tables, boards } = context.app;
  const { request } = context;
  const { where, responder } = request;
  const table = await findTable(context, at);
  await tables.touch(table, context.member.id, Date.now());
  if (!table.private) context.app.privateMessages.settleQuestion(context.member.id);
  if (!table.private) {
    if ((await boards.publisherOf(table).present(table, responder)) || responder.refusedAs === 'late') return;
    if (responder.refusedAs === 'blocked') refuse('auto-mod');
    if (responder.turnedPrivate) return deliverHiddenBoard(context, at, table);
    if (isExternal(table)) return deliverByFollowUp(context, at, table);
    await boards.flush(table, false);
    if (!boards.isStalled(table)) return responder.reply(line(common(request, 'table.postedBelow')));
    return deliver(context, panelWith(at, notice, 'new-message'));
  }
  if (table.channel !== where.channel && tables.repository.live(table))
    await tables.amend(table, (newest) => ({ ...newest, ...where }));
  return deliver(context, panelWith(at, notice, 'new-message'));
}

/** A follow-up can be public only after the private placeholder of a slow answer has been filled. */
async function deliverByFollowUp(context: RequestContext, at: TableContext, table: Table): Promise<unknown> {
  const { app, request } = context;
  if (!request.responder.token) await request.responder.reply(line(common(request, 'table.postedBelow')));
  app.boards.lend(table, request);
  await app.boards.flush(table, false);
  return (await findTable(context, at)).board ?? deliverHiddenBoard(context, at, table);
}

/** Discord shows this member's answers to nobody else. A game of their own goes on in private; no other can begin. */
async function deliverHiddenBoard(context: RequestContext, at: TableContext, table: Table): Promise<unknown> {
  const { app, opened, request } = context;
  const ruleset = app.tables.repository.rulesetOf(table);
  if (table.board) return deliver(context, panelWith(at, common(request, 'table.hiddenBoard'), 'new-message'));
  if (isLobby(ruleset, table) || !isSolitary(ruleset, table)) {
    for (const one of opened.splice(0)) await one.discard();
    refuse('answers-hidden');
  }
  await app.tables.amend(table, (newest) => ({ ...newest, private: true }));
  return deliver(context, panelWith(at, undefined, 'new-message'));
}

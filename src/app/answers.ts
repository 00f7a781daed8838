import type { MemberRequest } from '../discord/request.js';
import type { TokenMessage } from '../discord/token-message.js';
import type { Answer, Answers } from '../kit/answers.js';
import type { TableContext } from '../kit/contexts.js';
import { Refusal, refuse } from '../kit/refusal.js';
import { line, withNotice } from '../kit/screen.js';
import { withLastingIds } from '../kit/steps.js';
import { common, type Reader } from '../kit/translator.js';
import type { Table } from '../tables/table.js';
import { type NewBoardPlan, type Plan, type PrivatePlan, panelWith, planOf } from './answer-plan.js';
import type { App } from './app.js';
import { findTable, RequestContext } from './context.js';
import { linkTo, refuseUnposted } from './games-channel.js';
import { needsReadablePanel } from './own-board.js';
import { troubleWith } from './places.js';

/** Refusals that are best answered by showing where the game stands. */
const REDRAWN = ['outdated', 'already-started', 'unknown-control'];

/** The words for such a refusal. Any other error is thrown again. */
export function noticeFor(reader: Reader, error: unknown): string {
  if (error instanceof Refusal && REDRAWN.includes(error.reason)) return error.explain(reader);
  throw error;
}

/** Runs a handler, and shows what it returns. `idParts` are those of the pressed control's custom id. */
export async function answer(
  app: App,
  request: MemberRequest,
  handle: (context: RequestContext) => Answers | Promise<Answers>,
  idParts: readonly string[] = [],
): Promise<void> {
  const context = new RequestContext(app, request);
  // Not awaited yet, since a press must reach its table's queue in the order in which it came.
  const renaming = app.standingNames.update(context.server, context.member);
  try {
    const answers = [await handle(context)].flat();
    if (answers.length === 0 && request.source) await request.responder.defer();
    const delivery = new Delivery(context, idParts);
    for (const one of answers) {
      // An answer that turned private has been replaced by the whole table.
      if (request.responder.setback === 'late' || request.responder.setback === 'turned-private') break;
      await delivery.deliver(one);
    }
  } finally {
    // The boards are still held, so nothing is posted of a table that is discarded, or moves.
    await settleOpened(context).finally(() => {
      for (const release of context.releases) release();
    });
    await renaming;
  }
}

/** A member who saw their command fail expects no game of it, so the table is discarded and a daily attempt given back. */
async function settleOpened({ opened, request }: RequestContext): Promise<void> {
  const hasFailed = request.responder.setback === 'late' || request.responder.setback === 'blocked';
  for (const table of opened) {
    // Where no thread can be had, the game stays in the channel.
    await (hasFailed ? table.discard() : table.moveToDefaultThread().catch(() => {}));
  }
}

/** Carries out the plan of each answer to one interaction. */
class Delivery {
  private readonly app: App;
  private readonly request: MemberRequest;
  /** The table to which the member was sent. Its panel would be of no use in this channel. */
  private linked: TableContext | undefined;

  constructor(
    private readonly context: RequestContext,
    private readonly idParts: readonly string[],
  ) {
    this.app = context.app;
    this.request = context.request;
  }

  async deliver(answer: Answer): Promise<unknown> {
    const { member, responder } = this.request;
    const plan = await this.plan(answer);
    switch (plan.type) {
      case 'private':
        if (plan.about && plan.about.table === this.linked) return;
        return plan.placement === 'in-place' ? this.inOrder(() => this.sendPrivate(plan)) : this.sendPrivate(plan);
      case 'redraw-board': {
        const table = await this.redrawBoard(plan.table);
        // A game of one person needs nothing but these answers, so a missing permission is no news to them.
        const hasCompany = plan.table.type.ruleset.people(table.state).length > 1;
        const words = plan.notice ?? (hasCompany && troubleWith(this.context, table));
        if (words) return this.noteRefusal(await responder.reply(line(words)));
        // A board that was being replaced cannot show its member that their press has counted.
        const addsPanel =
          responder.isPressedMessageGone || (plan.addsReadablePanel && (await needsReadablePanel(this.context, table)));
        return addsPanel && this.deliver(panelWith(plan, 'new-message'));
      }
      case 'new-board':
        return this.sendNewBoard(plan);
      case 'board-elsewhere':
        return this.sendBoardElsewhere(plan.table);
      case 'private-table':
        await this.bringHere(await this.touch(plan.table));
        return this.deliver(panelWith(plan, 'new-message'));
      case 'question': {
        const question = await responder.reply(plan.screen);
        return question && this.app.privateMessages.asked(member.id, question);
      }
      case 'public':
        if (await responder.announce(plan.screen)) return;
        await plan.ifUnposted?.();
        // Too late for a public answer, the member at least sees it.
        return responder.reply(plan.screen);
      case 'share':
        // The page goes first, since only then is its Share button gone before anything is posted.
        if (!(await responder.update(plan.pageAfter))) return;
        return (await responder.announceAfter(plan.post)) || responder.update(plan.pageIfUnposted);
      case 'form':
        return (await responder.modal(plan.form)) || responder.reply(line(common(this.request, 'table.formTooLate')));
    }
  }

  private async plan(answer: Answer): Promise<Plan> {
    const { member, source: pressed, responder } = this.request;
    const at = answer.type === 'private' ? answer.about?.table : 'table' in answer ? answer.table : undefined;
    const table = at && {
      record: await findTable(this.context, at),
      ruleset: at.type.ruleset,
      isLive: this.app.tables.repository.live(at) !== undefined,
    };
    if (table?.record.interactions.includes(this.request.id)) this.app.privateMessages.moved(this.request);
    return planOf(
      answer,
      {
        member: member.id,
        channel: this.request.where.channel,
        pressed,
        idParts: this.idParts,
        hasShown: responder.hasShown,
      },
      table,
    );
  }

  private noteRefusal(message: TokenMessage | undefined): void {
    if (message) this.app.privateMessages.refused(this.request, message);
  }

  /** Quick presses on one message redraw it one after the other, each from the newest state. */
  private inOrder<T>(redraw: (pressed: string) => Promise<T>): Promise<T> {
    const pressed = this.request.source?.message ?? '';
    return this.app.redraws.run(pressed, () => redraw(pressed));
  }

  private async sendPrivate({ draw, placement, about, redrawsBoardFirst }: PrivatePlan): Promise<void> {
    const { app, context, request } = this;
    const { member, responder } = request;
    const table = about && (await findTable(context, about.table));
    const page = await draw().catch((error) => {
      if (!about) throw error;
      return panelWith({ table: about.table, notice: noticeFor(request, error) }, placement).draw();
    });
    const screen =
      table && about ? withNotice(withLastingIds(page, about.table.type), troubleWith(context, table)) : page;
    if (about && redrawsBoardFirst) await this.redrawBoard(about.table);
    const isInPlace = placement === 'in-place';
    const updated = isInPlace ? await responder.update(screen) : undefined;
    // The pressed message may have been removed just now, and then the interaction is still open.
    const message = updated ?? (!isInPlace || responder.isOpen ? await responder.reply(screen) : undefined);
    if (updated && !about) app.privateMessages.release(updated.id);
    if (!table || !about || !message) return;
    const step = about.table.type.ruleset.step(table.state);
    app.privateMessages.shown(table, member.id, about.slot, { message, step, language: request.language });
  }

  private redrawBoard(at: TableContext): Promise<Table> {
    const { where, responder } = this.request;
    return this.inOrder(async (message) => {
      const newest = await findTable(this.context, at);
      if (newest.private) refuse('unknown-control');
      await this.app.boards.publisherOf(newest).redraw(newest, { channel: where.channel, message }, responder);
      return newest;
    });
  }

  private async sendNewBoard(plan: NewBoardPlan): Promise<unknown> {
    const { boards, privateMessages } = this.app;
    const { member, responder } = this.request;
    const table = await this.touch(plan.table);
    privateMessages.settleQuestion(member.id);
    if ((await boards.publisherOf(table).present(table, responder)) || responder.setback === 'late') return;
    if (responder.setback === 'blocked') refuse('auto-mod');
    if (responder.setback === 'turned-private') return this.goOnHidden(plan, table);
    const postedBelow = line(common(this.request, 'table.postedBelow'));
    if (plan.ifDeferred === 'post-to-channel') {
      await boards.flush(table);
      return boards.isStalled(table) ? this.deliver(panelWith(plan, 'new-message')) : responder.reply(postedBelow);
    }
    // A follow-up can be public only after the private placeholder of a slow answer has been filled.
    if (!responder.token) await responder.reply(postedBelow);
    boards.offerToken(table, this.request);
    await boards.flush(table);
    return (await findTable(this.context, plan.table)).board ?? this.goOnHidden(plan, table);
  }

  private async sendBoardElsewhere(at: TableContext): Promise<unknown> {
    const { boards, privateMessages } = this.app;
    const table = await this.touch(at);
    privateMessages.settleQuestion(at.member.id);
    await boards.verify(table);
    // After any other failure the board is tried again, so the game stays.
    if (!table.board && boards.isRefused(table)) {
      const isBlocked = boards.trouble(table) === 'autoMod';
      for (const one of this.context.opened.splice(0)) await one.discard();
      return isBlocked ? refuse('auto-mod') : refuseUnposted(table.channel);
    }
    this.linked = at;
    return this.request.responder.reply(linkTo(this.request, await findTable(this.context, at)));
  }

  private async goOnHidden(plan: NewBoardPlan, table: Table): Promise<unknown> {
    if (plan.ifHidden === 'refuse') {
      for (const one of this.context.opened.splice(0)) await one.discard();
      refuse('answers-hidden');
    }
    if (plan.ifHidden === 'play-in-private')
      await this.app.tables.amend(table, (newest) => ({ ...newest, private: true }));
    const notice = plan.ifHidden === 'show-panel' ? common(this.request, 'table.hiddenBoard') : undefined;
    return this.deliver(panelWith({ table: plan.table, notice }, 'new-message'));
  }

  /** Makes it the table to which the member's commands go. */
  private async touch(at: TableContext): Promise<Table> {
    const table = await findTable(this.context, at);
    await this.app.tables.touch(table, at.member.id, Date.now());
    return table;
  }

  private async bringHere(table: Table): Promise<void> {
    const { where } = this.request;
    if (table.channel !== where.channel && this.app.tables.repository.live(table))
      await this.app.tables.amend(table, (newest) => ({ ...newest, ...where }));
  }
}

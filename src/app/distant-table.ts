import { calendarOf, GRACE, oldestOpenDay, todayAt } from '../daily/calendar.js';
import type { Opening, TableContext } from '../kit/contexts.js';
import type { Today } from '../kit/daily.js';
import type { TableType } from '../kit/game.js';
import { hasPerson } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import type { TableView } from '../kit/ruleset.js';
import { isOver } from '../tables/progress.js';
import type { Address } from '../tables/table.js';
import { findTable, type RequestContext, TableRequestContext } from './context.js';

/** How a custom id names a table of another server. */
export function distantId({ server, id }: Address): string {
  return `${server}.${id}`;
}

export function distantAddress(text: string): Address | undefined {
  const [, server, id] = /^(\w{1,30})\.([\w-]{1,40})$/.exec(text) ?? [];
  return server && id ? { server, id } : undefined;
}

/** One of the member's finished games in another server, which they can look at in private and not change. */
export class DistantTable extends TableRequestContext {
  override readonly server: string;

  private constructor(context: RequestContext, type: TableType, { server, id }: Address, step: string) {
    super(context, type, id, step);
    this.server = server;
  }

  static async at(context: RequestContext, type: TableType, address: Address, step: string): Promise<DistantTable> {
    const distant = new DistantTable(context, type, address, step);
    const table = await findTable(context, distant);
    const hadSeat = hasPerson(type.ruleset.people(table.state), context.member.id);
    return hadSeat && isOver(type.ruleset, table) && context.request.source?.private ? distant : refuse('no-table');
  }

  /** The controls that are drawn from the view lead back to this server's table. */
  override async loadView(): Promise<TableView> {
    return { ...(await super.loadView()), id: distantId(this) };
  }

  override async loadViewAsPressed(): Promise<TableView> {
    return { ...(await super.loadViewAsPressed()), id: distantId(this) };
  }

  /** A rematch belongs where its players are. A private table, such as a practice, opens here. */
  override open<State, View>(
    type: TableType<State, View>,
    opening: Opening<State>,
  ): Promise<TableContext<State, View> | undefined> {
    return opening.private ? super.open(type, opening) : refuse('played-elsewhere');
  }

  /** The server may be another process's, whose attempts are unknown here, so the day before gets its whole grace. */
  override async today(): Promise<Today> {
    const [calendar, now] = [await calendarOf(this.app.store, this.server), Date.now()];
    const [today, { day, endsAt }] = [todayAt(calendar, now), oldestOpenDay(calendar, now)];
    return day === today.day ? today : { ...today, grace: { day, endsAt: endsAt + GRACE } };
  }

  /** The member may have left that server, and must not go on seeing its standings. */
  override ranking = refuseHere;

  override moveAtStep = refuseHere;
  override changeAtAnyStep = refuseHere;
  override amend = refuseHere;
  override moveToThread = refuseHere;
}

async function refuseHere(): Promise<never> {
  refuse('played-elsewhere');
}

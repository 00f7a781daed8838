import { todayIn } from '../daily/attempts.js';
import { calendarOf } from '../daily/calendar.js';
import { keptPuzzle } from '../daily/kept-puzzles.js';
import { dailyKey, dailyMarkKind } from '../daily/marks.js';
import { THREAD_PERMISSIONS } from '../discord/permissions.js';
import type { MemberRequest } from '../discord/request.js';
import type { ActionContext, Opening, PlayedTablesOf, TableContext } from '../kit/contexts.js';
import { isClosed, type Today } from '../kit/daily.js';
import type { Defaults, TableType } from '../kit/game.js';
import type { RunJob } from '../kit/jobs.js';
import type { Look } from '../kit/look.js';
import { type Guest, hasPerson, nameOf, type Person } from '../kit/person.js';
import { hasChannelRoute, hasCommandsForAll } from '../kit/place-traits.js';
import { refuse } from '../kit/refusal.js';
import type { TableView } from '../kit/ruleset.js';
import type { Screen } from '../kit/screen.js';
import type { Standing } from '../kit/standing.js';
import type { Reader } from '../kit/translator.js';
import { relativeTime } from '../kit/words.js';
import { defaultsOf } from '../settings/settings.js';
import { standingKind } from '../standings/standing.js';
import { drop, put } from '../store/store.js';
import { isTableOf, type Table, tableViewOf } from '../tables/table.js';
import type { Random } from '../util/random.js';
import { amendment } from './amendment.js';
import type { App } from './app.js';
import { finishOf } from './dailies.js';
import { type GamesChannel, gamesChannelElsewhere, requireReachable } from './games-channel.js';
import { leaderboard } from './leaderboard.js';
import { requirePermissions, requirePosting, requireUnlocked } from './places.js';
import { attemptsOfOpenDays, playedEverywhere } from './played-everywhere.js';

/** A table that an interaction has opened. What becomes of it depends on whether Discord takes the answer. */
export type OpenedTable = { discard(): Promise<void>; moveToDefaultThread(): Promise<void> };

/** One interaction of one member, with the means to act on it. */
export class RequestContext implements ActionContext {
  readonly member: Person;
  readonly managesServer: boolean;
  readonly server: string;
  readonly random: Random;
  readonly runJob: RunJob;
  readonly reader: Reader;
  #gamesChannel: Promise<GamesChannel | undefined> | undefined;

  constructor(
    readonly app: App,
    readonly request: MemberRequest,
    /** Each lets go of a board once the interaction is answered, and offers it the interaction's token. */
    readonly releases: (() => void)[] = [],
    readonly opened: OpenedTable[] = [],
  ) {
    this.member = request.member;
    this.managesServer = request.managesServer;
    this.reader = request;
    this.server = request.where.server;
    this.random = app.random;
    this.runJob = app.runJobFor({ member: this.member.id, isMove: false });
  }

  async look(): Promise<Look> {
    const { language, lacksCommands } = this.request;
    return { ...(await this.app.screens.lookOf(this.member.id, language)), lacksCommands };
  }

  async publicLook(): Promise<Look> {
    const { communityLanguage, language, where } = this.request;
    return {
      ...(await this.look()),
      language: (await this.defaults()).language ?? communityLanguage ?? language,
      lacksCommands: !hasCommandsForAll(where),
    };
  }

  countCostlyRequest(): void {
    this.app.throttle.count(this.member.id);
  }

  async defaults(): Promise<Defaults> {
    const defaults = await defaultsOf(this.app.store, this.server);
    return hasChannelRoute(this.request.where) ? defaults : { ...defaults, clock: null, threads: false };
  }

  async standing(member = this.member.id): Promise<Standing | undefined> {
    return (await this.app.store.load(standingKind, `${this.server}:${member}`))?.value;
  }

  async today(): Promise<Today> {
    return todayIn(this.app.tables, this.server, await calendarOf(this.app.store, this.server), Date.now());
  }

  ranking(ladder: string, day = 'today'): Promise<Screen> {
    return leaderboard(this, { id: ladder, period: day });
  }

  async dailyKey(): Promise<string> {
    return dailyKey(this.app.store, await calendarOf(this.app.store, this.server));
  }

  async dailyPuzzle(daily: string, day: string, make: () => Promise<unknown>): Promise<unknown> {
    return keptPuzzle(this.app.store, { key: await this.dailyKey(), server: this.server, daily, day }, make);
  }

  /** Where a public game that this request opens belongs, unless that is here. Discord is asked once. */
  gamesChannel(): Promise<GamesChannel | undefined> {
    this.#gamesChannel ??= gamesChannelElsewhere(this);
    return this.#gamesChannel;
  }

  async checkCompany(guests: readonly Guest[]): Promise<void> {
    if (this.request.where.place === 'dm') refuse('servers-only');
    const elsewhere = await this.gamesChannel();
    if (elsewhere) requireReachable(elsewhere);
    else await requirePosting(this);
    for (const guest of guests) {
      if (guest.bot) refuse('invite-bot');
      if (guest.id === this.member.id) refuse('invite-self');
      if (!(await this.takesInvitations(guest))) refuse('not-invitable', { name: nameOf(this.request, guest) });
    }
  }

  async takesInvitations(person: Person): Promise<boolean> {
    return (await this.app.members.preferences(person.id)).invitable;
  }

  playingAt<State, View>({ ruleset }: TableType<State, View>): TableView<View>[] {
    const tables = this.app.tables.playedBy(this.request.where.server, this.member.id);
    return tables
      .filter((table) => isTableOf(ruleset, table))
      .map((table) => tableViewOf(ruleset, table, this.member.id));
  }

  playingEverywhere(): Promise<PlayedTablesOf> {
    return playedEverywhere(this.app, this.request);
  }

  openDaysAttempts<State, View>(type: TableType<State, View>): Promise<TableView<View>[]> {
    return attemptsOfOpenDays(this.app, this.member.id, type);
  }

  /** Holds the table's board, so that this interaction's answer can draw it. */
  at<State, View>(type: TableType<State, View>, id: string, step = ''): TableRequestContext<State, View> {
    const table = new TableRequestContext(this, type, id, step);
    const release = this.app.boards.hold(table);
    this.releases.push(() => {
      this.app.boards.offerToken(table, this.request);
      release();
    });
    return table;
  }

  async open<State, View>(
    type: TableType<State, View>,
    {
      state,
      id = BigInt(this.request.id).toString(36),
      follows,
      oncePerDay,
      thread,
      isCounted,
      ...rest
    }: Opening<State>,
  ): Promise<TableContext<State, View> | undefined> {
    const { store, tables } = this.app;
    requireUnlocked(this.request);
    const mark = oncePerDay && `${oncePerDay}:${id}`;
    if (mark && (await store.load(dailyMarkKind, mark))) {
      // The mark without its table is what a deletion of the member's data leaves.
      if (await tables.find({ server: this.server, id })) return undefined;
      refuse('daily-used', { when: relativeTime((await this.today()).endsAt) });
    }
    if (!isCounted) this.countCostlyRequest();
    const table = this.at(type, id);
    const elsewhere = rest.private ? undefined : await this.gamesChannel();
    const where = elsewhere ? requireReachable(elsewhere) : this.request.where;
    const { language } = await this.publicLook();
    const firstTable = follows && ((await tables.find({ server: this.server, id: follows }))?.firstTable ?? follows);
    const opening = {
      ...where,
      id,
      state,
      language,
      firstTable,
      requestedAt: this.request.receivedAt,
      private: rest.private ?? false,
      member: this.member.id,
    };
    if (!(await tables.open(type.ruleset, opening, mark ? [put(dailyMarkKind, mark, true)] : []))) return undefined;
    this.opened.push({
      discard: () => tables.discard(table, this.request.id, mark ? [drop(dailyMarkKind, mark)] : []),
      moveToDefaultThread: async () => {
        if (!thread || !(await this.defaults()).threads) return;
        await (elsewhere ? table.openThread(thread) : table.moveToThread(thread, () => {}));
      },
    });
    return table;
  }
}

export class TableRequestContext<State = unknown, View = unknown>
  extends RequestContext
  implements TableContext<State, View>
{
  constructor(
    { app, request, releases, opened }: RequestContext,
    readonly type: TableType<State, View>,
    readonly id: string,
    private readonly step: string,
  ) {
    super(app, request, releases, opened);
  }

  async loadView(): Promise<TableView<View>> {
    const table = await findTable(this, this);
    if (!table.private) return tableViewOf(this.type.ruleset, table, this.member.id);
    const tableView = tableViewOf(this.type.ruleset, table, this.member.id, await this.today());
    return { ...tableView, finish: await finishOf(this, table) };
  }

  async loadViewAsPressed(): Promise<TableView<View>> {
    const { ruleset } = this.type;
    const table = await findTable(this, this);
    return tableViewOf(
      ruleset,
      { ...table, state: ruleset.rewind?.(table.state, this.step) ?? table.state },
      this.member.id,
    );
  }

  /** A rematch or a further table that is asked for at a table stays with its players. */
  override async gamesChannel(): Promise<GamesChannel | undefined> {
    const table = await this.app.tables.find(this);
    return table?.channel === this.request.where.channel && !table.private ? undefined : super.gamesChannel();
  }

  async exists(): Promise<boolean> {
    return (await this.app.tables.find(this)) !== undefined;
  }

  moveAtStep(rule: (state: State) => State): Promise<void> {
    const mover = { member: this.member.id, interaction: this.request.id, step: this.step };
    return this.app.tables.move(this.type.ruleset, this, mover, async (state) => rule(await this.markIfLate(state)));
  }

  /** It runs in the table's queue, so that presses keep their order while the calendar is read. */
  private async markIfLate(state: State): Promise<State> {
    const { daily } = this.type.ruleset;
    const day = daily?.dayOf(state);
    return daily && day && isClosed(day, await this.today()) ? daily.markLate(state) : state;
  }

  amend(rule: (state: State) => State): Promise<void> {
    return this.app.tables.amend(this, amendment(this.type.ruleset, rule));
  }

  changeAtAnyStep(rule: (state: State) => State): Promise<void> {
    const mover = { member: this.member.id, interaction: this.request.id };
    return this.app.tables.move(this.type.ruleset, this, mover, rule);
  }

  /** Discord is asked outside the table's queue, so that the others can go on pressing. */
  async moveToThread(name: string, check: (state: State) => void): Promise<void> {
    const { closed, state, place, channel, board } = await findTable(this, this);
    if (closed) refuse('table-over');
    check(state);
    if (channel !== this.request.where.channel) refuse('elsewhere', { channel: `<#${channel}>` });
    if (place !== 'channel' || board?.channel !== channel || this.request.traits.voice) refuse('no-thread-here');
    requirePermissions(this.request, THREAD_PERMISSIONS);
    await this.openThread(name);
  }

  /** Makes the board the start of a thread, and moves the table there. */
  async openThread(name: string): Promise<void> {
    const { channel, board } = await findTable(this, this);
    const thread = await this.app.channels.openThread(board ?? refuse('no-thread-here'), name);
    await this.app.tables.amend(this, (table) =>
      table.channel === channel && !table.closed ? { ...table, channel: thread, place: 'thread' } : table,
    );
  }
}

/** The record, if this member may see the table. */
export async function findTable<State, View>(
  { app }: RequestContext,
  at: TableContext<State, View>,
): Promise<Table<State>> {
  const { ruleset } = at.type;
  const table = await app.tables.find(at);
  if (!table || !isTableOf(ruleset, table)) refuse('no-table');
  return table.private && !hasPerson(ruleset.people(table.state), at.member.id) ? refuse('not-seated') : table;
}

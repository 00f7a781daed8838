import { BOARD_PERMISSIONS, type Permission } from '../discord/permissions.js';
import type { MemberRequest } from '../discord/request.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { refuse } from '../kit/refusal.js';
import { common, type Reader } from '../kit/translator.js';
import { bold, listed } from '../kit/words.js';
import { withFreshClock } from '../tables/clock.js';
import { isSolitary } from '../tables/progress.js';
import type { Address, Table } from '../tables/table.js';
import type { App } from './app.js';

// A place works, or the member is told why not before the game starts. Only a table of several people in a place with
// a channel route needs permissions. Any other board is edited through the tokens of its players' presses.

type Asking = { app: App; request: MemberRequest };

/** Buttons are dead in a locked thread, so no game of any kind can be there. */
export function requireUnlocked({ traits }: MemberRequest): void {
  if (traits.locked) refuse('thread-locked');
}

export function requirePermissions(request: MemberRequest, permissions: readonly Permission[]): void {
  const missing = request.lacks(permissions);
  if (missing.length > 0) refuse('permissions', (reader) => ({ permissions: permissionNames(reader, missing) }));
}

/** Refuses, with the cause, where the bot could not post boards and pings. */
export async function requirePosting({ app, request }: Asking): Promise<void> {
  const { where, traits } = request;
  requireUnlocked(request);
  if (!hasChannelRoute(where)) return;
  requirePermissions(request, postingPermissions(request));
  // An interaction's permissions do not tell whether the bot has been added to the thread.
  if (traits.privateThread && !(await app.channels.isVisible(where.channel))) refuse('private-thread');
}

/** What keeps a table's board out of date, in words for the member. */
export function troubleWith({ app, request }: Asking, table: Table): string | undefined {
  if (table.private) return undefined;
  const trouble = app.boards.trouble(table);
  if (trouble === 'threadLocked' || trouble === 'autoMod') return common(request, `failures.${trouble}`);
  if (!hasChannelRoute(table)) return undefined;
  if (isSolitary(app.tables.repository.rulesetOf(table), table)) return trouble && common(request, 'failures.ownBoard');
  const missing = table.channel === request.where.channel ? request.lacks(postingPermissions(request)) : [];
  if (missing.length > 0)
    return common(request, 'refusals.permissions', { permissions: permissionNames(request, missing) });
  return trouble && common(request, `failures.${trouble}`);
}

/** A table whose server has lost the bot goes on as an external one. Undefined at once if there is nothing to do. */
export function noteBotRemoval({ app, request: { where } }: Asking, address: Address): Promise<void> | undefined {
  const table = app.tables.repository.live(address)?.value;
  if (!table || !hasChannelRoute(table) || hasChannelRoute(where)) return undefined;
  return app.tables.amend(table, (newest, ruleset) =>
    withFreshClock(ruleset, { ...newest, place: 'external' }, Date.now()),
  );
}

function postingPermissions({ where, traits }: MemberRequest): readonly Permission[] {
  return traits.voice ? [...BOARD_PERMISSIONS[where.place], 'Connect'] : BOARD_PERMISSIONS[where.place];
}

export function permissionNames(reader: Reader, permissions: readonly Permission[]): string {
  return listed(
    reader,
    permissions.map((permission) => bold(common(reader, `permissions.${permission}`))),
  );
}

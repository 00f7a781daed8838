import { CLOCKS } from '../community/defaults.js';
import { BOT_LEVELS } from '../davinci/bots/choose.js';
import { THREAD_PERMISSIONS } from '../discord/permissions.js';
import { addBot, asHost, join, leaveLobby, removeSeat, start } from '../games/davinci/lobby.js';
import { davinci } from '../games/davinci/ruleset.js';
import { HINT_LEVELS, type Sitting } from '../games/davinci/schema.js';
import type { SittingView } from '../games/davinci/view.js';
import { refuse } from '../refusal.js';
import { davinciScreens } from '../screens/davinci/board.js';
import { threadName } from '../screens/davinci/lobby.js';
import { isTableOf } from '../tables/table.js';
import { flag, oneOf } from './args.js';
import type { SittingVisit } from './davinci-start.js';
import type { Action, Actions } from './desk.js';
import { requirePermissions } from './opening.js';

// No press in a lobby goes stale: each says what it wants, whatever has changed since.

function byAnyone(
  rule: (lobby: Sitting, visit: SittingVisit, args: string[]) => Sitting,
): Action<Sitting, SittingView> {
  return async (visit, args) => {
    await visit.change((lobby) => rule(lobby, visit, args));
    await visit.showTable();
  };
}

function byHost(rule: (lobby: Sitting, args: string[]) => Sitting): Action<Sitting, SittingView> {
  return byAnyone((lobby, { member }, args) => rule(asHost(lobby, member), args));
}

export const lobbyActions: Actions<Sitting, SittingView> = {
  join: byAnyone((lobby, { request }) => join(lobby, request.member)),
  unseat: byAnyone((lobby, { member }) => leaveLobby(lobby, member)),
  seats: byHost((lobby, [what, which = '']) =>
    what === 'add' ? addBot(lobby, oneOf(which, BOT_LEVELS)) : removeSeat(lobby, which),
  ),
  'set-hints': byHost((lobby, [level]) => ({ ...lobby, hints: oneOf(level, HINT_LEVELS) })),
  'set-clock': byHost((lobby, [seconds]) => ({ ...lobby, clock: oneOf(seconds, CLOCKS) })),
  'set-jokers': byHost((lobby, [on]) => ({ ...lobby, jokers: flag(on) })),

  async start(visit) {
    await visit.change((lobby) => start(asHost(lobby, visit.member), visit.app.random));
    await visit.showTable();
    const { game } = (await visit.see()).view;
    // Anyone else's turn comes as a new board, which would bury the panel.
    if (game?.seat === game?.toMove && !visit.request.source?.private) await visit.showApart(davinciScreens.panel);
  },

  async thread(visit) {
    const { app, request, address, member } = visit;
    await app.tables.amend(address, async (table) => {
      if (!isTableOf(davinci, table) || table.closed) refuse('table-over');
      asHost(table.state, member);
      if (table.place !== 'channel') refuse('no-thread-here');
      requirePermissions(request, THREAD_PERMISSIONS);
      const channel =
        (await app.channels.openThread(table.channel, threadName(request.member))) ?? refuse('no-thread-here');
      return { ...table, channel, place: 'thread' };
    });
    await visit.showTable();
  },
};

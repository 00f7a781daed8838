import { type Action, actionsOn } from '../../../kit/actions.js';
import { showTable } from '../../../kit/answers.js';
import { flag, oneOf } from '../../../kit/arguments.js';
import { CLOCKS } from '../../../kit/game.js';
import { lobbyActions, setOption } from '../../../kit/lobby/actions.js';
import type { LobbyGame } from '../../../kit/lobby/opening.js';
import { asHost } from '../../../kit/lobby/rules.js';
import { labelOf } from '../../../kit/person.js';
import { refuse, t } from '../messages/index.js';
import { defaultHints, newTable, type Options, PAIRS_OPTIONS, seating } from '../table/lobby.js';
import { type DaVinciState, HINT_LEVELS } from '../table/schema.js';
import type { DaVinciView } from '../table/view.js';

const action = actionsOn<DaVinciState, DaVinciView>();

export const lobbyGame: LobbyGame<DaVinciState, DaVinciView, Options> = {
  seating,
  rematchBy: 'players',
  hasMatches: true,
  optionsOf: ({ jokers, pairs, hints, clock }) => ({ jokers, pairs, hints, clock }),
  newState: (lobby, options, last) => newTable(lobby, options, last?.first),
  threadName: (reader, host) => t(reader, 'lobby.threadName', { name: labelOf(reader, host) }),
  opensPanel: ({ game }) => game?.seat === game?.toMove,
};

export const actionsInLobby: Record<string, Action<DaVinciState, DaVinciView>> = {
  ...lobbyActions(lobbyGame),
  'set-hints': action([oneOf(HINT_LEVELS)], (table, hints) =>
    setOption(seating, table, (lobby) => ({ ...lobby, hints })),
  ),
  'set-clock': action([oneOf(CLOCKS)], (table, clock) => setOption(seating, table, (lobby) => ({ ...lobby, clock }))),
  'set-jokers': action([flag], (table, jokers) =>
    setOption(seating, table, (lobby) => (jokers && lobby.pairs ? refuse('pairs-jokers') : { ...lobby, jokers })),
  ),
  'set-pairs': action([flag], async (table, pairs) => {
    const options = pairs ? PAIRS_OPTIONS : { pairs, hints: defaultHints(await table.defaults()) };
    return setOption(seating, table, (lobby) => (pairs === Boolean(lobby.pairs) ? lobby : { ...lobby, ...options }));
  }),
  thread: action([], async (table) => {
    const name = lobbyGame.threadName(await table.publicLook(), table.member);
    await table.moveToThread(name, (lobby) => asHost(seating, lobby, table.member.id));
    return showTable(table);
  }),
};

import { range } from '../../util/lists.js';
import { type Action, actionsOn } from '../actions.js';
import { type Answer, type Answers, showPanel, showTable } from '../answers.js';
import { anyText, oneOf } from '../arguments.js';
import type { TableContext } from '../contexts.js';
import { WINS } from '../series.js';
import { LEVEL_NAMES } from '../words.js';
import { anotherTable, type LobbyGame, rematch, takeSeat } from './opening.js';
import {
  addBot,
  asHost,
  checkChangeable,
  chooseSide,
  leaveLobby,
  removeSeat,
  start,
  withoutSides,
  withWins,
} from './rules.js';
import type { Lobby, LobbyView, Seating } from './state.js';

/** The actions of the controls that `lobbyScreen`, `lobbyPingMessage` and `rematchButton` draw. */
export function lobbyActions<State extends Lobby, View extends LobbyView>(
  game: LobbyGame<State, View>,
): Record<string, Action<State, View>> {
  const { seating } = game;
  const action = actionsOn<State, View>();
  const byHost = (table: TableContext<State, View>, rule: (state: State) => State): Promise<Answer> =>
    change(table, (state) => rule(asHost(seating, state, table.member.id)));
  const withPanel = async (table: TableContext<State, View>, board: Answer): Promise<Answers> => {
    const { view } = await table.loadView();
    return view.stage === 'playing' && game.opensPanel(view) ? [board, showPanel(table)] : board;
  };
  const enter = action([], async (table) => (await takeSeat(game, table)) ?? withPanel(table, showTable(table)));
  const setWins = action([oneOf(WINS)], (table, wins) => byHost(table, (state) => withWins(state, wins)));
  return {
    join: enter,
    ready: enter,
    unseat: action([], (table) => change(table, (state) => leaveLobby(seating, state, table.member.id))),
    side: action([oneOf(['drawn' as const, ...range(seating.most)])], (table, side) =>
      change(table, (state) => chooseSide(seating, state, table.member.id, side === 'drawn' ? undefined : side)),
    ),
    seats: action([oneOf(['add', 'remove', 'draw']), anyText], (table, what, which) => {
      if (what === 'remove') return byHost(table, (state) => removeSeat(seating, state, which));
      if (what === 'draw') return setOption(seating, table, withoutSides);
      return setOption(seating, table, (state) => addBot(seating, state, oneOf(LEVEL_NAMES)(which)));
    }),
    ...(game.hasMatches && { 'set-wins': setWins }),
    start: action([], async (table) =>
      withPanel(table, await byHost(table, (state) => start(seating, state, table.random))),
    ),
    'another-table': action([], (table) => anotherTable(game, table)),
    rematch: action([], (table) => rematch(game, table)),
  };
}

/** No press in a lobby goes stale: each says what it wants, whatever has changed since. */
async function change<State, View>(table: TableContext<State, View>, rule: (state: State) => State): Promise<Answer> {
  await table.changeAtAnyStep(rule);
  return showTable(table);
}

/** A change that only the host can make, and not between the games of a match. */
export function setOption<State extends Lobby, View>(
  seating: Seating<State>,
  table: TableContext<State, View>,
  rule: (state: State) => State,
): Promise<Answer> {
  return change(table, (state) => {
    checkChangeable(asHost(seating, state, table.member.id));
    return rule(state);
  });
}

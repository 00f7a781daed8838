import { currentGroups, type EventState } from '../../src/events/state.js';
import { legalMoves, viewOf } from '../../src/games/davinci/engine/view.js';
import { playAs } from '../../src/games/davinci/table/moves.js';
import { gameOf } from '../../src/games/davinci/table/schema.js';
import type { Message } from '../../src/playground/discord/index.js';
import { isOver, withState } from '../../src/tables/progress.js';
import type { Table } from '../../src/tables/table.js';
import { range } from '../../src/util/lists.js';
import type { Rig } from './bot.js';
import { type Driver, textOf, waitFor } from './member.js';
import { addressOf } from './play.js';

/** A manager who does not play, then the players P1, P2 and so on. */
export const crowd = (rig: Rig, players: number) =>
  rig.company('Olga', ...range(players).map((index) => `P${index + 1}`));

/** An event that the first of the members opens, and the others join. */
export async function joinedEvent(rig: Rig, [organiser, ...players]: Driver[], options = {}) {
  const card = await organiser.command('event', { game: 'davinci', ...options });
  for (const player of players) await player.press(card, 'Join');
  return eventOn(rig, organiser, card);
}

export function eventOn(rig: Rig, organiser: Driver, first: Message) {
  const address = addressOf(organiser, first);
  const find = (id: string) => rig.bot.app.tables.find({ server: address.server, id });
  const record = () => find(address.id) as Promise<Table<EventState>>;
  const until = async (holds: (state: EventState) => unknown) =>
    (await waitFor(
      async () => {
        const { state } = await record();
        return holds(state) ? state : undefined;
      },
      () => String(holds),
    )) as EventState;

  /** The card, once it has these words. */
  const card = (words: string | RegExp = '') =>
    waitFor(
      async () => {
        const { board } = await record();
        const message = organiser.messages().find(({ id }) => id === board?.message);
        return message && textOf(message).match(words) && message;
      },
      () => `${words} in ${organiser.messages().map(textOf).join('\n---\n')}`,
    );

  /** The tables of a round, once all are open. */
  async function tables(round: number) {
    const state = await until((now) => now.rounds[round - 1]?.groups.every(({ status }) => status !== 'seated'));
    return Promise.all(state.rounds[round - 1].groups.map((_, index) => find(`${address.id}-${round}-${index + 1}`)));
  }

  const passTime = () => rig.bot.app.tables.amend(address, (table) => ({ ...table, deadline: Date.now() }));
  const groups = async () => currentGroups((await record()).state);
  return { address, record, until, card, tables, groups, passTime };
}

/** Ends a game of Da Vinci Code by hits alone, so that nobody has left it. The player on turn wins. */
export function playOut(rig: Rig, address: Table) {
  return rig.bot.app.tables.amend(address, (before, ruleset) => {
    let table = before;
    while (!isOver(ruleset, table)) {
      const game = gameOf(table.state.record);
      const seat = viewOf(game, null).toMove;
      const moves = legalMoves(viewOf(game, seat));
      const rows = table.state.seats.map((_, owner) => viewOf(game, owner).rows[owner]);
      const hit = moves.find((move) => move.type === 'guess' && rows[move.seat][move.position].face === move.face);
      table = withState(ruleset, table, playAs(table.state, table.state.seats[seat].id, hit ?? moves[0]), Date.now());
    }
    return table;
  });
}

import { describe, expect, test } from 'vitest';
import { isOver } from '../../src/tables/progress.js';
import { type Table, tombstoneKind } from '../../src/tables/table.js';
import { seededRandom } from '../../src/util/random.js';
import { RULESETS } from '../../src/wiring/kinds.js';
import { RELEASES, STORE_TYPES } from '../released/releases.js';
import { startUpgradedBot } from '../released/upgraded-bot.js';
import { Game, tallied } from '../support/game.js';
import { type Driver, waitFor } from '../support/member.js';
import { awaitsBot, isFinished, nextPress, stepOf } from '../support/moves.js';
import { action, tallied as allTallied, digits, unexpectedRefusals } from '../support/play.js';

/** By release and type, how many tables are in play. */
const IN_PLAY = {
  '1.0.0': { mastermind: 23, davinci: 11 },
  '1.1.0': { mastermind: 12, 'mastermind-race': 3, 'mastermind-puzzle': 1, davinci: 8, 'davinci-puzzle': 1 },
};

const rulesetOf = (table: Table) => RULESETS.find(({ name }) => name === table.game);

/** By seat, and then whoever is invited. */
const seatsOf = ({ state }) => [
  ...(state.seats ?? state.players ?? [state.player]).filter(Boolean),
  ...(state.invited ?? []),
];

/** What a table adds to each player's standings when it ends. */
function earnings({ game, state }: Table) {
  if (game.endsWith('puzzle')) return { results: 0, rounds: 0 };
  if (game !== 'mastermind') return { results: 1, rounds: Number(game === 'mastermind-race') };
  return {
    results: Number(['match', 'duel', 'open-duel'].includes(state.mode)),
    rounds: Number(state.mode !== 'bot-guesses' && !state.rounds.at(-1)?.hinted),
  };
}

/** `nextPress` knows neither a contradiction nor a code that the bot was told. */
function pressAt(table: Table, random: () => number) {
  const round = table.game === 'mastermind' ? table.state.rounds.at(-1) : undefined;
  if (round?.move?.type === 'contradiction') return { side: 0, action: 'restart' };
  if (round?.move && round.secret) return { side: 0, action: 'enter' };
  return nextPress(table, random);
}

async function playTurns(game: Game) {
  const random = seededRandom(1);
  const atRest = () => game.until((table) => !awaitsBot(table));
  for (let table = await atRest(); !isFinished(table); ) {
    const { side, action } = pressAt(table, random);
    await game.press(table, side, action);
    const before = table;
    table = await atRest();
    expect(table.state, `${action} at step ${stepOf(before)} of ${table.id}`).not.toEqual(before.state);
  }
}

async function playRace(game: Game) {
  const lobby = await game.table();
  if (!lobby.state.secret) await game.press(lobby, 0, 'start');
  const { secret, racers, finishers } = (await game.until((table) => !awaitsBot(table))).state;
  for (const [seat, { type, id }] of racers.entries()) {
    if (type === 'person' && !finishers.includes(id))
      await game.players[seat].command('mastermind guess', { code: digits(secret) });
  }
}

async function solveTiles(player: Driver, { solution }, panel) {
  for (const [index, number] of solution.entries()) {
    await player.press(panel, action('tile', index));
    await player.press(panel, action('number', number));
  }
  await player.press(panel, action('check'));
}

async function playToEnd(game: Game) {
  const [table, [first]] = [await game.table(), game.players];
  const panel = table.private && (await first.command('board'));
  if (table.game === 'mastermind-race') await playRace(game);
  else if (table.game === 'davinci-puzzle') await solveTiles(first, table.state, panel);
  else if (table.game === 'mastermind-puzzle')
    await first.command('mastermind guess', { code: digits(table.state.code) });
  else await playTurns(game);
  return game.until((now) => isOver(rulesetOf(now), now) && now.untallied.length === 0);
}

describe.each(RELEASES)('the tables that $version stored', ({ version, sample }) => {
  test.each(STORE_TYPES)('can be played to their end on %s, and count', async (type) => {
    const stage = await startUpgradedBot(sample, type);
    const { rig, store, discord } = stage;
    await waitFor(async () => (await store.ids(tombstoneKind)).length === 0);
    await allTallied(rig);

    const played = {};
    for (const table of rig.bot.app.tables.repository.allLive().filter((one) => !isOver(rulesetOf(one), one))) {
      const seats = [...seatsOf(table), discord.addMember('Newcomer')];
      const members = seats.map((seat) => stage.driverOf(seat, table));
      const standings = () => Promise.all(members.map((member) => tallied(store, member)));
      const expected = await standings();

      const ended = await playToEnd(new Game(stage, members, table.id));
      if (table.game.endsWith('puzzle')) expect(ended.state.outcome).toBe('solved');
      for (const { id } of rulesetOf(ended).people(ended.state)) {
        const counts = expected[seats.findIndex((seat) => seat.id === id)];
        counts.results += earnings(table).results;
        counts.rounds += earnings(table).rounds;
      }
      expect(await standings(), `the standings after ${table.game} ${table.id}`).toEqual(expected);
      played[table.game] = (played[table.game] ?? 0) + 1;
    }
    expect(played).toEqual(IN_PLAY[version]);
    expect(unexpectedRefusals(rig)).toEqual([]);
    expect(rig.errors()).toEqual([]);
  });
});

import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { common } from '../../src/kit/translator.js';
import { type Message, startLocalDiscord } from '../../src/playground/discord/index.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { startRig } from '../support/bot.js';
import { duel, pegIn } from '../support/duel.js';
import { Game, tallied } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { action, boardAt, labelsOf, publicMessages, seatAll, travel, useRig } from '../support/play.js';
import { READER } from '../support/screens.js';

// useRig fails a test on any call that Discord refuses: by the channel, with a dead token, or a sixth follow-up.
const rig = useRig({ art: true });
afterEach(() => expect(rig().discord.counters.expiredTokens).toBe(0));

const idsOf = (messages: Message[]) => messages.map(({ id }) => id);

describe('when no token is left', () => {
  const pauses = [
    ['a restart', () => rig().restart()],
    ['a pause of days', () => rig().restart(() => travel(9 * DAY))],
    ['twenty minutes', () => travel(20 * MINUTE)],
  ] as const;

  test.for(pauses)('after %s, a move in the panel posts the board and the ping', async ([, pause]) => {
    const people = rig().friends('Alice', 'Bob');
    const table = await seatAll(rig(), people);
    await table.turn(0);
    const old = await table.ping();
    const panel = await table.onTurn().open(old, 'Draw black');
    await waitFor(() => publicMessages(people[0]).length === 1);
    await pause();
    await table.guess(panel, false);
    const [next, ping] = [table.onTurn(), await table.ping()];
    const board = await table.board();
    expect(ping.pinged).toEqual([next.id]);
    expect(idsOf(publicMessages(next))).toEqual(idsOf([old, board, ping]));

    // Only a press on the old board gives a token for it.
    expect((await next.open(old, 'My tiles')).ephemeral).toBe(true);
    await waitFor(() => !next.canSee(old));
    expect(idsOf(publicMessages(next))).toEqual(idsOf([board, ping]));
  });

  test('the ping becomes the board, and so does an old board if it is pressed later', async () => {
    const [alice, bob] = rig().friends();
    const { address, ping } = await duel([alice, bob]);
    const old = await boardAt(rig(), alice, address);
    await rig().restart();
    await alice.press(ping, 'Play');
    await pegIn(alice, ping, [0, 0, 0, 0]);
    await rig().restart();
    // Bob's press is refused, and still mends what he is looking at.
    expect(textOf(await bob.press(old, action('peg', 0)))).toContain('Guess 2');
    await waitFor(async () => (await boardAt(rig(), alice, address)).id === old.id);
    expect(idsOf(publicMessages(alice))).toEqual(idsOf([old, ping]));
  });

  test.for([0, 1])(
    'a ping that a kill cut off follows the next press, unless its player made it (%i)',
    async (side) => {
      const people = rig().friends('Alice', 'Bob');
      const table = await seatAll(rig(), people);
      await table.turn(0);
      rig().discord.faults.deleteMessage(await table.ping());
      const board = await table.board();
      await rig().restart();
      await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, pingedFor: null, ping: undefined }));
      await people[side].open(board, 'My tiles');
      const ping = await table.ping();
      expect(ping?.pinged).toEqual(people[side] === table.onTurn() ? undefined : [table.onTurn().id]);
    },
  );

  test('an idle game closes after two weeks and costs nobody, and the next press shows that', async () => {
    const [alice, bob] = rig().friends();
    const { address, ping } = await duel([alice, bob]);
    await alice.press(ping, 'Play');
    await pegIn(alice, ping, [0, 0, 0, 0]);
    await rig().restart();
    const game = new Game(rig(), [alice, bob], address.id);
    // Making up for the restart would leave the game another minute.
    await waitFor(() => !rig().bot.app.scheduler.conditionsAt(address).interruption);
    await rig().bot.app.tables.amend(address, (it) => ({ ...it, movedAt: Date.now() - 14 * DAY + 500 }));
    await game.until(({ closed }) => closed === 'expired');
    expect(textOf(await alice.press(ping, 'Submit'))).toContain(common(READER, 'table.expired'));
    expect(await tallied(rig().store, alice)).toEqual({ results: 0, rounds: 0 });
  });
});

test('a board that is too slow for the first answer follows in public', async () => {
  const [alice, bob] = rig().friends();
  const { tables } = rig().bot.app;
  const open = tables.open.bind(tables);
  tables.open = async (...all) => {
    await alice.waitFor(({ loading }) => loading);
    tables.open = open;
    return open(...all);
  };
  expect(textOf(await alice.command('davinci new', { invite: bob }))).toBe(common(READER, 'table.postedBelow'));
  await waitFor(() => bob.pings()[0]);
  expect(labelsOf(publicMessages(bob)[0])).toContain('Join');
});

test('with User Install off the bot starts, and says how to turn it on', async () => {
  const discord = await startLocalDiscord({ rateLimits: false });
  delete discord.world.application.integration_types_config[1];
  const own = await startRig({ discord });
  onTestFinished(() => own.close().then(() => discord.close()));
  expect(own.said).toEqual([expect.stringMatching(/User Install is off.*turn it on/)]);
  expect(discord.world.commands.get('global')[0]).toMatchObject({ contexts: [0, 1], integration_types: [0] });
  expect((await own.company()[0].command('davinci new')).ephemeral).toBe(false);
  expect(rig().said).toEqual([]);
});

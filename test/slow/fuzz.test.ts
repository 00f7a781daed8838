import { expect, test } from 'vitest';
import { ROUTES } from '../../src/app/presses.js';
import { TABLE_ACTIONS } from '../../src/app/table-actions.js';
import { eventTableFor } from '../../src/events/table.js';
import { newPractice, practice } from '../../src/games/davinci/table/practice.js';
import { gameOf } from '../../src/games/davinci/table/schema.js';
import { GAMES } from '../../src/games/index.js';
import { range } from '../../src/util/lists.js';
import { below, pick, seededRandom } from '../../src/util/random.js';
import { MINUTE } from '../../src/util/time.js';
import { buttonsOf, selectsOf, textOf } from '../support/member.js';
import { addressOf, controlsOf, seatAll, tableOf, travel, useRig } from '../support/play.js';
import { startRace } from '../support/race.js';

// After each test, useRig checks that Discord refused nothing and that the bot logged no error.
const rig = useRig();

const JUNK = [
  '',
  '0',
  '1',
  '2',
  '3',
  '5',
  '9',
  '11',
  '12',
  '99',
  '-1',
  '1.5',
  '1e3',
  'NaN',
  'joker',
  'black',
  'add',
  'remove',
].concat([
  'expert',
  'constructor',
  '__proto__',
  'toString',
  '@everyone',
  '<@1>',
  '**',
  '\u202eאב',
  '😀',
  '\u0000',
  'x'.repeat(30),
  '12345',
]);
const TYPES = [...GAMES.flatMap(({ tables }) => tables), eventTableFor(GAMES)];
const actionsOf = (name: string) => [
  ...Object.keys(TYPES.find(({ ruleset }) => ruleset.name === name)?.actions ?? {}),
  ...Object.keys(TABLE_ACTIONS),
];

const junk = (random, most) => range(below(most + 1, random)).map(() => pick(JUNK, random));

async function openEverything(alice, bob) {
  // The solvers come first, since some of the games refuse them.
  await alice.command('mastermind solve', { rows: '123456 1 2' });
  await alice.command('davinci solve', { table: 'B1 B4 W7 W10 +B6 / B? W? B? W?' });
  await bob.command('mastermind puzzle', { level: 'easy' });
  await bob.command('davinci puzzle', { level: 'easy' });
  for (const game of ['mastermind', 'davinci']) await alice.command(`${game} puzzle`, { run: true });
  for (const game of ['mastermind', 'davinci']) await bob.forge(await bob.command('help'), `start:${game}:first-game`);
  travel(MINUTE);
  await alice.command('mastermind play', { board: 'classic' });
  await alice.command('mastermind play', { mode: 'i-guess', pegs: 3, colors: 2 });
  await bob.command('davinci daily');
  await alice.command('mastermind daily');
  await alice.command('mastermind play', { opponent: bob, pegs: 3, colors: 3 });
  await alice.command('davinci solo', { jokers: true, level: 'easy' });
  await bob.command('davinci new', { invite: alice, jokers: true });
  const { state, server, channel, place } = (await seatAll(rig(), [alice, bob], { hints: 'coach' })).record();
  // A practice begins at a mistake in a finished game, which would take long to play.
  const practised = { id: 'practice', state: newPractice(state.seats[1], gameOf(state.record), state.seats) };
  await rig().bot.app.tables.open(practice, { ...practised, server, channel, place, private: true, member: bob.id });
  await startRace(rig(), [bob, alice]);
  await alice.press(await bob.command('event', { game: 'davinci' }), 'Join');
  const { repository } = rig().bot.app.tables;
  const tables = repository.liveIn(alice.server);
  expect(new Set(tables.map(({ game }) => game))).toEqual(new Set(TYPES.map(({ ruleset }) => ruleset.name)));
  return tables;
}

test('every action of every type of table answers, whatever its arguments are', async () => {
  const random = seededRandom(4);
  const [alice, bob] = rig().company('Alice', 'Bob');
  const { app } = rig().bot;
  const tables = new Map((await openEverything(alice, bob)).map((table) => [table.game, table]));
  for (const [name, address] of tables) {
    const member = [alice, bob].find(({ id }) => app.tables.repository.namedAt(address)[0].id === id);
    const page = await member.command('help');
    // Leaving comes last among them, so the others meet a table in play.
    for (const action of actionsOf(name).filter((one) => one !== 'thread')) {
      travel(MINUTE);
      const { step } = app.screens.tableView(await app.tables.find(address));
      const id = [name, address.id, step, action, ...junk(random, 2)].join(':').slice(0, 100);
      const answer = await member.forge(member.canSee(page) ? page : await member.command('help'), id);
      expect(answer.pinged ?? [], id).not.toContain('everyone');
    }
  }
});

test.each([1, 2])(
  'members who press anything, old or new, real or forged, always get an answer (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const people = rig().company('Alice', 'Bob', 'Carol');
    await openEverything(people[0], people[1]);
    const old = [];
    const sent = new Map();
    for (let press = 0; press < 350; press++) {
      // Keeps the limit on costly requests from hiding them.
      if (press % 50 === 0) travel(MINUTE);
      const member = people[pick([0, 0, 0, 0, 1, 1, 2], random)];
      const message = pick(
        member.messages().filter((it) => controlsOf(it).length > 0),
        random,
      );
      const picks = selectsOf(message).map((menu) => `${menu.custom_id}:${pick(menu.options, random).value}`);
      const real = pick([...buttonsOf(message).map(({ custom_id }) => custom_id), ...picks], random);
      old.push(real);
      const id = pick(
        [
          ...Array(5).fill(real),
          pick(old, random),
          [...real.split(':').slice(0, 3), pick(actionsOf(real.split(':')[0]), random), ...junk(random, 3)].join(':'),
          [...real.split(':').slice(0, 4), ...junk(random, 3)].join(':'),
          real
            .split(':')
            .map((part) => (random() < 0.3 ? pick(JUNK, random) : part))
            .join(':'),
          [pick(Object.keys(ROUTES), random), ...junk(random, 2)].join(':'),
        ],
        random,
      );
      if (id.endsWith(':thread')) continue;
      // The same button twice running may rightly be answered with nothing, which a driver would wait out.
      if (id === sent.get(member)) continue;
      sent.set(member, id);
      let answer = await member.forge(message, id.slice(0, 100));
      if (answer.kind === 'modal')
        answer = await member.submitModal(answer, pick(['123', '1234', '1'.repeat(5), 'x'], random));
      expect(answer.pinged).not.toContain('everyone');
    }
  },
);

test('any text or number in an option gets a private answer, or a game', async () => {
  const random = seededRandom(3);
  const [alice, bob] = rig().company();
  await alice.command('mastermind play', { mode: 'i-guess' });
  const table = await seatAll(rig(), [alice, bob]);
  const text = () => `${junk(random, 6).join(pick(['', ' ', ',', ':'], random))}.`;
  const number = () => pick([-(2 ** 53 - 1), -1, 0, 1, 2, 3, 6, 7, 10, 11, 2 ** 53 - 1], random);
  for (let round = 0; round < 40; round++) {
    const player = table.onTurn();
    expect((await alice.command('mastermind guess', { code: text() })).ephemeral).toBe(true);
    expect((await player.command('davinci guess', { tile: text(), number: text() })).ephemeral).toBe(true);
    for (const focused of ['tile', 'number']) await player.autocomplete('davinci guess', focused, text());
    const [stranger] = rig().company('Stranger');
    const [pegs, colors] = [number(), number()];
    const game = await stranger.command('mastermind play', { pegs, colors });
    expect(game.ephemeral).toBe(!(pegs >= 3 && pegs <= 6 && colors >= 2 && colors <= 10));
  }
});

test('a control of another server, or of another game, finds no table', async () => {
  const [alice] = rig().company();
  const board = await alice.command('mastermind play', { mode: 'i-guess' });
  const before = await tableOf(rig(), alice, board);
  const abroad = alice.in(rig().company()[0].channel);
  const { id } = addressOf(alice, board);
  const help = await abroad.command('help');
  for (const forged of [`mastermind:${id}:0:peg:1`, `mastermind:${id}:0:panel`, `mastermind:${id}:0:leave`]) {
    expect(textOf(await abroad.forge(help, forged))).toContain('no longer stored');
  }
  expect(textOf(await alice.forge(board, `davinci:${id}:0:join`))).toContain('no longer stored');
  expect((await tableOf(rig(), alice, board)).state).toEqual(before.state);
});

// Plays until the store holds every kind of record, and every type and mode of table in mid-play.

import { viewOf } from '../../src/games/davinci/engine/view.js';
import { gameOf } from '../../src/games/davinci/table/schema.js';
import { DAY, HOUR } from '../../src/util/time.js';
import type { Rig } from '../support/bot.js';
import { finishDaily, setZone, turnPostOn } from '../support/daily.js';
import { Game } from '../support/game.js';
import type { Driver } from '../support/member.js';
import { isFinished } from '../support/moves.js';
import { action, digits, seatAll, tableOf, tallied, travel } from '../support/play.js';
import { raceFrom, startRace } from '../support/race.js';

export async function fillStore(rig: Rig) {
  const club = rig.company('José', '민준', 'Zoë 🎲');
  // Three days back, so that the export is made on the day of the recording.
  await rig.restart(() => travel(-3 * DAY - (Date.now() % DAY) + 6 * HOUR));
  await changeSettings(club);
  await finishGames(rig, club);
  for (const guesses of [[3, 5], [4, null], [2], [5, 4]]) {
    if (guesses[0] !== 3) await rig.restart(() => travel(DAY));
    for (const [index, count] of guesses.entries()) await finishDaily(rig, club[index], count);
  }
  await leaveMastermindInPlay(rig);
  await leaveDaVinciInPlay(rig);
  await leavePrivateTablesInPlay(rig);
  await leaveTablesWithoutTheBot(rig);
  await leaveWorkUndone(rig);
}

function open(rig: Rig, command: string, options = {}, players = rig.company('Ann', 'Ben')) {
  const withGuests = Object.entries(options).map(([name, value]) => [name, value === 'Ben' ? players[1] : value]);
  return Game.open(
    { discord: rig.discord, store: rig.bot.app.store },
    command,
    Object.fromEntries(withGuests),
    players,
  );
}

/** Opens a table of Ann and Ben, by default in a server of their own, and plays until its state fits. */
async function playUntil(rig: Rig, command: string, options = {}, fits = (_state) => true, players = undefined) {
  const game = await open(rig, command, options, players);
  while (!fits((await game.table()).state)) await game.move();
  return game;
}

const press = async (game: Game, side: number, name: string) => game.press(await game.table(), side, name);
const hasRowAndPegs = ({ rounds }) => rounds.at(-1)?.rows.length === 1 && rounds.at(-1).draft?.[1] != null;
const inTurn = (turn: number, phase: string) => (state) => {
  const view = state.record && viewOf(gameOf(state.record), null);
  return view?.turn >= turn && view.phase === phase;
};

async function changeSettings([manager, , third]: Driver[]) {
  const page = await manager.command('settings');
  for (const id of ['server:clock:600', 'server:hints:marks', 'server:language:de']) await manager.forge(page, id);
  await setZone(manager, 'Asia/Seoul');
  await turnPostOn(manager);
  const own = await third.command('settings');
  for (const change of ['style:text', 'pings:0', 'invitable:0', 'confirms:1', 'notation:a-b', 'language:ko'])
    await third.forge(own, `settings:${change}`);
}

async function finishGames(rig: Rig, [first, second, third]: Driver[]) {
  const race = await startRace(rig, [first, second, third]);
  await race.breakIn(second, 2);
  await race.breakIn(third, 3);
  await race.breakIn(first, 4);
  for (const options of [{}, { opponent: second }])
    await (await open(rig, 'mastermind play', { board: 'classic', ...options }, [first, second])).playOut();
  await (await open(rig, 'davinci new', {}, [first, second])).playOut();
  const puzzle = await tableOf(rig, first, await first.command('mastermind puzzle', { level: 'easy' }));
  await first.command('mastermind guess', { code: digits(puzzle.state.code) });
  await tallied(rig);
}

async function leaveMastermindInPlay(rig: Rig) {
  const play = (options, fits?) => playUntil(rig, 'mastermind play', { board: 'classic', ...options }, fits);
  await play({ mode: 'i-guess', board: 'main' }, hasRowAndPegs);
  await press(await play({ mode: 'i-guess', board: 'number-baseball', private: true }, hasRowAndPegs), 0, 'hint');
  await play({ mode: 'bot-guesses', level: 'easy' }, ({ rounds }) => rounds[0].rows.length === 1);
  await press(await play({}), 0, 'code:6526');
  await play({}, (state) => state.rounds.length === 2 && hasRowAndPegs(state));
  await play({ opponent: 'Ben' });
  await play({ open: true, clock: 600 });
  await play({ opponent: 'Ben' }, hasRowAndPegs);
  const duel = await play({ opponent: 'Ben' });
  await duel.playOut();
  await press(duel, 0, 'rematch');
  await press(duel, 1, 'accept');
  await playUntil(rig, 'mastermind daily', {}, hasRowAndPegs);

  await press(await open(rig, 'mastermind race', { bot: 'easy', limit: 60 }), 1, 'join');
  const racers = rig.company('Ann', 'Ben', 'Cat');
  const first = await startRace(rig, racers);
  for (const [index, racer] of racers.entries()) await first.breakIn(racer, index + 1);
  await first.text();
  const results = racers[0].messages().find(({ id }) => id === first.record().board.message);
  const second = await raceFrom(rig, racers, await racers[0].press(results, action('rematch')));
  await second.breakIn(racers[2], 2);
  await second.miss(racers[0]);
}

async function leaveDaVinciInPlay(rig: Rig) {
  const lobby = await playUntil(rig, 'davinci new', { invite: 'Ben', jokers: true });
  await press(lobby, 0, 'seats:add:expert');
  await playUntil(rig, 'davinci new', { hints: 'odds' }, inTurn(4, 'guess'));
  await playUntil(rig, 'davinci new', { jokers: true, clock: 86_400 }, inTurn(12, 'place'));
  await playUntil(rig, 'davinci solo', { bots: 2, level: 'easy' }, inTurn(3, 'draw'));
  const threaded = await playUntil(rig, 'davinci new', {}, ({ seats }) => seats.length === 2);
  await press(threaded, 0, 'thread');
  const finished = await open(rig, 'davinci new');
  await finished.playOut();
  await press(finished, 0, 'rematch');
  await (await seatAll(rig, rig.company('Ann', 'Ben', 'Cat', 'Dan'))).turn(1);
}

async function leavePrivateTablesInPlay(rig: Rig) {
  const alone = () => rig.company('Ann')[0];
  let ann = alone();
  await ann.press(await ann.command('mastermind puzzle', { level: 'normal' }), action('peg', 2));
  ann = alone();
  await ann.press(await ann.command('davinci puzzle', { level: 'normal' }), action('number'));

  await alone().command('mastermind solve', { rows: '1122 1b; 1344 1w' });
  await alone().command('mastermind solve', { rows: '1122 1 0; 134 0 1', board: 'classic' });
  ann = alone();
  const panel = await ann.command('mastermind solve', { rows: '1234 1A2B, 5678 0A1B' });
  await ann.submitModal(await ann.press(panel, action('ask-row')), 'oops');
  await alone().command('davinci solve', { table: 'B1 B4 W7 W10 +B6 / B? W? B? W?' });
  await alone().command('davinci solve', { table: 'B1 B4 / W9 B5', jokers: true });
}

async function leaveTablesWithoutTheBot(rig: Rig) {
  const chat = rig.friends('Ann', 'Ben', 'Cat');
  await (await startRace(rig, chat.slice(0, 2))).miss(chat[0]);
  const other = rig.friends('Ann', 'Ben');
  await playUntil(rig, 'mastermind play', { opponent: 'Ben', board: 'classic' }, hasRowAndPegs, other);
  const { channel } = rig.discord.addServer('Without the bot', { commandsOnly: true });
  const guests = rig.company('Ann', 'Ben').map((member) => member.in(channel));
  await playUntil(rig, 'davinci new', {}, inTurn(2, 'draw'), guests);
  await playUntil(rig, 'mastermind play', { mode: 'i-guess' }, hasRowAndPegs, [rig.company('Ann')[0].inDm()]);
  await rig.bot.housekeeping.sweep(Date.now());
}

/** What a kill can leave: a result that is not tallied, a deletion that has not begun, and a purge that is due. */
async function leaveWorkUndone(rig: Rig) {
  const { app, housekeeping } = rig.bot;
  const leaver = rig.company('Ann', 'Gone');
  await playUntil(rig, 'davinci new', {}, inTurn(2, 'draw'), leaver);
  await leaver[1].forge(await leaver[1].command('settings'), 'settings:pings:0');
  await tallied(rig);
  await housekeeping.stop();
  app.tables.work = () => Promise.reject(new Error('Cut off'));
  await app.erasure.deleteMember(leaver[1].id).catch(() => {});
  delete app.tables.work;

  app.scheduler.stop();
  const untallied = await open(rig, 'mastermind play', { mode: 'i-guess' }, rig.company('Uma'));
  while (!isFinished(await untallied.table())) await untallied.move();
}

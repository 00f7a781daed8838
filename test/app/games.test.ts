import { expect, test, vi } from 'vitest';
import { distantId } from '../../src/app/distant-table.js';
import { finishedGamesOf, headToHead, memberGameKind } from '../../src/tables/member-games.js';
import { range } from '../../src/util/lists.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { finishDaily } from '../support/daily.js';
import { Game } from '../support/game.js';
import { selectsOf, textOf } from '../support/member.js';
import { breakIn, labelsOf, seatAll, tallied, travel, useRig } from '../support/play.js';

const rig = useRig();
const elsewhere = (people) => {
  const { channel } = rig().discord.addServer('Other');
  return people.map((one) => one.in(channel));
};

test('lists the games of every place, those that wait for the member first, with deadline and link', async () => {
  const people = rig().company('Ann', 'Ben');
  const [slow, quick] = [await seatAll(rig(), people, { clock: 7 * 86_400 }), await seatAll(rig(), elsewhere(people))];
  if (quick.onTurn().id !== slow.onTurn().id) await quick.turn(0);
  const [mover, other] = [slow.onTurn(), people.find((one) => one !== slow.onTurn())];
  await other.inDm().command('mastermind play', { mode: 'i-guess' });
  await other.command('mastermind puzzle');
  await Promise.all([slow.board(), quick.board()]);
  const linkOf = ({ record }) => `channels/${record().server}/${record().channel}/${record().board.message}`;

  const own = await mover.inDm().command('games');
  expect(own.ephemeral).toBe(true);
  expect(textOf(own)).toMatch(
    new RegExp(
      `Waiting for you.*${other.name}.*${linkOf(quick)}.*<#${quick.record().channel}>.*<t:.*${linkOf(slow)}`,
      's',
    ),
  );
  expect(textOf(own)).not.toContain('Waiting for others');
  const theirs = textOf(await other.command('games'));
  expect(theirs).toMatch(
    /Waiting for you.*Mastermind.*channels\/@me\/.*your DM.*Waiting for others.*Da Vinci.*Da Vinci/s,
  );
  expect(theirs).not.toContain('puzzle');
  expect(textOf(await mover.inDm().press(own, /^Daily/))).toContain('Daily code');
});

test('after a move, the next game that waits is offered, once', async () => {
  const people = rig().company('Ann', 'Ben');
  const [here, there] = [await seatAll(rig(), people), await seatAll(rig(), elsewhere(people))];
  if (here.onTurn().id !== there.onTurn().id) await there.turn(0);
  const mover = here.onTurn();
  const offers = () => mover.messages().filter((it) => textOf(it).includes('Another game is waiting'));
  await here.turn(0);
  expect(textOf(await mover.waitFor('Another game is waiting'))).toContain(`<#${there.record().channel}>`);
  for (const _ of range(3)) await here.turn(0);
  expect(offers()).toHaveLength(1);
});

test('a finished game is reviewed from another server, by its players alone, and cannot be changed there', async () => {
  const people = rig().company('Ann', 'Ben', 'Cat');
  const game = await Game.davinci(rig(), people.slice(0, 2));
  const { results, id, server } = await game.playOut();
  const [ann, , cat] = elsewhere(people);
  const hasWon = results[0].find(({ members }) => members.includes(ann.id)).place === 1;
  const list = await ann.press(await ann.command('games'), 'Finished games');
  expect(textOf(list)).toMatch(new RegExp(`Ben · Da Vinci Code.*\n.*${hasWon ? 'Won' : 'Lost'}`));
  // Only Discord knows the reader's time zone, and it shows no timestamp in a menu.
  expect(textOf(list)).toMatch(/`1` Ben.*\n.*<t:\d+:d>/);
  expect(selectsOf(list)[0].options).toMatchObject([
    { label: expect.stringMatching(/^1\. Ben/), description: hasWon ? 'Won' : 'Lost' },
  ]);
  expect(await headToHead(rig().store, ann.id, people[1].id)).toEqual({ won: +hasWon, drawn: 0, lost: +!hasWon });
  expect(await headToHead(rig().store, ann.id, cat.id)).toEqual({ won: 0, drawn: 0, lost: 0 });

  await ann.select(list, /Review a game/, selectsOf(list)[0].options[0].label);
  const review = await ann.waitFor((it) => it.id !== list.id && JSON.stringify(it).includes(`:${server}.${id}:`));
  expect(review.ephemeral).toBe(true);
  const before = await game.table();
  for (const action of ['rematch', 'fetch', 'leave']) {
    expect(textOf(await ann.forge(review, `davinci:${server}.${id}:0:${action}`))).toContain('only look at it');
  }
  expect(await game.table()).toEqual(before);
  expect(textOf(await cat.forge(await cat.command('games'), `davinci:${server}.${id}:0:panel`))).toContain('no longer');
  expect(ann.messages().filter(({ ephemeral }) => !ephemeral)).toEqual([]);
});

test('a daily of another server shows no ranking of that server, and no code while an attempt may still count', async () => {
  const people = rig().company('Ann');
  travel(DAY - (Date.now() % DAY) + DAY / 2);
  await finishDaily(rig(), people[0], null);
  const [address] = await finishedGamesOf(rig().store, people[0].id, 1);
  const [ann] = elsewhere(people);
  const press = async (action) =>
    textOf(await ann.forge(await ann.command('games'), `mastermind:${distantId(address)}::${action}`));
  expect(await press('ranking')).toContain('only look at it');
  travel(DAY - (Date.now() % DAY) + 2 * MINUTE);
  expect(await press('panel')).not.toContain('The code was');
  travel(4 * MINUTE);
  expect(await press('panel')).toContain('The code was');
});

test('each result of a duel counts against the opponent, also once a rematch is declined', async () => {
  const [ann, ben] = rig().company('Ann', 'Ben');
  const game = await Game.open(rig(), 'mastermind play', { opponent: ben, pegs: 3, colors: 2 }, [ann, ben]);
  await game.playOut();
  await game.press(await game.table(), 0, 'rematch');
  await game.playOut();
  await game.press(await game.table(), 0, 'rematch');
  await game.press(await game.table(), 1, 'decline');
  const { won, drawn, lost } = await headToHead(rig().store, ann.id, ben.id);
  expect(won + drawn + lost).toBe(2);
  expect(await headToHead(rig().store, ben.id, ann.id)).toEqual({ won: lost, drawn, lost: won });
  expect(textOf(await ann.press(await ann.command('games'), 'Finished games'))).toContain('Duel with Ben');
});

test('a game in play cannot be opened from another server', async () => {
  const people = rig().company('Ann', 'Ben');
  const { address } = await seatAll(rig(), people);
  const [ann] = elsewhere(people);
  const forged = `davinci:${address.server}.${address.id}:0:panel`;
  expect(textOf(await ann.forge(await ann.command('games'), forged))).toContain('no longer');
});

test('the history is paged, latest first, reads only what it shows, and goes with the member’s data', async () => {
  const [ann] = rig().company('Ann');
  for (const pegs of [3, 4, 4, 4, 4, 4, 5]) {
    travel(MINUTE);
    await breakIn(rig(), ann, await ann.command('mastermind play', { mode: 'i-guess', pegs }), 1);
  }
  await tallied(rig());
  const find = vi.spyOn(rig().bot.app.tables, 'find');
  const first = await ann.press(await ann.command('games'), 'Finished games');
  expect([find.mock.calls.length, textOf(first).match(/\d×/g).join('')]).toEqual([5, '5×4×4×4×4×']);
  const second = await ann.press(first, 'Next');
  expect(textOf(second).match(/\d×/g).join('')).toBe('4×3×');
  await ann.select(second, /Review a game/, selectsOf(second)[0].options[1].label);
  await ann.waitFor(/Review/);
  expect(labelsOf(ann.current(second))).toContain('My games');

  await rig().bot.app.erasure.deleteMember(ann.id);
  expect(await rig().store.ids(memberGameKind, ann.id)).toEqual([]);
});

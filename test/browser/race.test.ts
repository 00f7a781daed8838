import { expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { wrappedRows } from '../support/browser.js';
import { Driver, driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { digits, publicMessages, wrongFor } from '../support/play.js';
import { raceFrom } from '../support/race.js';

const { rig, page, last } = await usePhone();

async function shoot(name: string, text: string | RegExp) {
  const message = await page.until(text);
  await page.screenshot(`race-${name}`, message);
  expect(await message.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  return message;
}

async function shootRows(name: string, text: string | RegExp) {
  expect(await (await shoot(name, text)).evaluate(wrappedRows)).toEqual([]);
}

test('a race is played by taps on a phone, from the lobby to its rematch', async () => {
  const [alice, bob, carol] = driversOf(rig.discord);
  await page.command('/mastermind race');
  await page.select('Add a bot or remove a seat', 'Add: Normal bot');
  const lobby = alice.lastMessage();
  for (const guest of [bob, carol]) await guest.press(lobby, 'Join');
  await shoot('lobby', 'Carol');
  const { secret, miss, breakIn } = await raceFrom(rig, [alice], lobby);
  await page.press('Play', await page.until('the race is on'));
  await page.screenshot('race-start');

  await breakIn(bob, 3);
  await miss(carol);
  const colors = () => last().locator('.row:nth-of-type(n+3) button:has(img)');
  for (const color of secret.with(0, (secret[0] + 1) % 9)) await page.tap(colors().nth(color));
  await page.press('Submit');
  await shootRows('panel', 'Guess 2 of 12');
  await shoot('board', /01.*Alice.*03.*Bob/s);
  await page.press('Racers');
  await shoot('racers', 'My board');
  await page.press('My board');
  await page.command(`/mastermind guess code:${wrongFor(secret, 1)}`);
  await page.command(`/mastermind guess code:${digits(secret)}`);
  await shootRows('waiting', 'The places come');

  await carol.press(await carol.command('leave'), 'Leave');
  await shoot('end-ping', 'the race is over');
  const results = await shoot('results', 'On equal guesses');
  await page.select('Show a racer’s rows', 'Bob', results);
  await shootRows('rows', 'place 1 of 4');
  await page.press('Review');
  await shoot('review', 'Bob’s guesses');
  expect(publicMessages(alice)).toHaveLength(2);
  await page.press('Rematch');
  await shoot('rematch', 'In the lead after 1 race');
  await page.press('Leave');
});

test('25 racers with the longest names fit a phone', async () => {
  const [alice] = driversOf(rig.discord);
  const names = range(24).map(
    (index) => `${index % 3 ? 'Katharina Berg' : 'Maximiliana Featherstonehaugh'} ${index + 10}`,
  );
  const crowd = names.map((name) => new Driver(rig.discord, rig.discord.addMember(name)));
  const lobby = await alice.command('mastermind race', { pegs: 6, colors: 10 });
  const { miss, breakIn } = await raceFrom(rig, [alice, ...crowd], lobby);
  await Promise.all(crowd.map((racer, index) => breakIn(racer, 2 + (index % 4))));
  for (const _ of range(11)) await miss(alice);
  await shootRows('crowd-panel', 'Guess 12 of 12');
  await shoot('crowd-board', /11.*Alice/s);
  await miss(alice);
  await shoot('crowd-results', /wins in 2 guesses.*not broken in 12.*Alice/s);
});

test('an open duel and a full lobby are joined with a tap', async () => {
  const [, bob] = driversOf(rig.discord);
  await bob.command('mastermind play', { open: true });
  await page.press('Accept', await shoot('open-duel', 'A duel, anyone?'));
  await page.until('Alice, enter 5 pegs');

  const lobby = await bob.command('davinci new');
  for (const _ of range(3)) await bob.select(lobby, /Add a bot/, 'Add: Easy bot');
  await page.press('Join', await shoot('full-lobby', 'The table is full'));
  await page.press('Join another table', await shoot('no-seat', 'There is room at another table'));
  await page.until('Alice (host)');
});

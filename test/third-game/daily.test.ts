import { expect, test } from 'vitest';
import { checkNames } from '../../src/app/game-names.js';
import { fullestReport, postScreen } from '../../src/daily/post-screen.js';
import { renderScreen } from '../../src/discord/render.js';
import { GAMES } from '../../src/games/index.js';
import { draftSchema } from '../../src/playground/discord/message-schema.js';
import { dailiesOf } from '../../src/standings/ladders.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { dailyPostsOf, finishDaily, pass, postWith, toNoonOn, turnPostOn } from '../support/daily.js';
import { buttonsOf, textOf } from '../support/member.js';
import { labelsOf, tallied, travel, useRig } from '../support/play.js';
import { LOOKS } from '../support/screens.js';
import { daily } from './daily.js';
import { nim } from './nim.js';

const games = [...GAMES, nim];
const rig = useRig({ games });

const open = (driver) => driver.press(dailyPostsOf(driver).at(-1), 'Daily heap');
const ranking = async (driver, options) => textOf(await driver.command('leaderboard', options));

async function solve(driver, board, wrong: number) {
  const right = Number(/(\d+) matches/.exec(textOf(board))[1]) % 4;
  for (const take of [...Array(wrong).fill((right % 3) + 1), right]) await driver.press(board, `Take ${take}`);
  await tallied(rig());
}

test('a second daily has its own ranking, and shares the post, the server’s streak and the week', async () => {
  toNoonOn(2);
  const [alice, bob, carol] = rig().company();
  await turnPostOn(alice);
  expect(labelsOf(dailyPostsOf(alice)[0])).toEqual(['Daily code', 'Daily tiles', 'Daily heap', 'Ranking']);

  // Alice finishes before Bob, but took longer.
  const slow = await open(alice);
  travel(MINUTE);
  await solve(alice, slow, 0);
  await solve(carol, await open(carol), 1);
  await solve(bob, await open(bob), 0);
  const finish = await open(bob);
  expect(textOf(finish)).toMatch(/^Solved with 0 wrong.*Place so far: \*\*1\*\* of 3/s);
  expect(buttonsOf(finish)[0]).toMatchObject({ label: 'Daily code', custom_id: 'daily:play' });
  expect(await ranking(carol, { game: 'heap' })).toMatch(
    /`1` \*\*Bob\*\* · 0 wrong\n`2` \*\*Alice\*\* · 0 wrong\n`3` \*\*Carol\*\* \(you\) · 1 wrong.*3 players\. Fewest wrong/s,
  );
  expect(await ranking(carol, { game: 'daily' })).toContain('Nobody has finished this day’s code');
  await pass(rig(), alice, 0);
  expect(textOf(await postWith(alice, '**0 wrong** · 👑 Bob and Alice'))).toContain('Server streak: **1 day**\n');

  await finishDaily(rig(), carol, 3);
  expect(await ranking(bob, { game: 'season' })).toContain('`1` **Carol** · 18 points');
  await pass(rig(), alice, DAY);
  expect(textOf(dailyPostsOf(alice).at(-1))).toMatch(
    /Yesterday’s code.*3 guesses\*\* · 👑 Carol.*Yesterday’s heap.*Of \d+, take.*1 wrong\*\* · Carol.*Daily code.*Daily heap/s,
  );
  expect(dailyPostsOf(alice)).toHaveLength(2);
  expect(await ranking(bob, { game: 'heap', period: 'this-week' })).toMatch(
    /`1` \*\*Carol\*\* · 18 points · 1 day\n`2` \*\*Bob\*\* \(you\) · 12 points · 1 day/,
  );

  const page = await alice.forge(await alice.command('settings'), `standings-settings:member:${carol.id}`);
  await alice.press(await alice.select(page, 'Remove a daily result', /Daily heap · 1 wrong/), 'Remove');
  expect(await ranking(bob, { period: 'this-week' })).toContain('**Carol** · 10 points · 1 day');
  expect(textOf(await carol.command('stats'))).toMatch(/Streak: 1.*1 day played/s);
});

test('an attempt that is finished after its day earns no rank', async () => {
  toNoonOn(2);
  const [alice] = rig().company();
  await turnPostOn(alice);
  const board = await open(alice);
  await pass(rig(), alice, DAY);
  await solve(alice, board, 0);
  expect(await ranking(alice, { game: 'heap', period: 'yesterday' })).toMatch(/Nobody has finished this heap.*Of \d+/s);
});

test.each(LOOKS)('the fullest post of all dailies fits Discord in the $style style', (look) => {
  const post = renderScreen(postScreen(fullestReport(dailiesOf(games)), look));
  expect(draftSchema.safeParse(post).error).toBeUndefined();
});

test.each([
  ['daily', 'daily'],
  ['duel', 'ladder'],
  ['help', 'type of table or page'],
])('a daily with the id "%s" stops the start', (id, clash) => {
  expect(() => checkNames([...GAMES, { ...nim, dailies: [{ ...daily, id }] }])).toThrow(`more than one ${clash}`);
});

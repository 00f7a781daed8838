import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { timeOut } from '../../src/games/davinci/engine/game.js';
import { withGame } from '../../src/games/davinci/table/schema.js';
import { after, dealt, draw, guess, stop } from '../games/davinci/engine/helpers.js';
import type { Rig } from '../support/bot.js';
import { type PlaygroundPage, wrappedRows } from '../support/browser.js';
import { newestTable, type Phone, startPhone } from '../support/phone.js';
import { digits, tallied } from '../support/play.js';

describe.each([
  { theme: 'dark', art: true },
  { theme: 'light', art: true },
  { theme: 'dark', art: false },
  { theme: 'light', art: false },
] as const)('on a 360 px phone, $theme theme, our emoji: $art', ({ theme, art }) => {
  let phone: Phone;
  let rig: Rig;
  let page: PlaygroundPage;
  const last = () => page.messages.last();
  const shot = (name: string, message = last()) =>
    page.screenshot(`${theme}-${art ? 'art' : 'unicode'}-${name}`, message);
  const newest = () => newestTable(rig);
  const secret = () => newest().state.rounds.at(-1).secret;
  const showing = (text: string | RegExp) => page.messages.filter({ hasText: text }).last();
  async function board(name: string, message = last()) {
    await shot(name, message);
    expect(await message.evaluate(wrappedRows)).toEqual([]);
  }

  const screen = (name: string) => page.screenshot(`${theme}-${art ? 'art' : 'unicode'}-${name}`);

  /** Each row begins under its owner's name, and the controls end the message. All of that is on the screen. */
  async function expectRowsInSight(opponent: string, viewer = 'Alice') {
    const channel = await page.page.locator('#scroller').boundingBox();
    for (const part of [
      ...[opponent, viewer].map((name) => last().locator('strong', { hasText: name }).first()),
      last().locator('.row').last(),
    ]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeGreaterThanOrEqual(channel.y);
      expect(y + height).toBeLessThanOrEqual(channel.y + channel.height);
    }
  }

  beforeAll(async () => {
    phone = await startPhone({ art, theme });
    ({ rig, page } = phone);
  });
  afterEach(() => phone.expectNoErrors());
  afterAll(() => phone.close());

  test('a match of Mastermind is played and reviewed', async () => {
    await page.command('/mastermind play');
    await shot('mastermind-opening');
    await page.press('Enter my code');
    await page.submitModal('red red blue 9 4');
    await page.until('Now it is your turn to guess');
    await shot('mastermind-code');
    await page.press('New game: you guess');
    const pegs = async (code: number[]) => {
      for (const color of code) await page.tap(page.messages.locator(`[data-control$=":peg:${color}"]`));
    };
    for (const code of [[0, 0, 1, 2, 3], [4, 5, 5, 6, 7], secret().toReversed()]) {
      await pegs(code);
      await page.press('Submit');
    }
    await pegs(secret().slice(0, 3));
    await board('mastermind');
    await pegs(secret().slice(3));
    await page.press('Submit');
    expect(await last().innerText()).toContain('Alice wins the match, 4 to');
    await shot('mastermind-result');
    await page.press('Review');
    expect(await last().innerText()).toContain('Skill');
    await shot('mastermind-review');
  });

  test.each([5, 6])('the bot guesses a code of %i pegs that is kept in the head', async (pegs) => {
    await page.command(`/mastermind play mode:bot-guesses pegs:${pegs} colors:10`);
    await page.press('Keep it in my head');
    await page.select(/whole reply|0–1 in the right place/, '1 black, 2 white');
    await page.tap(last().getByRole('button').first());
    expect(await last().innerText()).toContain('Now: 0 black, 1 white');
    await board(`mastermind-keys-${pegs}`);
  });

  test('two members play Da Vinci Code, each seeing only their own panel', async () => {
    await page.goTo('games');
    await page.command('/davinci new invite:@Bob');
    await shot('davinci-lobby', showing('Start'));
    await page.be('Bob');
    await page.press('Join');
    await page.be('Alice');
    await page.press('Start');
    // A known position, so that the pictures show a game under way.
    const opening = dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'B6 W5 B9 W0 B8 W8');
    const game = after(
      opening,
      draw('black'),
      guess(1, 0, 2),
      stop,
      draw('white'),
      guess(0, 3, 7),
      guess(0, 0, 0),
      draw('black'),
      guess(1, 4, 6),
      draw('white'),
      guess(0, 1, 4),
      stop,
    );
    await rig.bot.app.tables.amend(newest(), (table) => ({ ...table, state: withGame(table.state, game) }));
    const table = await page.until(/turn 5[\s\S]*Alice is to draw/);
    await page.until('@Alice, your turn');
    await board('davinci-board', table);
    await screen('davinci-ping');

    const before = page.taps;
    await page.press(/Draw black/);
    await page.until('Pick a tile');
    await screen('davinci-tiles');
    await expectRowsInSight('Bob');
    await page.tap(last().locator('[data-control$=":tile:1:2"]'));
    await screen('davinci-numbers');
    await expectRowsInSight('Bob');
    await page.press(/^2 · /);
    expect(await last().innerText()).toContain('A hit!');
    expect(page.taps - before).toBe(3);
    await board('davinci-panel');
    await page.tap(last().locator('[data-control$=":tile:1:3"]'));
    await page.press(/^3 · /);
    expect(await last().innerText()).toContain('A hit!');
    expect(page.taps - before).toBe(5);

    await page.press('Hints', last());
    await board('davinci-hints');
    await page.tap(last().locator('[data-control*=":odds:1:"]').first());
    await shot('davinci-odds');
    expect(await page.messages.count()).toBe(2);
    await page.be('Bob');
    expect(await page.messages.filter({ hasText: 'Only you can see this' }).count()).toBe(0);
  });

  test('the longest Da Vinci rows are split on purpose', async () => {
    let game = dealt(['B1 B10 W10 W11', 'B2 W2 B3 B11'], '', true);
    for (const color of [...Array(8).fill('black'), ...Array(10).fill('white')])
      game = timeOut(after(game, draw(color)), () => 0);
    await rig.bot.app.tables.amend(newest(), (table) => ({
      ...table,
      state: withGame({ ...table.state, jokers: true }, game),
    }));
    await showing('turn 19').waitFor();
    await page.press('My tiles');
    await page.until('Only you can see this');
    await board('davinci-long');
    await page.command('/leave');
    await page.press('Leave');
    await page.until('is over. Alice wins');
    await board('davinci-over', showing(/Alice wins[\s\S]*Rematch/));
    expect(await page.messages.filter({ hasNotText: 'Only you can see this' }).count()).toBe(2);
    await page.press('Review');
    await page.press('Guesses');
    await page.until('Luckiest hit');
    await shot('davinci-review');
  });

  test.runIf(art)('among four players, every row is in sight while a tile and its number are chosen', async () => {
    await page.goTo('Direct messages');
    await page.command('/davinci solo bots:3 jokers:true');
    await page.until('Only you can see this');
    await shot('davinci-four-panel');
    await page.press(/Draw white/);
    await screen('davinci-four-tiles');
    for (const name of ['Owl', 'Fox', 'Lynx']) await expectRowsInSight(name, 'Bob');
    await page.tap(last().locator('[data-control*=":tile:1:"]').last());
    await screen('davinci-four-numbers');
    await expectRowsInSight('Owl', 'Bob');
    await page.press('Back');
    await page.press('Hints', last());
    await page.press('Advice');
    await shot('davinci-advice');
  });

  test.runIf(art)('a small board is drawn larger', async () => {
    await page.goTo('games');
    await page.command('/mastermind play board:classic');
    await page.press('Keep it in my head');
    for (const reply of ['1 black, 1 white', '0 black, 2 white']) await page.select('Or pick the whole reply', reply);
    expect((await last().locator('.text img').first().boundingBox()).width).toBeGreaterThan(25);
    await board('mastermind-classic');
    await page.command('/leave');
    await page.press('Leave');
  });

  test.runIf(art)('a duel, the daily code, the standings, the settings and the help are reached', async () => {
    await page.command('/mastermind play opponent:@Carol board:bulls-and-cows');
    await shot('duel-challenge');
    await page.be('Carol');
    await page.press('Accept');
    await page.press('Enter my code');
    await page.submitModal('1908');
    await page.be('Bob');
    await showing('Bob, your move').waitFor();
    await page.command('/mastermind guess 1290');
    await board('duel', await page.until('Guess 2 of 12'));

    await page.be('Alice');
    await page.command('/mastermind daily');
    for (const code of ['11234', '55678', digits(secret())]) await page.command(`/mastermind guess ${code}`);
    await shot('daily');
    await tallied(rig);
    await page.press('Share');
    await board('daily-shared');
    const pages = [
      ['stats', 'Daily code'],
      ['leaderboard', 'Alice'],
      ['privacy', 'Standings under'],
      ['help', 'Two games'],
    ];
    for (const [command, text] of pages) {
      await page.command(`/${command}`);
      expect(await last().innerText()).toContain(text);
      await shot(command);
    }
    await page.press('Learn to play');
    await page.press('Rules');
    await board('help-davinci');
    await page.command('/settings');
    await page.press('Use plain text');
    await page.press('Server settings');
    await shot('settings');
    await page.command('/davinci solo');
    await showing('A: secret').waitFor();
    expect(await last().locator('img').count()).toBe(0);
    await shot('text');
  });
});

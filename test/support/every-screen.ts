import { expect, onTestFinished, vi } from 'vitest';
import { unmarked } from '../../src/discord/custom-ids.js';
import { common, languages } from '../../src/kit/translator.js';
import { range } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { DAY } from '../../src/util/time.js';
import type { Rig } from './bot.js';
import { dailyPostsOf, dailySettings, pass, setOwnZone, setZone, toNoonOn, turnPostOn } from './daily.js';
import { openFirstGame, playFirstDaVinci, playFirstMastermind } from './first-games.js';
import { Game } from './game.js';
import { buttonsOf, textOf } from './member.js';
import { awaitsBot, isFinished } from './moves.js';
import { action, addressOf, breakIn, controlsOf, digits, secretOf, tallied } from './play.js';
import { fillPuzzle } from './puzzles.js';
import { raceFrom } from './race.js';

/** All the words of a message or form, without Discord's markup. The letters of tiles are single, and no words. */
function wordsOf(answer): string {
  const texts =
    answer.kind === 'modal'
      ? [
          answer.title,
          ...answer.inputs.flatMap(({ label, description, component }) => [label, description, component.placeholder]),
        ]
      : [
          textOf(answer),
          ...controlsOf(answer).flatMap((it) => [
            it.label,
            it.placeholder,
            ...(it.options ?? []).flatMap((one) => [one.label, one.description]),
          ]),
        ];
  return texts
    .filter((text) => text && !languages().some((language) => text === common({ language }, 'language.name')))
    .join('\n')
    .replace(/<(:\w+:\d+|t:\d+:[Rfd]|https:\S+?|\/[a-z ]+:\d+)>|\(https:\S+?\)|`\/[^`]+`/g, '');
}

/** Plays both games to their ends in a locale, presses every kind of control, and gives the lines that were shown. */
export async function linesOfEveryGame(
  rig: Rig,
  locale: string,
  style: 'emoji' | 'text',
  place: 'friends' | 'company',
) {
  const random = seededRandom(1);
  const people = rig[place]('Ζωή', 'Ίων');
  const [first, second] = people;
  for (const { member } of people) Object.assign(member, { locale, hasApp: true });
  vi.spyOn(rig.bot.app.throttle, 'count').mockImplementation(() => {});
  const shown = [];
  const actions = new Set();
  // Help, settings and the like are in sight of every scene, and look the same in all but the last.
  const pagesPressed = new Set();
  // These would end a game that is being played, or begin a daily that keeps the solvers waiting.
  let postponed: RegExp | undefined = /^server:end|^daily[\w-]*:play/;
  onTestFinished(rig.discord.onMessage((message) => message.channelId === first.channel.id && shown.push(message)));

  /** Presses each kind of control that is in sight and has not been pressed in this scene, until none is left. */
  async function explore(driver, ...skipped: string[]) {
    const kindOf = (id: string) => (/^(mastermind|davinci)[:-]/.test(id) ? id.split(':')[3] : id);
    const done = new Set([
      ...skipped,
      'leave',
      'privacy:delete',
      'server:reset',
      'server:language',
      'settings:language',
      'settings:style:text',
      'settings:style:emoji',
    ]);
    const since = shown.length - 2;
    for (const [index, message] of shown.entries()) {
      if (index < since || message.kind === 'modal' || (message.ephemeral && message.recipientId !== driver.id))
        continue;
      for (const control of controlsOf(message).filter(
        ({ custom_id }) => !/^(start|which)/.test(unmarked(custom_id)),
      )) {
        const kind = kindOf(unmarked(control.custom_id));
        if (done.has(kind) || pagesPressed.has(kind) || postponed?.test(kind)) continue;
        (kind === unmarked(control.custom_id) ? pagesPressed : done).add(kind);
        actions.add(kind);
        const answer = await driver.forge(
          await driver.command('help'),
          control.custom_id,
          control.options && [pick(control.options, random).value],
        );
        if (answer.kind === 'modal') shown.push(answer);
      }
    }
  }

  for (const one of people) await one.forge(await one.command('settings'), `settings:style:${style}`);
  const stage = { discord: rig.discord, store: rig.bot.app.store };
  const COMMITS = [
    'draw',
    'guess',
    'stop',
    'place',
    'reveal',
    'toss',
    'stake',
    'submit',
    'enter',
    'reply',
    'in-head',
    'accept',
    'decline',
    'next',
    'easier',
    'rematch',
  ];
  const LOBBY = ['join', 'unseat', 'start', 'seats', 'thread', 'set-hints', 'set-wins', 'set-pairs'];
  for (const [command, options] of [
    ['mastermind play', { board: 'classic' }],
    ['mastermind play', { board: 'bulls-and-cows', opponent: second }],
    ['davinci new', { invite: second, jokers: true, hints: 'coach' }],
    ['davinci solo', { level: 'easy', bots: 2 }],
    ['davinci solo', { level: 'easy', pairs: true, hints: 'coach' }],
  ]) {
    const game = await Game.open(stage, command, options, people);
    for (let moves = 0; !isFinished(await game.until((table) => !awaitsBot(table))); moves++) {
      if (moves < 6 || moves % 9 === 0)
        for (const one of people)
          await explore(one, ...COMMITS, ...LOBBY, 'peg', 'hole', 'unpeg', 'copy', 'key', 'correct');
      await game.move();
    }
    await game.settled();
    await explore(first, ...COMMITS);
  }

  const open = await first.command('mastermind play', { open: true });
  await first.press(open, action('take'));
  await first.press(open, action('withdraw'));
  const full = await first.command('davinci new');
  for (const _ of range(3)) await first.forge(full, `davinci:${addressOf(first, full).id}:lobby:seats:add:easy`);
  await second.press(await second.press(full, action('join')), action('another-table'));

  // In a channel of its own, so that a typed guess has one game to go to.
  const { discord } = rig;
  const members = people.map(({ member }) => member);
  const track =
    place === 'friends'
      ? discord.addChat('track', members)
      : discord.addChannel('track', discord.world.serverOf(first.channel));
  onTestFinished(rig.discord.onMessage((message) => message.channelId === track.id && shown.push(message)));
  const racers = people.map((one) => one.in(track));
  const lobby = await racers[0].command('mastermind race', { board: 'classic', bot: 'easy' });
  const { miss, breakIn, text } = await raceFrom(rig, racers, lobby);
  await miss(racers[1]);
  await breakIn(racers[0], 2);
  await racers[1].press(await miss(racers[1]), action('racers'));
  await racers[1].press(await racers[1].command('leave'), action('leave'));
  await text();
  await explore(racers[0], 'rematch');
  await racers[0].press(await racers[0].press(lobby, action('rematch')), action('unseat'));

  const inHead = await first.command('mastermind play', { mode: 'bot-guesses' });
  await first.press(inHead, action('in-head'));
  while (buttonsOf(first.current(inHead)).some(action('enter'))) await first.press(inHead, action('enter'));
  await first.submitModal(await first.press(inHead, action('ask-code')), '12345');
  await first.press(inHead, action('confirm-check'));
  await first.command('mastermind guess', { code: '12345' });
  // What is typed is echoed, so it has no lower case.
  for (const [command, options] of [
    ['mastermind solve', { rows: '1122 1 0; 1344 0 1; 3526 1 2' }],
    ['mastermind solve', { rows: '123 1B 2C; 123 0B 0C' }],
    ['mastermind solve', { rows: '1122 1B' }],
    ['mastermind solve', { rows: '1122 ω' }],
    ['mastermind solve', { rows: '112 1; 12 0' }],
    ['mastermind solve', { rows: '112 1' }],
    ['mastermind solve', { rows: '🔴🟢🔵🟡🔴⚪' }],
    ['mastermind solve', { rows: '🔴🟢🔵🟡 ⚪' }],
    ['davinci solve', { table: 'B1 B4 W7 W10 +B6 / B?-3 W? B? W? B? / W?', jokers: true }],
    ['davinci solve', { table: 'B0 W5 / B? W0' }],
    ['davinci solve', { table: 'B1 B1 / W?' }],
    ['davinci solve', { table: 'B1 B4 / B? W-3' }],
    ['davinci solve', { table: 'B9 W? B10 / W10 B? W?' }],
    ['davinci solve', {}],
  ]) {
    await second.command(command, options);
    await explore(second, 'reply', 'jokers', 'use-board');
  }
  for (const command of ['mastermind puzzle', 'davinci puzzle']) {
    const puzzle = await second.command(command, { level: 'hard' });
    while (
      !buttonsOf(second.current(puzzle)).some(({ custom_id, style }) => /submit|check/.test(custom_id) && style === 3)
    )
      await second.press(puzzle, (it) => action('peg', 0)(it) || action('number', 0)(it));
    await second.press(puzzle, (it) => action('submit')(it) || action('check')(it));
    await second.press(puzzle, action('hint'));
    while (!buttonsOf(second.current(puzzle))[1].disabled) await second.press(puzzle, (_, index) => index === 1);
    await second.press(puzzle, action('panel'));
    await second.press(await second.press(puzzle, action('ask-leave')), action('leave'));
  }
  await playFirstMastermind(await openFirstGame(second, 'mastermind'));
  await playFirstDaVinci(await openFirstGame(second, 'davinci'));
  for (const command of ['mastermind puzzle', 'davinci puzzle']) {
    const run = await second.command(command, { run: true });
    await second.press(run, action('ask-leave'));
    for (const how of ['right', 'wrong'] as const) {
      await fillPuzzle(rig, second, run, how);
      await second.press(run, (it) => action('submit')(it) || action('check')(it));
    }
    await tallied(rig);
    await second.press(run, action('ranking'));
  }
  const tiles = await second.command('davinci daily');
  await second.press(tiles, action('ask-leave'));
  await second.command('hint');
  for (const how of ['wrong', 'right'] as const) {
    await fillPuzzle(rig, second, tiles, how);
    await second.press(tiles, action('check'));
  }
  for (const name of ['ranking', 'share']) await second.press(tiles, action(name));
  const daily = await first.command('mastermind daily');
  await first.command('mastermind solve');
  for (const code of ['1', 'ω2345', digits(await secretOf(rig, first, daily))])
    await first.command('mastermind guess', { code });
  await tallied(rig);
  pagesPressed.clear();
  postponed = undefined;
  await explore(first);
  for (const command of ['help', 'stats', 'leaderboard', 'privacy', 'settings', 'leave', 'hint', 'board']) {
    await first.command(command);
    await explore(first, ...COMMITS);
  }

  expect([...actions]).toEqual(
    expect.arrayContaining([
      'odds',
      'codes',
      'exposure',
      'advice',
      'moves',
      'replay',
      'more',
      'share',
      'rows',
      'ask-row',
      'ask-edit',
      'reading',
      'settings:notation',
      place === 'friends' ? 'menu' : 'server:ask-reset',
    ]),
  );
  return linesOf(shown);
}

/** The same for the daily post, its settings and its rankings. It moves the clock on by days. */
export async function linesOfDailyPosts(rig: Rig, locale: string) {
  toNoonOn(0);
  const [first, second] = rig.company('Ζωή', 'Ίων');
  for (const { member } of [first, second]) member.locale = locale;
  const shown = [];
  onTestFinished(rig.discord.onMessage((message) => message.channelId === first.channel.id && shown.push(message)));
  shown.push(await first.forge(await dailySettings(first), 'daily-settings:ask-zone'));
  for (const zone of ['ω', '9', '+15', '14:30', '-1']) await setZone(first, zone);
  await turnPostOn(first);
  await breakIn(rig, first, await first.command('mastermind daily'), 1);
  await second.command('mastermind daily');
  const result = await second.press(await second.command('leave'), action('leave'));
  await second.press(result, action('reveal'));
  await tallied(rig);
  await pass(rig, first, DAY);
  await second.command('mastermind daily');
  for (const period of ['yesterday', 'this-week', 'last-week']) await first.command('leaderboard', { period });
  for (const game of ['season', 'champions']) await second.command('leaderboard', { game });
  await second.select(
    await setOwnZone(second, '-2'),
    () => true,
    () => true,
  );
  await second.forge(await second.command('settings'), 'daily:earlier');
  for (const days of [6, 1]) await pass(rig, first, days * DAY);
  await dailySettings(first);

  expect(dailyPostsOf(first)).toHaveLength(3);
  return linesOf(shown);
}

const linesOf = (shown): string[] => [...new Set(shown.flatMap((answer) => wordsOf(answer).split('\n')))];

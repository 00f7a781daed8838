import { describe, expect, test } from 'vitest';
import { t as tileWords } from '../../src/games/davinci/messages/index.js';
import { t as codeWords } from '../../src/games/mastermind/messages/index.js';
import { common, languages } from '../../src/kit/translator.js';
import { commandsFor, inLocale } from '../../src/playground/discord/commands.js';
import { postWith, turnPostOn } from '../support/daily.js';
import { type Driver, textOf, waitFor } from '../support/member.js';
import { action, addressOf, digits, secretOf, setDeadline, tableOf, useRig } from '../support/play.js';

const rig = useRig();

/** Members of a new server whose clients have these locales. The first manages it. */
function speaking(...locales: string[]): Driver[] {
  const people = rig().company();
  for (const [index, locale] of locales.entries()) people[index].member.locale = locale;
  return people;
}

const choose = async (driver: Driver, whose: 'settings' | 'server', language: string) =>
  driver.forge(await driver.command('settings'), `${whose}:language`, [language]);
const helpIn = (language: string) => common({ language }, 'help.intro');
const lobbyIn = (language: string) => tileWords({ language }, 'lobby.title');

describe('a private message', () => {
  test.each([
    ['ko', 'ko'],
    ['ja', 'ja'],
    ['zh-TW', 'zh-TW'],
    ['zh-CN', 'zh-CN'],
    ['es-ES', 'es'],
    ['es-419', 'es'],
    ['pt-BR', 'pt-BR'],
    ['fr', 'fr'],
    ['de', 'de'],
    ['en-GB', 'en'],
    ['pl', 'en'],
  ])('for a client in %s is in %s', async (locale, language) => {
    expect(languages()).toContain(language);
    expect(textOf(await speaking(locale)[0].command('help'))).toContain(helpIn(language));
  });

  test('is in the language chosen in the settings, at once and after a restart, refusals included', async () => {
    const [alice] = speaking('de');
    expect(textOf(await choose(alice, 'settings', 'ko'))).toContain(common({ language: 'ko' }, 'settings.title'));
    await rig().restart();
    expect(textOf(await alice.command('hint'))).toBe(common({ language: 'ko' }, 'refusals.no-game-here'));
    expect(textOf(await alice.command('privacy'))).toContain('한국어');
    await choose(alice, 'settings', 'auto');
    expect(textOf(await alice.command('help'))).toContain(helpIn('de'));
  });
});

describe('a public board', () => {
  test("keeps its opener's language, whoever presses and when the clock redraws it", async () => {
    const [alice, bob] = speaking('ko', 'fr');
    const lobby = await alice.command('davinci new');
    expect(textOf(await bob.press(lobby, action('join')))).toContain(lobbyIn('ko'));
    expect(textOf(await bob.press(lobby, action('start')))).toBe(tileWords({ language: 'fr' }, 'refusals.not-host'));
    await alice.press(lobby, action('start'));
    await choose(alice, 'server', 'de');
    const address = addressOf(alice, lobby);
    const deadline = () => rig().bot.app.tables.repository.live(address).value.deadline;
    const before = deadline();
    await rig().restart();
    await waitFor(() => deadline() > before);
    await setDeadline(rig(), address, 1);
    await alice.waitFor(tileWords({ language: 'ko' }, 'table.turn', { turn: 2 }));
    await alice.waitFor(tileWords({ language: 'ko' }, 'ping.turn', { mentions: '' }));
  });

  test("is in a Community server's language, and before that in the one that a manager chose", async () => {
    const [alice, bob, carol, dave] = speaking('fr', 'ko', 'ko', 'ko');
    rig().discord.world.serverOf(alice.channel).locale = 'ja';
    expect(textOf(await bob.command('davinci new'))).toContain(lobbyIn('ja'));
    await choose(alice, 'server', 'de');
    expect(textOf(await carol.command('davinci new'))).toContain(lobbyIn('de'));
    expect(textOf(await carol.command('help'))).toContain(helpIn('ko'));
    await choose(alice, 'server', 'auto');
    expect(textOf(await dave.command('davinci new'))).toContain(lobbyIn('ja'));
  });

  test('that was stored without a language stays English', async () => {
    const [alice, bob] = speaking('ko', 'ko');
    const lobby = await alice.command('davinci new');
    await rig().bot.app.tables.amend(await tableOf(rig(), alice, lobby), ({ language, ...older }) => older);
    expect(textOf(await bob.press(lobby, action('join')))).toContain(lobbyIn('en'));
  });

  test("of the daily code follows the server's choice", async () => {
    const [alice] = speaking('es-419');
    await turnPostOn(alice);
    await postWith(alice, codeWords({ language: 'es' }, 'post.noStreak'));
    await choose(alice, 'server', 'zh-TW');
    await postWith(alice, codeWords({ language: 'zh-TW' }, 'post.noStreak'));
  });

  test.each(['{{count}}', '$t(buttons.back)', '{{name}} $& {{x'])('shows the name %s as text', async (name) => {
    for (const locale of ['en-US', 'ko', 'de']) {
      const [host] = rig().company(name);
      host.member.locale = locale;
      for (const command of ['davinci new', 'mastermind race', 'stats'])
        expect(textOf(await host.command(command)).replaceAll('\\', '')).toContain(name);
    }
  });
});

test.each([
  ['ko', 'bulls-and-cows', '**2S 2B**'],
  ['ja', 'bulls-and-cows', '**2H 2B**'],
  ['zh-TW', 'bulls-and-cows', '**2A2B**'],
  ['zh-CN', 'number-baseball', '**1A2B**'],
  ['de', 'number-baseball', '**1S 2B**'],
  ['de', 'bulls-and-cows', '🔳2 ⚪2'],
])('a client in %s reads replies on %s as %s, and the solver as they were typed', async (locale, board, reply) => {
  const [alice] = speaking(locale);
  const game = await alice.command('mastermind play', { mode: 'i-guess', private: true, board });
  const [first, second, ...rest] = await secretOf(rig(), alice, game);
  expect(textOf(await alice.command('mastermind guess', { code: digits([second, first, ...rest]) }))).toContain(reply);
  expect(textOf(await alice.command('mastermind solve', { rows: '1234 1B2C' }))).toContain('**1B 2C**');
});

test('a word for two colours of the board means what it does to the member, or else is asked about', async () => {
  const guessed = async (locale: string) => {
    const [alice] = speaking(locale);
    const game = await alice.command('mastermind play', { mode: 'i-guess', private: true });
    const answer = await alice.command('mastermind guess', { code: '青 red 초록 jaune lila' });
    const [row] = (await tableOf(rig(), alice, game)).state.rounds[0].rows;
    return row ? digits(row.guess) : textOf(answer);
  };
  expect(await guessed('ja')).toBe('13245');
  expect(await guessed('zh-CN')).toBe('93245');
  expect(await guessed('en-US')).toContain('“青” could be blue or cyan on this board');
});

test('every description and choice of a command is in each language, and no name is', () => {
  const [{ member, channel }] = rig().company();
  const commands = commandsFor(rig().discord.world, member, channel);
  const partsOf = (part) => [part, ...(part.options ?? []).flatMap(partsOf)];
  const english = commands.flatMap(partsOf);
  for (const locale of ['ko', 'ja', 'zh-TW', 'zh-CN', 'es-ES', 'es-419', 'pt-BR', 'fr', 'de']) {
    const parts = commands.flatMap((command) => partsOf(inLocale(command, locale)));
    expect(parts.filter(({ description }, index) => description === english[index].description)).toEqual([]);
    expect(english.flatMap(({ choices = [] }) => choices).filter((it) => !it.name_localizations[locale])).toEqual([]);
  }
  expect(english.filter((part) => part.name_localizations)).toEqual([]);
});

import { expect, test } from 'vitest';
import { catalog } from '../../src/kit/translator.js';
import { textOf } from '../support/member.js';
import { labelsOf, useRig } from '../support/play.js';

const rig = useRig();

const NAMES_COMMAND = /(^|[\s`(<])\/[a-z]|\{\{command\}\}/;

/** Shown only in answer to a command, on the page of commands, or where the bot is a member and so everybody has them. */
const FOR_MEMBERS_WITH_COMMANDS = [
  'refusals.no-game-here',
  'refusals.draw-first',
  'refusals.puzzle-by-buttons',
  'help.duringGame',
  'help.anyTime',
  'failures.threadLocked',
  'failures.noAccess',
  'failures.ownBoard',
  'post.weekRest',
  'schedule.zone',
];

const flat = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix + key}.`),
  );

test('in every language, a message that names a command has a form `WithoutCommands` that names none', () => {
  const lacking = [...catalog].flatMap(([language, files]) =>
    [...files.values()].flatMap((file) => {
      const messages = new Map(flat(file));
      return [...messages].flatMap(([key, text]) => {
        const [, stem, plural = ''] = key.match(/^(.*?)(_[a-z]+)?$/);
        const other = messages.get(`${stem}WithoutCommands${plural}`) ?? text;
        return NAMES_COMMAND.test(other) && !FOR_MEMBERS_WITH_COMMANDS.includes(stem) ? [`${language} ${key}`] : [];
      });
    }),
  );
  expect(lacking).toEqual([]);
});

test('in a chat, a member without the application reads of no command, and its owner does', async () => {
  const [alice, bob] = rig().friends();
  const lobby = await alice.command('davinci new');
  expect(textOf(lobby)).toContain('**Menu**');

  const pages = [lobby];
  const ids = ['help', 'help:commands', 'help:mastermind:1', 'help:davinci:2', 'stats', 'leaderboard', 'games'];
  for (const id of [...ids, 'settings:show', 'privacy:show', 'start:mastermind:daily'])
    pages.push(await bob.forge(lobby, id));
  const othersGame = await alice.command('mastermind play', { mode: 'i-guess' });
  await bob.press(othersGame, 'Submit');
  await bob.waitFor('You have no seat at this table. **Menu**');
  expect(pages.map(textOf).filter((text) => NAMES_COMMAND.test(text))).toEqual([]);

  const overview = await bob.press(await bob.open(lobby, 'Menu'), 'New game');
  expect(labelsOf(overview)).not.toContain('Commands');
  expect(textOf(await bob.press(overview, 'Play friends'))).toContain('Open a table');
  expect(textOf(await alice.forge(lobby, 'settings:show'))).toContain('`/board text:True`');
});

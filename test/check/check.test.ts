import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { checkPolicies } from '../../src/check/application.js';
import { checkTimeZones } from '../../src/check/time-zones.js';
import { inviteLink } from '../../src/discord/permissions.js';
import { readSettings } from '../../src/host/settings.js';
import type { Message } from '../../src/playground/discord/index.js';
import { openStore } from '../../src/store/open.js';
import { at } from '../../src/util/lists.js';
import { check } from '../../src/wiring/check.js';
import { Game } from '../support/game.js';
import { textOf } from '../support/member.js';
import { hasRedis, startRedis } from '../support/redis.js';
import { useStage } from '../support/stage.js';

const stage = useStage();
const INVITE = new URL(inviteLink('1')).searchParams;

function installs(scopes: string[], permissions: string | null) {
  return { integration_types_config: { 0: { oauth2_install_params: { scopes, permissions } }, 1: {} } };
}

function setPortal(settings: object) {
  Object.assign(stage.discord.world.application, settings);
}

beforeEach(() =>
  setPortal({
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    custom_install_url: undefined,
    privacy_policy_url: 'https://example.com/privacy',
    terms_of_service_url: 'https://example.com/terms',
    install_params: undefined,
    ...installs(['bot', 'applications.commands'], INVITE.get('permissions')),
  }),
);

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker check #'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Checks the running bot's own store and application, unless `env` says otherwise. */
async function run(env = {}, channel?: string) {
  const { token, apiUrl } = stage.discord;
  const own = { DISCORD_TOKEN: token, STORE_URL: `sqlite:${stage.rig.storeFile}` };
  const settings = readSettings({ ...own, ...env, DISCORD_API_URL: apiUrl }, newFolder());
  const lines: string[] = [];
  const failure = await check(settings, channel, (line) => lines.push(line)).catch((error) => error.message);
  expect(lines.join()).not.toContain(token);
  // The rules of time zones are those of the Node that runs the tests.
  const findings = lines.filter((line) => !/^(ok|note +Time zones)/.test(line));
  return { lines, failure, findings };
}

test('beside a running bot it finds all well, and only reads', async () => {
  const game = await Game.solo(stage);
  const { counters } = stage.discord;
  const changes = () => Object.entries(counters.byRoute).filter(([route]) => !route.startsWith('GET'));
  const [before, connections] = [changes(), counters.connections];
  const { lines, failure } = await run();
  expect(lines.map((line) => /^(?:ok|note(?= +Time zones)) +([^:]+)/.exec(line)?.[1] ?? line).join()).toBe(
    'Settings,Store,Time zones,Token,Interactions Endpoint,Install Link,User Install,Policies,Commands,Emoji',
  );
  expect(failure).toBeUndefined();
  expect([changes(), counters.connections]).toEqual([before, connections]);
  await game.move();
  expect(await game.trail()).toHaveLength(1);
});

test.for([
  [{ interactions_endpoint_url: 'https://example.com' }, /^FAULT.*empty Interactions Endpoint URL/],
  [installs(['applications.commands'], '0'), /^FAULT.*lacks the scope bot, View Channel.*Default Install Settings/],
  [installs(['bot'], '3072'), /^FAULT.*lacks .*Create Public Threads/],
  [{ integration_types_config: { 1: {} } }, /^FAULT.*turn Guild Install on/],
  [{ bot_require_code_grant: true }, /^FAULT.*Code Grant off/],
  [{ custom_install_url: 'https://discord.com/oauth2/authorize?scope=applications.commands' }, /^FAULT.*Custom URL/],
  [{ custom_install_url: 'https://example.com' }, /^note.*a page of your own/],
  [{ privacy_policy_url: null }, /^note +Policies: There is no privacy policy.*as Privacy Policy URL\.$/],
  [{ terms_of_service_url: '' }, /^note +Policies: There are no terms.*Terms of Service URL\.$/],
] as const)('the portal setting %j gets its remedy', async ([settings, words]) => {
  setPortal(settings);
  const { findings, failure } = await run();
  expect(findings).toEqual([expect.stringMatching(words)]);
  expect(failure).toBe(at(findings, 0).startsWith('FAULT') ? 'Found 1 fault.' : undefined);
});

test('User Install that was turned off is a note, and the commands then need a restart', async () => {
  setPortal({ integration_types_config: { 0: {} } });
  expect((await run()).findings).toEqual([
    expect.stringMatching(/^note +User Install.*turn it on/),
    expect.stringMatching(/^FAULT +Commands/),
  ]);
});

test.for([
  installs(['bot'], '8'),
  { custom_install_url: inviteLink('1') },
  { bot_public: false, ...installs(['applications.commands'], '0') },
])('the portal setting %j is fine', async (settings) => {
  setPortal(settings);
  expect((await run()).findings).toEqual([]);
});

test.for([
  [{ DISCORD_TOKEN: '' }, /Token: DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'not.the.token' }, /Token: Discord refused DISCORD_TOKEN/],
] as const)('the setting %j is a fault', async ([env, words]) => {
  expect(await run(env)).toMatchObject({ findings: [expect.stringMatching(words)], failure: 'Found 1 fault.' });
});

test('a DISCORD_GUILD_ID that is no server of the bot is a fault, beside a note on User Install', async () => {
  expect(await run({ DISCORD_GUILD_ID: '123' })).toMatchObject({
    findings: [
      expect.stringMatching(/^note +User Install: It does not apply/),
      expect.stringMatching(/^FAULT +Commands: .*Missing Access.*Check DISCORD_GUILD_ID/),
    ],
    failure: 'Found 1 fault.',
  });
});

test('a Discord that is down is a fault, and is not waited for', async () => {
  stage.faults.fail(/^GET/, { times: 2, status: 503 });
  expect((await run()).findings).toEqual([expect.stringMatching(/^FAULT +Token: Cannot ask/)]);
});

test.for([
  ['for a day', (faults) => faults.blockAddress({ seconds: 86_400 }), /blocked .* for another 24 hours.*shared host/],
  ['for a time that is not named', (faults) => faults.blockAddress(), /blocked .* does not say for how long/],
  ['at Cloudflare', (faults) => faults.blockAtCloudflare(), /Cloudflare.*VPN or proxy/],
  [
    'under the name of the global limit',
    (faults) => faults.rateLimit(/./, { seconds: 3600, global: true }),
    /blocked .* for another 60 minutes/,
  ],
] as const)('an address that is blocked %s is a fault after one request', async ([, block, words]) => {
  block(stage.faults);
  const before = stage.discord.counters.requests;
  const { findings, failure } = await run();
  expect(findings).toEqual([expect.stringMatching(/^FAULT +Address: /)]);
  expect(at(findings, 0)).toMatch(words);
  expect([failure, stage.discord.counters.requests - before]).toEqual(['Found 1 fault.', 1]);
});

test('a block that begins during the check is its only fault, and a long rate limit is not waited for', async () => {
  stage.faults.fail(/commands$/, { status: 429 });
  expect((await run()).findings).toEqual([expect.stringMatching(/^FAULT +Address/)]);
  stage.faults.rateLimit(/@me$/, { seconds: 600 });
  expect((await run()).findings).toEqual([expect.stringMatching(/^FAULT +Token: .*rate limit .* 601 s/)]);
});

test('an application without an owner is a note, since members cannot reach its host', () => {
  const urls = { privacy_policy_url: 'https://example.com/a', terms_of_service_url: 'https://example.com/b' };
  expect(checkPolicies({ id: '1', name: 'Bot', ...urls })).toEqual({
    level: 'note',
    text: expect.stringMatching(/^Discord names no owner/),
  });
});

test.for([
  ['2025c', '2026-12-31', 'note', /2025c.*British Columbia.*maintained Node/],
  ['2026b', '2026-12-31', 'note', /Alberta/],
  ['2026c', '2027-12-31', 'ok', /2026c/],
  ['2026c', '2028-01-01', 'note', /maintained Node/],
  [undefined, '2026-12-31', 'note', /does not say/],
] as const)('the time-zone rules of %s on %s are marked %s', ([release, day, level, words]) => {
  expect(checkTimeZones(release, new Date(day))).toEqual({ level, text: expect.stringMatching(words) });
});

test('it makes no store, changes none, and names one that is damaged', async () => {
  const folder = newFolder();
  const file = join(folder, 'bot.sqlite');
  const storeLine = async (path = file) => at((await run({ STORE_URL: `sqlite:${path}` })).lines, 1);
  expect(await storeLine(join(folder, 'data/bot.sqlite'))).toMatch(/^note.*will be made/);
  expect(readdirSync(folder)).toEqual([]);

  await (await openStore(`sqlite:${file}`)).close();
  const before = [readdirSync(folder), readFileSync(file)];
  expect(await storeLine()).toMatch(/^ok.*Records: 0/);
  expect([readdirSync(folder), readFileSync(file)]).toEqual(before);

  const other = join(folder, 'other.sqlite');
  writeFileSync(other, 'Not a database. '.repeat(100));
  expect(await storeLine(other)).toMatch(/^FAULT.*not a database/);
  writeFileSync(other, '');
  expect(await storeLine(other)).toMatch(/^FAULT.*zero bytes/);
  expect(await storeLine(join(other, 'bot.sqlite'))).toMatch(/^FAULT.*is not a folder/);
});

test.skipIf(!hasRedis)('Redis is only read, and a wrong password or a policy that evicts is a fault', async () => {
  const redis = await startRedis({ password: 'hunter2' });
  onTestFinished(() => redis.close());
  expect((await run({ STORE_URL: redis.url })).findings).toEqual([]);
  expect(String(await redis.command('INFO', 'commandstats'))).not.toMatch(/cmdstat_(eval|set|del|hset)/);
  const { findings } = await run({ STORE_URL: redis.url.replace('hunter2', 'hunter3') });
  expect(findings).toEqual([expect.stringMatching(/^FAULT +Store: Cannot use redis:[^@]*WRONGPASS/)]);
  await redis.command('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
  expect((await run({ STORE_URL: redis.url })).findings).toEqual([expect.stringMatching(/^FAULT.*noeviction/)]);
});

test('with a channel it posts the largest screens, gives Discord’s words for one that is refused, and leaves nothing', async () => {
  const { channel, server } = stage.discord.addServer('Check');
  server.blocked = 'No code fits';
  const posted: Message[] = [];
  onTestFinished(stage.discord.onMessage((message) => posted.push(message)));
  const { lines, findings } = await run({ DISCORD_RATE_LIMIT: '1000' }, channel.id);
  expect(findings).toEqual([expect.stringMatching(/^FAULT +Mastermind contradiction: .*automatic moderation.*200000/)]);
  expect(lines.length).toBeGreaterThan(25);
  const ofBothGames = ['Mastermind', 'Da Vinci'].flatMap((game) =>
    ['solver', 'puzzle', 'explanation'].map((screen) => `${game} ${screen}`),
  );
  for (const kind of [...ofBothGames, 'Race results', 'Daily post', 'Da Vinci pairs board', 'Event card'])
    expect(lines).toContainEqual(expect.stringMatching(`^ok +${kind}: Accepted`));
  expect(Math.max(...posted.map((message) => textOf(message).length))).toBeGreaterThan(3000);
  expect(posted.flatMap(({ pinged }) => pinged)).toEqual([]);
  expect(stage.discord.world.messagesIn(channel.id)).toEqual([]);
});

test('a channel that the bot cannot post in gets one line, and an id that is none is refused', async () => {
  expect((await run({}, '123')).findings).toEqual([expect.stringMatching(/^FAULT +Channel: .*Unknown Channel/)]);
  expect(await run({}, '#general')).toMatchObject({ lines: [], failure: expect.stringMatching(/Copy Channel ID/) });
});

test('commands that differ and emoji that are missing are named', async () => {
  const { commands, emoji } = stage.discord.world;
  const all = commands.get('global') ?? [];
  const named = (name: string) => all.find((it) => it.name === name) ?? expect.unreachable();
  named('help').options?.push({ type: 3, name: 'old', description: 'An option that has gone' });
  named('hint').default_member_permissions = '8';
  all.splice(all.indexOf(named('leave')), 1, { id: '1', name: 'old', description: 'A command that has gone' });
  emoji.delete(at([...emoji.keys()], 0));
  expect((await run()).findings).toEqual([
    expect.stringMatching(/^FAULT +Commands: Missing or out of date: \/hint \/leave \/help \/old\./),
    expect.stringMatching(new RegExp(`^note +Emoji: ${emoji.size} of ${emoji.size + 1} `)),
  ]);
});

import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLog } from '../../src/host/log.js';

function capture(storeUrl = 'redis://:pass%22w0rd@localhost') {
  const lines: string[] = [];
  const log = createLog(
    { logLevel: 'info', token: 'the.t0ken', storeUrl, storeKey: 'the\\k3y' },
    { write: (line) => lines.push(line) },
  );
  return { log, lines, entries: () => lines.map((line) => JSON.parse(line)) };
}

test('writes JSON lines from the set level up', () => {
  const { log, entries } = capture();
  log.debug('unseen');
  log.child({ table: '7' }).info('Opened');
  expect(entries()).toMatchObject([{ level: 'info', msg: 'Opened', table: '7', time: expect.stringMatching(/Z$/) }]);
});

test('drops the request that discord.js hangs on an error', () => {
  const { log, lines, entries } = capture();
  const url = 'https://discord.com/api/v10/webhooks/1/aW50ZXJhY3Rpb24/messages/@original';
  const body = { body: { content: 'Your tiles' } };
  const err = new DiscordAPIError({ code: 10015, message: 'Unknown Webhook' }, 10015, 404, 'PATCH', url, body);
  log.error({ err }, 'Edit failed');
  log.error(err);
  log.error({ err: new Error('Wrapped', { cause: err }) });
  log.error({ err: `No answer from ${url}` });
  expect(entries()[0].err).toEqual({
    type: 'DiscordAPIError',
    message: 'Unknown Webhook',
    code: 10015,
    status: 404,
    stack: expect.stringContaining('log.test.ts'),
  });
  expect(lines).toHaveLength(4);
  expect(lines.join('')).not.toMatch(/Your tiles|aW50ZXJhY3Rpb24/);
});

test("hides the token, the store's key and its password wherever they stand", () => {
  const { log, lines, entries } = capture();
  log.child({ as: 'Bot the.t0ken' }).warn({ deep: [{ password: 'pass"w0rd' }] }, 'Sent pass%22w0rd');
  log.error(new Error('Cannot reach redis://ada:another-w0rd@localhost with the.t0ken or the\\k3y'));
  expect(lines.join('')).not.toMatch(/t0ken|w0rd|k3y/);
  expect(entries()[0]).toMatchObject({ as: 'Bot [hidden]', deep: [{ password: '[hidden]' }], msg: 'Sent [hidden]' });
});

test('stays JSON when the password is a number', () => {
  const { log, entries } = capture('redis://:1234@localhost');
  log.info({ tables: 1234 }, 'Tried 1234');
  expect(entries()).toMatchObject([{ tables: 1234, msg: 'Tried [hidden]' }]);
});

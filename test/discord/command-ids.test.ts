import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withCommandMentions } from '../../src/discord/command-mentions.js';
import { awaitCommandIds } from '../../src/discord/registration.js';

test('a process that does not register asks until the ids of all commands are there', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [board, games] = [
    { name: 'board', id: '1' },
    { name: 'games', id: '2' },
  ];
  const rest = { get: vi.fn().mockResolvedValueOnce([board]).mockResolvedValue([board, games]) };
  const wanted = { application: '9', guild: undefined, commands: [board, games] };
  const ids = new Map();
  const text = () => withCommandMentions('`/board` `/games` `/board text:True`', ids);

  await awaitCommandIds(rest, wanted, ids, pino({ level: 'silent' }), new AbortController().signal);
  expect(text()).toBe('</board:1> `/games` `/board text:True`');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(text()).toBe('</board:1> </games:2> `/board text:True`');
  expect(rest.get).toHaveBeenCalledTimes(2);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { KeyvStore } from '../../src/store/keyv-store.js';
import { openSqlite } from '../../src/store/sqlite/driver.js';
import { put } from '../../src/store/store.js';
import { eventually, sqlitePlace } from './fixtures.js';
import { counter } from './kinds.js';

test('gives up on a stalled disk within 2 s, and reads nothing until the commit has its outcome', async () => {
  const driver = await openSqlite({ path: (await sqlitePlace()).path });
  const store = new KeyvStore(driver);
  onTestFinished(() => store.close());
  const commit = driver.commit.bind(driver);
  let resume = () => {};
  driver.commit = (writes) =>
    new Promise((resolve) => {
      resume = () => resolve(commit(writes));
    });

  vi.useFakeTimers();
  const failure = store.commit([put(counter, 'a', 1, 0)]).catch((error) => error);
  await vi.advanceTimersByTimeAsync(2000);
  vi.useRealTimers();
  expect(await failure).toBeInstanceOf(StoreUnavailableError);
  await expect(store.load(counter, 'a')).rejects.toThrow('it is not answering');

  resume();
  expect(await eventually(() => store.load(counter, 'a'))).toEqual({ value: 1, revision: 1 });
});

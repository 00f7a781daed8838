import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { put } from '../../src/store/store.js';
import { eventually, open, redisPlace, shards, sqlitePlace, startWriter } from '../store/fixtures.js';
import { counter, together } from '../store/kinds.js';
import { hasRedis } from '../support/redis.js';

const pastTheTermMs = 12_000;

test('SQLite keeps every confirmed commit whole through 20 kills', async () => {
  const { url } = await sqlitePlace();
  for (let round = 0; round < 20; round++) {
    const writer = startWriter(url);
    await eventually(() => expect(writer.confirmed()).toBeGreaterThan(0));
    await sleep(round * 7);
    await writer.kill();
    const store = await open(url);
    const [first, ...rest] = await Promise.all(together.map((id) => store.load(counter, id)));
    expect([writer.confirmed(), writer.confirmed() + 1]).toContain(first?.value);
    expect(rest).toEqual([first, first]);
    await store.close();
  }
});

describe.skipIf(!hasRedis)('Redis', () => {
  test('a standby waits while the holder lives, and takes over when it is killed', async () => {
    const { url } = await redisPlace();
    const writer = startWriter(url);
    await eventually(() => expect(writer.confirmed()).toBeGreaterThan(0));
    const standby = await open(url);
    const lease = standby.lease(shards());
    expect(await Promise.race([lease, sleep(pastTheTermMs, 'waiting')])).toBe('waiting');

    await writer.kill();
    expect(await Promise.race([lease, sleep(15_000, 'waiting')])).not.toBe('waiting');
    const [first, ...rest] = await Promise.all(together.map((id) => standby.load(counter, id)));
    expect([writer.confirmed(), writer.confirmed() + 1]).toContain(first?.value);
    expect(rest).toEqual([first, first]);
  });

  test('a holder that wakes after a takeover writes nothing, though its successor has left', async () => {
    const { url } = await redisPlace();
    const writer = startWriter(url);
    await eventually(() => expect(writer.confirmed()).toBeGreaterThan(0));
    writer.child.kill('SIGSTOP');
    const successor = await open(url);
    await (await successor.lease(shards())).release();
    const before = await successor.load(counter, 'a');

    writer.child.kill('SIGCONT');
    await eventually(() => expect(writer.lines).toContain('lost'));
    await eventually(() => expect(writer.lines.at(-1)).toContain('does not hold its shards'));
    expect(await successor.load(counter, 'a')).toEqual(before);
  });

  test('an outage longer than the lease does not end its holder', async () => {
    const redis = await redisPlace();
    const store = await open(redis.url);
    const request = shards();
    await store.lease(request);
    await redis.stop();
    await sleep(pastTheTermMs);
    await redis.start();
    await eventually(() => store.commit([put(counter, 'a', 1)]));
    expect(request.onLost).not.toHaveBeenCalled();
  });

  test('a commit that the network delivers after a later load is refused', async () => {
    const redis = await redisPlace();
    const routes: { near: Socket; far: Socket }[] = [];
    const network = createServer((near) => {
      const far = connect(redis.port, '127.0.0.1');
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
      routes.push({ near, far });
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void network.close());
    await once(network, 'listening');
    const store = await open(`redis://127.0.0.1:${(network.address() as AddressInfo).port}`);
    await store.lease(shards());

    const [{ near, far }] = routes;
    const held: Buffer[] = [];
    near.unpipe(far);
    far.unpipe(near);
    near.on('data', (data) => held.push(data)).resume();
    await expect(store.commit([put(counter, 'a', 1, 0)])).rejects.toThrow(StoreUnavailableError);
    expect(await eventually(() => store.load(counter, 'a'))).toBeUndefined();

    const answer = once(far.resume(), 'data');
    far.write(Buffer.concat(held));
    expect(String(await answer)).toContain('fenced');
    expect(await store.load(counter, 'a')).toBeUndefined();
  });
});

import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import { promisify } from 'node:util';
import { createClient } from '@keyv/redis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportStore, importStore } from '../../src/host/backup.js';
import { openArchive, openStore } from '../../src/store/open.js';
import { drop, put } from '../../src/store/store.js';
import { packageRoot } from '../../src/util/assets.js';
import { eventually, open, redisPlace, shards, tempFolder } from '../store/fixtures.js';
import { counter } from '../store/kinds.js';
import { freePort, hasRedis } from '../support/redis.js';

const docs = readFileSync(join(packageRoot, 'docs/storage.md'), 'utf8');

function makeCertificate() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(tempFolder(), name));
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  const args = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject];
  execFileSync('openssl', args, { stdio: 'ignore' });
  return { key, cert };
}

/** In a process of its own, since Node reads the certificates to trust at its start. */
function exportTrusting(cert: string, url: string) {
  const env = { STORE_URL: url, NODE_EXTRA_CA_CERTS: cert };
  const args = ['--import', 'tsx', 'src/main.ts', 'export'];
  return promisify(execFile)(process.execPath, args, { cwd: packageRoot, env });
}

describe.skipIf(!hasRedis)('Redis', () => {
  test('after a fail-over the store leaves the demoted primary and goes on with the new one', async () => {
    const [old, next] = await Promise.all([redisPlace(), redisPlace()]);
    await old.command('CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
    await next.command('REPLICAOF', '127.0.0.1', String(old.port));
    let primary = old;
    const address = createServer((near) => {
      const far = connect(primary.port, '127.0.0.1');
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void address.close());
    await once(address, 'listening');
    const [warn, request] = [vi.fn(), shards()];
    const store = await open(`redis://127.0.0.1:${(address.address() as AddressInfo).port}`, warn);
    await store.lease(request);
    await store.commit([put(counter, 'a', 1, 0)]);
    await eventually(async () => expect(await next.peek('counter:a')).not.toBeNull());

    await next.command('REPLICAOF', 'NO', 'ONE');
    await old.command('REPLICAOF', '127.0.0.1', String(next.port));
    // The address follows late.
    for (const _ of [1, 2]) await expect(store.commit([put(counter, 'a', 2, 1)])).rejects.toThrow('READONLY');
    primary = next;
    await eventually(() => store.commit([put(counter, 'a', 2, 1)]));
    expect(await next.peek('counter:a')).toContain('"value":2');
    expect([warn.mock.calls, request.onLost.mock.calls]).toEqual([[], []]);
  });

  test('a call just after the server has closed an idle connection succeeds', async () => {
    const redis = await redisPlace({ config: { timeout: 1 } });
    const store = await open(redis.url);
    await store.lease(shards());
    for (let value = 1; value <= 3; value++) {
      const clients = async () => String(await redis.command('CLIENT', 'LIST')).match(/^id=\d+(?=.*cmd=eval)/m)?.[0];
      const before = await clients();
      while ((await clients()) === before) await sleep(5);
      expect(await store.update(counter, 'a', (old = 0) => old + 1)).toBe(value);
    }
  });

  test('every script declares each key that it touches', async () => {
    const redis = await redisPlace();
    const monitor = await createClient({ url: redis.url }).connect();
    monitor.on('error', () => {});
    const lines: string[] = [];
    await monitor.monitor((line) => lines.push(line));

    await redis.command('HSET', 'codebreaker:leases', 'crashed', '1 0 1 0');
    const store = await open(redis.url);
    await store.lease(shards());
    expect(await redis.command('EXISTS', 'codebreaker:ousted:crashed')).toBe(1);
    await store.commit([put(counter, 'a', 1), put(counter, 'b', 1)]);
    const archive = await openArchive(redis.url);
    for await (const _ of archive.snapshot()) await store.commit([put(counter, 'a', 2), drop(counter, 'b')]);
    await Promise.all([archive.close(), store.close()]);
    const file = join(tempFolder(), 'backup.jsonl');
    await exportStore(redis.url, file);
    await redis.command('SET', 'codebreaker:importing', '1');
    await importStore(redis.url, file);
    await redis.command('ECHO', 'the end');
    await eventually(() => expect(lines.at(-1)).toContain('the end'));
    monitor.destroy();

    let declared: string[] = [];
    const touched = lines.flatMap((line) => {
      const [command, ...args] = Array.from(line.matchAll(/"((?:[^"\\]|\\.)*)"/g), ([, word]) => word);
      if (command.startsWith('EVAL')) declared = args.slice(2, 2 + Number(args[1]));
      return / lua\] /.test(line) && args.length > 0 ? [{ key: args[0], declared }] : [];
    });
    expect(touched.length).toBeGreaterThan(30);
    expect(touched.filter(({ key, declared }) => !declared.includes(key)).map(({ key }) => key)).toEqual([]);
  });

  test('rediss:// sends a host name as the server name, and an address as none', async () => {
    const redis = await redisPlace();
    await (await open(redis.url)).commit([put(counter, 'a', 1)]);
    const { key, cert } = makeCertificate();
    const names: unknown[] = [];
    const router = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
      names.push(near.servername);
      const far = connect(redis.port, '127.0.0.1');
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void router.close());
    await once(router, 'listening');
    for (const host of ['localhost', '127.0.0.1']) {
      const { stderr } = await exportTrusting(cert, `rediss://${host}:${(router.address() as AddressInfo).port}`);
      expect(stderr).toBe('Exported 1 records.\n');
    }
    expect(names).toEqual(['localhost', false]);
  });

  test('a TLS port works, and a wrong scheme or an unknown certificate is named', async () => {
    const [{ key, cert }, port] = [makeCertificate(), await freePort()];
    const config = { 'tls-port': port, 'tls-key-file': key, 'tls-cert-file': cert, 'tls-auth-clients': 'no' };
    const redis = await redisPlace({ config });
    expect((await exportTrusting(cert, `rediss://localhost:${port}`)).stdout).toContain('"end":true');
    await expect(openStore(`redis://127.0.0.1:${port}`)).rejects.toThrow(/closed the connection.*rediss:\/\//);
    await expect(openStore(`rediss://127.0.0.1:${port}`)).rejects.toThrow(/self.signed.*NODE_EXTRA_CA_CERTS/);
    await expect(openStore(`rediss://127.0.0.1:${redis.port}`)).rejects.toThrow(/without TLS.*redis:\/\//);
  });

  test('a user who may not run a command that the bot needs is refused by its name', async () => {
    const redis = await redisPlace();
    const url = `redis://bot:s3cret@127.0.0.1:${redis.port}`;
    const allow = (...rules: string[]) => redis.command('ACL', 'SETUSER', 'bot', 'reset', 'on', '>s3cret', ...rules);
    for (const command of ['TIME', 'ZADD', 'DEL', 'HSET', 'EVAL']) {
      await allow('~*', '+@all', `-${command}`);
      await expect(openStore(url)).rejects.toThrow(new RegExp(`^Cannot open the store .*\\b${command}\\b`, 'i'));
    }
    await allow('~other:*', '+@all');
    await expect(openStore(url)).rejects.toThrow(/NOPERM.*key/);
    expect(await redis.command('DBSIZE')).toBe(0);

    await allow(...(/^ACL SETUSER \S+ on >\S+ (.*)$/m.exec(docs)?.[1].split(' ') ?? []));
    const store = await open(url);
    await store.lease(shards());
    await store.update(counter, 'a', () => 1);
    const file = join(tempFolder(), 'backup.jsonl');
    expect(await exportStore(url, file)).toBe(1);
    expect(await importStore(`${url}/1`, file)).toMatchObject({ records: 1 });
  });

  test('a policy that evicts gets one line, and a server that hides its policy none', async () => {
    const redis = await redisPlace();
    const warn = vi.fn();
    await open(redis.url, warn);
    await redis.command('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
    await open(redis.url, warn);
    await redis.command('ACL', 'SETUSER', 'default', '-info');
    await open(redis.url, warn);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/allkeys-lru.*noeviction/)]]);
  });

  test('a database that is flushed under its holder gets one line, and takes commits again', async () => {
    const redis = await redisPlace();
    const warn = vi.fn();
    const store = await open(redis.url, warn);
    await store.lease(shards());
    await redis.command('FLUSHDB');
    await eventually(() => Promise.all(['a', 'b'].map((id) => store.commit([put(counter, id, 1)]))));
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/has lost its data.*flushed.*import a backup/)]]);
  });
});

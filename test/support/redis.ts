import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
if (!hasRedis) process.stderr.write('redis-server is not installed, so the tests that need it are skipped.\n');

/** A real redis-server on loopback, which keeps its data across `stop` and `start` unless `persistent` is false. */
export async function startRedis({ password = '', persistent = true, config = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-redis-'));
  const port = await freePort();
  const url = `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  const settings = {
    bind: '127.0.0.1',
    port,
    dir: folder,
    save: '',
    appendonly: persistent ? 'yes' : 'no',
    appendfsync: 'always',
    requirepass: password,
    ...config,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let server: ChildProcess;
  const kill = () => server.kill('SIGKILL');

  async function start() {
    const child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
    server = child;
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (data) => {
        output += data;
        if (/ready to accept connections/i.test(output)) resolve();
      });
      child.on('exit', () => reject(new Error(`redis-server did not start:\n${output}`)));
    });
  }

  /** As in a crash. */
  async function stop() {
    if (kill()) await once(server, 'exit');
  }

  await start();
  process.once('exit', kill);
  return {
    url,
    port,
    start,
    stop,
    async restart() {
      await stop();
      await start();
    },
    freeze: () => void server.kill('SIGSTOP'),
    thaw: () => void server.kill('SIGCONT'),
    async command(...command: (string | Buffer)[]): Promise<unknown> {
      const client = await createClient({ url }).connect();
      return client.sendCommand(command).finally(() => client.destroy());
    },
    /** Ends the server and removes its data. */
    async close() {
      process.off('exit', kill);
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

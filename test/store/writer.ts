// A bot in small: takes the lease, raises some counters together for ever, and prints each value once it is confirmed.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '../../src/store/open.js';
import { put } from '../../src/store/store.js';
import { counter, note, together } from './kinds.js';

const say = (line: unknown) => writeSync(1, `${line}\n`);
const store = await openStore(process.argv[2], { key: process.argv[3] || undefined });
await store.lease({ shards: [0], shardCount: 1, onWait: say, onLost: () => say('lost') });

for (;;) {
  try {
    const revision = (await store.load(counter, together[0]))?.revision ?? 0;
    const raises = together.map((id) => put(counter, id, revision + 1, revision));
    await store.commit([...raises, put(note, `ballast:${revision % 50}`, `${revision} `.repeat(2000))]);
    say(revision + 1);
  } catch (error) {
    say(error);
    await sleep(20);
  }
}

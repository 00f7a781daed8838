import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { askApplication } from '../../src/discord/application.js';
import { Gateway } from '../../src/discord/gateway.js';
import { Rest } from '../../src/discord/rest.js';
import { startLocalDiscord } from '../../src/playground/discord/index.js';
import { waitFor } from './member.js';

/** The gateway alone, connected to a local Discord of its own. */
export async function connectGateway() {
  const discord = await startLocalDiscord({ rateLimits: false });
  const { token, apiUrl: api } = discord;
  const log = pino({ level: 'silent' });
  const stopper = new AbortController();
  const rest = new Rest({ api }).setToken(token);
  const ask = () => askApplication(rest, log, stopper.signal);
  const gateway = new Gateway({ shards: [0], shardCount: 1, token, information: await ask(), log });
  const recoveries: { servers: string[]; lostFor: number }[] = [];
  gateway.on('recovered', (affected, lostFor) =>
    recoveries.push({ servers: [...discord.world.servers.keys()].filter(affected), lostFor }),
  );
  let skipped = 0;
  const clocks = [performance, Date].map((clock) => {
    const now = clock.now.bind(clock);
    return vi.spyOn(clock, 'now').mockImplementation(() => now() + skipped);
  });
  onTestFinished(async () => {
    for (const clock of clocks) clock.mockRestore();
    stopper.abort();
    await gateway.close();
    await discord.close();
  });
  await gateway.connect(stopper.signal);
  await waitFor(() => gateway.reaches(discord.server.id));
  return {
    discord,
    gateway,
    ask,
    /** Moves both clocks on, but no timer. */
    skip: (milliseconds: number) => (skipped += milliseconds),
    /** The times that a server was said to have lost, in seconds, rounded down to tens. */
    losses: ({ id }: { id: string }) =>
      recoveries.filter(({ servers }) => servers.includes(id)).map(({ lostFor }) => 10 * Math.floor(lostFor / 10_000)),
  };
}

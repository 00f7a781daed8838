import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startLocalDiscord } from '../src/playground/discord/index.js';
import { event } from './load/event.js';
import { privacy, reviews } from './load/fairness.js';
import { race } from './load/race.js';
import { calls, limited, type Plan, restart, seat, speed, steady, stored } from './load/scenarios.js';
import { Venue } from './load/venue.js';

/** In the order in which they run: `stored` and `privacy` leave the store large, and `limited` leaves the rate limits on. */
const SCENARIOS = { steady, restart, reviews, stored, speed, calls, privacy, limited, race, event };
const MOST: Plan = { tables: 20_000, rate: 2000, seconds: 1800, times: 1000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tables: { type: 'string', default: '1000' },
    rate: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '20' },
    times: { type: 'string', default: '10' },
    profile: { type: 'string' },
  },
});

function quit(complaint: string): never {
  console.error(complaint);
  process.exit(1);
}

function given(name: keyof Plan): number {
  const value = Number(values[name]);
  const fits = Number.isInteger(value) && value >= 1 && value <= MOST[name];
  return fits ? value : quit(`--${name} takes a whole number from 1 to ${MOST[name]}.`);
}

const plan = { tables: given('tables'), rate: given('rate'), seconds: given('seconds'), times: given('times') };
const unknown = positionals.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) quit(`There is no scenario "${unknown}". Choose among ${Object.keys(SCENARIOS).join(', ')}.`);

// Leaving by `exit` ends the bot and removes its store.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
const profiling = values.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(values.profile)}`] : [];
const venue = new Venue(await startLocalDiscord({ rateLimits: false }), profiling);
const mixed = await seat(venue, plan);
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (positionals.length === 0 || positionals.includes(name)) await scenario({ venue, mixed, plan });
}
await venue.discord.close();

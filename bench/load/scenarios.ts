import { parseCustomId } from '../../src/kit/screen.js';
import { SECOND } from '../../src/util/time.js';
import { Crowd } from './crowd.js';
import { census, multiplyHistory } from './history.js';
import { conclude, measure, type Stretch, say, seconds, spread, throughput } from './measure.js';
import { count, percentile } from './observations.js';
import { PASTIMES, PEGS_ONLY, pressing } from './players.js';
import { eventually } from './program.js';
import type { Venue } from './venue.js';

export type Plan = { tables: number; rate: number; seconds: number; times: number };
/** `mixed` is the crowd that stays through all the scenarios. */
export type Setting = { venue: Venue; mixed: Crowd; plan: Plan };

const IN_FLIGHT = 16;
/** Presses that take a table into its game, and that get a new process compiled. */
const OPENING_PRESSES = 10;
const WARM_UP = 2000;
const MEASURED = 4000;

export async function seat(venue: Venue, plan: Plan): Promise<Crowd> {
  console.log(`\nSeating ${plan.tables} tables`);
  const mixed = new Crowd(venue, PASTIMES, plan.tables);
  // The first start uploads the emoji, which no later one does.
  await venue.startBot();
  await venue.stopBot();
  await start(venue);
  const opening = await measure(venue, () => mixed.pace.flatOut(IN_FLIGHT / 2, OPENING_PRESSES * plan.tables, 600));
  say('Opening moves', throughput(opening));
  await venue.quiet();
  await conclude(venue);
  return mixed;
}

export async function steady(setting: Setting): Promise<void> {
  console.log(`\n${setting.plan.rate} presses a second, rate limits off`);
  await openLoop(setting);
}

/** Presses begin as soon as the bot is ready, while it is still cold and checking every board. */
export async function restart({ venue, mixed, plan }: Setting): Promise<void> {
  console.log(`\n${plan.rate} presses a second from the moment of a start, rate limits off`);
  say('Store', await census(venue.storeUrl));
  const launched = performance.now();
  await venue.startBot();
  let answering = 0;
  const { observed, peakMb } = await measure(venue, async () => {
    const playing = mixed.pace.steadily(plan.rate, plan.seconds);
    await eventually(
      () => venue.observed.final.length,
      () => 'an answer',
    );
    answering = performance.now() - launched;
    await playing;
  });
  say('Launch to first answer', seconds(answering));
  say('Final answer', `${spread(observed.final)}, ${late(observed.final)}`);
  say('The bot', `peak RSS ${peakMb.toFixed(0)} MB`);
  await venue.quiet();
  await conclude(venue);
}

export async function stored(setting: Setting): Promise<void> {
  console.log(`\n${setting.plan.rate} presses a second, with ${setting.plan.times} times as much stored`);
  await multiplyHistory(setting.venue.storeUrl, setting.plan.times);
  await openLoop(setting);
}

export async function limited(setting: Setting): Promise<void> {
  console.log(`\n${setting.plan.rate} presses a second, rate limits on`);
  await setting.venue.turnRateLimitsOn();
  await openLoop(setting);
}

export async function speed({ venue, mixed, plan }: Setting): Promise<void> {
  console.log(`\nFlat out, ${IN_FLIGHT} presses in flight`);
  async function flatOut({ pace }: Crowd): Promise<Stretch> {
    await pace.flatOut(IN_FLIGHT, WARM_UP, 30);
    return measure(venue, () => pace.flatOut(IN_FLIGHT, MEASURED, plan.seconds));
  }

  for (const [name, crowd] of Object.entries({ 'The mix': mixed, Pegs: new Crowd(venue, [PEGS_ONLY], IN_FLIGHT) })) {
    await venue.startBot();
    await venue.quiet();
    const real = await flatOut(crowd);
    await venue.stopBot();
    const message = real.observed.typicalAnswer();
    const action = parseCustomId(/"custom_id":"([^"]+)"/.exec(message)?.[1] ?? '')[3] ?? '';
    const admirers = new Crowd(venue, [pressing(action)], IN_FLIGHT);
    await venue.startBareBot(message);
    const bare = await flatOut(admirers);
    await venue.stopBot();
    say(name, throughput(real));
    say(`Bare bot, ${Buffer.byteLength(message)} bytes`, throughput(bare));
    const [byRate, byCpu] = [real.perSecond / bare.perSecond, bare.cpuMs / real.cpuMs];
    say(
      'Share of the bare bot',
      `${byRate.toFixed(2)} by presses a second, ${byCpu.toFixed(2)} by presses a CPU second`,
    );
  }
  await conclude(venue);
}

/** One press at a time, so that as at a human pace no two moves share an edit. */
export async function calls({ venue }: Setting): Promise<void> {
  console.log('\nCalls that count against the global limit');
  await venue.startBot();
  await venue.quiet();
  const { counters } = venue.discord;
  for (const pastime of PASTIMES) {
    const before = counters.globalCalls;
    // With fewer tables, one member would ask for more hints in a minute than the throttle allows.
    const { pace } = new Crowd(venue, [pastime], 12);
    const { observed, presses } = await measure(venue, () => pace.flatOut(1, 800, 20));
    await venue.quiet();
    const made = counters.globalCalls - before;
    const each = `${(made && made / observed.turns).toFixed(2)} a turn, ${(made / presses).toFixed(2)} a press`;
    say(pastime.name, `${each} (${made} calls, ${observed.turns} turns)`);
  }
  await conclude(venue);
}

function late(times: readonly number[]): string {
  return `${times.filter((time) => time > 3 * SECOND).length} past 3 s`;
}

async function start(venue: Venue): Promise<void> {
  say('Store', await census(venue.storeUrl));
  const before = venue.channelCalls;
  const took = await venue.startBot();
  const { cpuMs, peakMb } = await venue.usage();
  say('Start-up', `${seconds(took)}, ${seconds(cpuMs)} of CPU, RSS ${peakMb.toFixed(0)} MB`);
  const redrawing = await venue.quiet();
  say('Channel calls after it', `${venue.channelCalls - before}, in ${seconds(redrawing)}`);
}

async function openLoop({ venue, mixed, plan }: Setting): Promise<void> {
  await start(venue);
  await mixed.pace.steadily(plan.rate, 5);
  const { counters } = venue.discord;
  const before = { ...counters };
  let skipped = 0;
  const { observed, presses, perSecond, cpuMs, peakMb } = await measure(venue, async () => {
    skipped = await mixed.pace.steadily(plan.rate, plan.seconds);
  });
  const callRate = ((counters.globalCalls - before.globalCalls) * perSecond) / presses;
  await venue.quiet();
  if (mixed.behind > 0) count(observed.errors, `${mixed.behind} boards never showed a move`);

  const slowest = [...observed.finalByAction]
    .map(([action, times]) => ({ action, times, p99: percentile(times, 0.99) }))
    .sort((a, b) => b.p99 - a.p99);
  say('Presses', `${presses}, ${perSecond.toFixed(0)} a second, ${skipped} skipped for want of a ready table`);
  say('First answer', `${spread(observed.first)}, ${late(observed.first)}`);
  say('Final answer', `${spread(observed.final)}, ${late(observed.final)}`);
  for (const { action, times } of slowest.slice(0, 3)) say(`  ${action} (${times.length})`, spread(times));
  say('Of that, the driver was late', spread(observed.sent));
  say('Press to public board', spread(observed.board));
  say("Press to next player's ping", spread(observed.ping));
  say('Global calls', `${callRate.toFixed(1)} a second, ${counters.refusals - before.refusals} refused`);
  say('The bot', `${cpuMs.toFixed(2)} ms of CPU a press, peak RSS ${peakMb.toFixed(0)} MB`);
  await conclude(venue);
}

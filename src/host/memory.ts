import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

// On a machine with memory to spare, V8 would let the process grow to twice what it needs. These settings are made here
// and not on the command line, which a hosting panel may not let its customers change.

/** The space for new objects, of which there are two. Node 24 would allow each 64 MB, for little gain in speed. */
const LARGEST_NEW_SPACE = 8e6;

/** Call it before the bot's modules are loaded. */
export function collectGarbageEarly(): void {
  // V8 would let each thread's heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  // The bots' searches look long-lived to V8, which would put them straight into the heap that is slow to collect.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Loading the modules would grow the space for new objects past the limit before the limit could be checked.
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** A running process cannot set that limit, so after each collection it decides whether the space may double. */
export function limitNewSpace(): void {
  let factor = 1;
  new PerformanceObserver(() => {
    const space = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    const wanted = space && space.space_used_size + space.space_available_size < LARGEST_NEW_SPACE ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    factor = wanted;
  }).observe({ type: 'gc' });
}

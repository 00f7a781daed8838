// Loaded into a measured process, to tell its parent what it has used. JavaScript, since a loader would be measured too.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  // Sampled, because on Linux the kernel's own peak starts at the size of the parent.
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 100).unref();
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMs: (user + system) / 1000, peakMb: sample() / 1e6, nowMb: process.memoryUsage.rss() / 1e6 });
  });
}

import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { importCompiled } from './test/support/precompile.js';

// Generous, because no test measures time: a limit only ends one that hangs.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The tests wait for disks and sockets a good deal, so every core gets a worker.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [importCompiled()],
        test: {
          ...limits,
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser', 'test/slow'],
          globalSetup: 'test/support/precompile.ts',
          // Node loads the compiled program itself.
          server: { deps: { external: [/\/\.cache\/quick-tests\//] } },
          // Loading the bot anew for each file would add half to the time. So these tests cannot use `vi.mock`.
          isolate: false,
          // One worker more fills the others' waits. Vitest needs a group of its own for that.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...limits, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      { test: { ...limits, name: 'slow', include: ['test/slow/**/*.test.ts'] } },
    ],
  },
});

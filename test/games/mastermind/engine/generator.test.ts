import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withCheckpoints } from '../../../../scripts/strategy/checkpoints.js';
import { generate } from '../../../../scripts/strategy/generate.js';
import runJob from '../../../../scripts/strategy/job.js';
import { board } from './helpers.js';

const silent = { advance() {}, finish() {} };
const inPlace = async (job) => runJob(job);
const SMALL = { rules: board(3, 5), depth: 5, stages: [{ effort: 'careful', openings: 2, seconds: 4 }] };

it('reports the codes that do not fit the depth', async () => {
  expect((await generate({ ...SMALL, depth: 3 }, inPlace, silent)).late).toBeGreaterThan(0);
});

it('goes on after a kill without redoing a job, even with a torn checkpoint', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'strategy-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const whole = vi.fn(inPlace);
  const expected = await generate(SMALL, whole, silent);

  let allowed = 10;
  const killed = withCheckpoints(folder, async (job) => {
    if (allowed-- <= 0) throw new Error('killed');
    return runJob(job);
  });
  await expect(generate(SMALL, killed, silent)).rejects.toThrow('killed');
  appendFileSync(join(folder, readdirSync(folder)[0]), '\n["torn');

  const resumed = vi.fn(inPlace);
  expect(await generate(SMALL, withCheckpoints(folder, resumed), silent)).toEqual(expected);
  expect(resumed).toHaveBeenCalledTimes(whole.mock.calls.length - 10);
});

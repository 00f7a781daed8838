import type { Job } from '../kit/jobs.js';

type Order = Pick<Job, 'file' | 'name'> & { input: never[] };

export function carryOut({ jobs }: { jobs: Record<string, Job> }, { name, input }: Order): unknown {
  const job = jobs[name];
  if (!job) throw new Error(`There is no job named ${name}`);
  return job.run(...input);
}

export default async function run(order: Order): Promise<unknown> {
  return carryOut(await import(order.file), order);
}

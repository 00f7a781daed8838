// libsql is synchronous: on the main thread, a slow disk would stop every timer and the gateway's heartbeat.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { reasonOf } from '../../util/host-error.js';
import type { Write } from '../store.js';
import type { Answer, NumberedRequest, Request, Result } from './messages.js';
import { Records } from './records.js';

type Commit = { id: number; writes: readonly Write[] };

const records = openRecords();

function openRecords(): Records {
  try {
    return new Records(workerData);
  } catch (error) {
    // libsql's own errors lose their message on the way to the main thread.
    throw new Error(reasonOf(error));
  }
}

function perform(request: Request): Result {
  if (request.type === 'get') return records.get(request.key);
  if (request.type === 'keys') return records.keys(request.prefix, request.limit);
  if (request.type === 'purge') return records.purge(request.fromPage);
  if (request.type === 'close') records.close();
  return undefined;
}

function answer({ id, request }: NumberedRequest): Answer {
  try {
    return { id, result: perform(request) };
  } catch (error) {
    return { id, failure: reasonOf(error) };
  }
}

function commitTogether(commits: Commit[]): Answer[] {
  try {
    const conflicts = records.commitAll(commits.map(({ writes }) => writes));
    return commits.map(({ id }, index) => ({ id, result: conflicts[index] }));
  } catch (error) {
    return commits.map(({ id }) => ({ id, failure: reasonOf(error) }));
  }
}

/** Takes every request that is waiting. A read need not wait for the disk, unless an earlier commit touches its key. */
function serve(port: MessagePort, first: NumberedRequest[]): void {
  const early: Answer[] = [];
  const commits: Commit[] = [];
  const late: NumberedRequest[] = [];
  const touched = new Set<string>();
  for (let requests: NumberedRequest[] | undefined = first; requests; requests = receiveMessageOnPort(port)?.message) {
    for (const numbered of requests) {
      const { id, request } = numbered;
      if (request.type === 'commit') {
        commits.push({ id, writes: request.writes });
        for (const { key } of request.writes) touched.add(key);
      } else if (request.type === 'get' && !touched.has(request.key)) early.push(answer(numbered));
      else late.push(numbered);
    }
    // A steady stream of reads must not put off the commits, or the answers, for ever.
    if (early.length + commits.length > 500) break;
  }
  if (early.length > 0) port.postMessage(early);
  if (commits.length > 0) port.postMessage(commitTogether(commits));
  if (late.length > 0) port.postMessage(late.map(answer));
}

const port = parentPort;
port?.on('message', (requests: NumberedRequest[]) => serve(port, requests));

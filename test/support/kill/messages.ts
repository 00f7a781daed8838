import { expect } from 'vitest';
import type { LocalDiscord } from '../../../src/playground/discord/index.js';
import { controlsOf, pingsIn } from '../game.js';
import { textOf } from '../member.js';
import { stepOf } from '../moves.js';
import type { Party } from './party.js';

/** Watches every message, public or private. Its checks compare them with the parties' tables as last audited. */
export function watchMessages(discord: LocalDiscord, parties: Party[]) {
  const highest = new Map<string, number>();
  pingsIn(discord);
  discord.onMessage((message) => {
    const { id, step } = controlsOf(message) ?? {};
    if (Number(step) > (highest.get(id) ?? 0)) highest.set(id, Number(step));
  });

  return {
    /** No message has shown a step that is not stored. Call it while no process runs. */
    checkSteps(): void {
      for (const [id, step] of highest) {
        const table = parties.find(({ followed }) => followed.has(id))?.followed.get(id).table;
        expect(table && Number(stepOf(table)), `the step of ${id}`).toBeGreaterThanOrEqual(step);
      }
      highest.clear();
    },

    /** No ping was posted twice. An event's pings name no step, so their words tell them apart. */
    checkPings(): void {
      const excused = parties.filter(({ kind }) => kind.mayRepeatPings).map(({ members }) => members[0].channel.id);
      const pings = pingsIn(discord).flatMap((ping) => {
        const controls = !excused.includes(ping.channelId) && controlsOf(ping);
        return controls ? `${controls.id}:${controls.step || textOf(ping)}` : [];
      });
      expect(pings.filter((ping, index) => pings.indexOf(ping) < index)).toEqual([]);
    },
  };
}

import { expect } from 'vitest';
import { parseRank, rankKind } from '../../../src/standings/ladders.js';
import { standingKind } from '../../../src/standings/standing.js';
import type { Store } from '../../../src/store/store.js';
import { sum } from '../../../src/util/lists.js';
import { showsStep, tallied } from '../game.js';
import type { Driver } from '../member.js';
import { type Party, scriptOf } from './party.js';
import type { Earnings } from './script.js';

/** Waits until each finished table is tallied and its board shows the end. */
export async function settle(party: Party): Promise<void> {
  for (const table of party.finished) {
    const { game } = party.followed.get(table.id);
    // In a chat, the last board that a kill cut off is drawn by the next press.
    if (party.kind.chat) await game.press(await game.table(), 0, 'board');
    const last = await (table.private || party.kind.chat ? game.until((it) => !it.untallied.length) : game.settled());
    if (party.kind.chat) expect(game.boards().map((it) => showsStep(party.stage.discord, it, last))).toContain(true);
  }
}

/** The standings hold what the party's tables have earned, each once. */
export async function checkStandings(party: Party): Promise<void> {
  const { store } = party.stage;
  const ranks = (await store.ids(rankKind, `${party.members[0].server}:`)).map(parseRank);
  const finished = party.finished.map(({ id }) => party.followed.get(id));
  const members = new Map(finished.flatMap(({ game }) => game.players.map((member) => [member.id, member])));
  for (const member of members.values()) {
    const earned = finished
      .filter(({ game }) => game.players.some(({ id }) => id === member.id))
      .map(({ table }) => scriptOf(table).earned?.(table, member.id) ?? {});
    const all = (name: keyof Earnings) => earned.map((one) => one[name] ?? 0);
    const stored = await earningsOf(store, member);
    expect(stored, `${party.name}: a standing`).toEqual({
      results: sum(all('results')),
      rounds: sum(all('rounds')),
      puzzles: sum(all('puzzles')),
      dailies: sum(all('dailies')),
      seasonPoints: sum(all('seasonPoints')),
      best: Math.max(...all('best')),
    });
    const own = ranks.filter((rank) => rank.member === member.id);
    expect(new Set(own.map(({ ladder }) => ladder)).size, `${party.name}: one rank on each ladder`).toBe(own.length);
    expect(
      own.filter(({ day }) => day),
      `${party.name}: daily ranks`,
    ).toHaveLength(stored.dailies);
  }
}

async function earningsOf(store: Store, member: Driver): Promise<Earnings> {
  const standing = (await store.load(standingKind, `${member.server}:${member.id}`))?.value;
  const { puzzles = {}, dailies = {}, seasons = {}, bests = {} } = standing ?? {};
  return {
    ...(await tallied(store, member)),
    puzzles: sum(Object.values(puzzles).flatMap((levels) => Object.values(levels).map(({ solved }) => solved))),
    dailies: sum(Object.values(dailies).map(({ played }) => played)),
    seasonPoints: sum(Object.values(seasons)),
    best: sum(Object.values(bests)),
  };
}

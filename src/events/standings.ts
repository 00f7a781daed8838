import { isForgotten } from '../kit/person.js';
import { sum } from '../util/lists.js';
import type { Entrant, EventState } from './state.js';

export type Row = Entrant & {
  points: number;
  tieBreak: number;
  /** One entry for each game against them. */
  opponents: string[];
  hasPlayed: boolean;
  /** They played at least one game to its end. */
  playedOut: boolean;
};

/** Best first: everyone who has played or will be seated, or once there is a champion, those who were ranked. */
export function standingsOf(event: EventState): Row[] {
  const rows = event.entrants.map((entrant) => rowOf(event, entrant));
  if (event.ending === 'champion') return event.ranking.flatMap((id) => rows.filter((row) => row.id === id));
  const points = new Map(rows.map((row) => [row.id, row.points]));
  const strength = ({ opponents }: Row): number =>
    event.format.countsOpponents ? sum(opponents.map((id) => points.get(id) ?? 0)) : 0;
  const final = event.rounds.find(({ isFinal }) => isFinal)?.groups[0];
  const inFinal = ({ id }: Row): number => final?.scores[final.players.indexOf(id)]?.points ?? -1;
  // The sort is stable, so a tie that is left goes to whoever joined first.
  return rows
    .filter((row) => row.status !== 'removed' && !isForgotten(row) && (row.hasPlayed || row.status === 'in'))
    .sort(
      (a, b) =>
        inFinal(b) - inFinal(a) ||
        b.points - a.points ||
        Number(b.hasPlayed) - Number(a.hasPlayed) ||
        strength(b) - strength(a) ||
        b.tieBreak - a.tieBreak,
    );
}

/** The final decides the first places, and adds no points. */
function rowOf({ rounds }: EventState, entrant: Entrant): Row {
  const games = rounds
    .flatMap(({ groups, isFinal }) => (isFinal ? [] : groups))
    .flatMap(({ players, scores }) => {
      const score = scores[players.indexOf(entrant.id)];
      return score ? [{ ...score, players }] : [];
    });
  return {
    ...entrant,
    points: sum(games.map(({ points }) => points)),
    tieBreak: sum(games.map(({ tieBreak }) => tieBreak)),
    opponents: games.flatMap(({ players }) => players.filter((id) => id !== entrant.id)),
    hasPlayed: games.length > 0,
    playedOut: games.some(({ hasLeft }) => !hasLeft),
  };
}

import type { Log } from '../host/log.js';
import { isForgotten, type Person } from '../kit/person.js';
import type { Credit, Outcomes, Rating, Result, ResultSide, Standing } from '../kit/standing.js';
import { UnreadableRecordError } from '../store/errors.js';
import { put, type Store, type Stored, type Write } from '../store/store.js';
import { at } from '../util/lists.js';
import { rankWrites } from './ladders.js';
import { blankStanding, rerate, standingKind, withBest, withCount, withOutcome, withPuzzle } from './standing.js';

export type Earnings = { server: string; untallied: readonly Credit[]; movedAt: number };
/** By member. */
export type Standings = Map<string, Standing>;
/** Changes the standings for the credits that depend on a server's days, and gives any further writes. */
type EnterDailies = (standings: Standings) => Promise<Write[]>;

/** The writes that enter a table's credits in the standings. They fail together if a standing has changed since. */
export async function standingWrites(
  store: Store,
  table: Earnings,
  enterDailies: EnterDailies,
  log: Log,
): Promise<Write[]> {
  const { server, untallied } = table;
  const before = new Map<string, Stored<Standing> | undefined>();
  const standings: Standings = new Map();
  for (const { id, name } of untallied.flatMap(peopleOf).filter((person) => !isForgotten(person))) {
    if (before.has(id)) continue;
    try {
      const stored = await store.load(standingKind, `${server}:${id}`);
      before.set(id, stored);
      // A stored name follows the member's presses, so it is newer than the one on their seat.
      standings.set(id, stored?.value ?? blankStanding(name));
    } catch (err) {
      if (!(err instanceof UnreadableRecordError)) throw err;
      log.error({ err }, 'A standing cannot be read; it is kept, and misses this game');
    }
  }
  for (const credit of untallied) enter(standings, credit);
  const dailyWrites = await enterDailies(standings);
  const writes = [...standings].flatMap(([id, standing]) => [
    put(standingKind, `${server}:${id}`, standing, before.get(id)?.revision ?? 0),
    ...rankWrites(server, id, before.get(id)?.value, standing),
  ]);
  return [...writes, ...dailyWrites];
}

function peopleOf(credit: Credit): Person[] {
  return credit.type === 'result' ? credit.sides.flatMap(({ people }) => people) : [credit.person];
}

function enter(standings: Standings, credit: Credit): void {
  const change = (person: Person, how: (standing: Standing) => Standing): void => {
    const standing = standings.get(person.id);
    if (standing) standings.set(person.id, how(standing));
  };
  if (credit.type === 'count') change(credit.person, (one) => withCount(one, credit, 1));
  if (credit.type === 'best') change(credit.person, (one) => withBest(one, credit.ladder, credit.value));
  if (credit.type === 'puzzle') {
    change(credit.person, (one) => withPuzzle(one, credit.game, credit.level, credit.assisted ? 'assisted' : 'solved'));
  }
  if (credit.type !== 'result') return;

  const { ladder, against, sides, rated } = credit;
  const skillOf = ({ id }: Person): Rating | undefined => standings.get(id)?.ratings[ladder];
  const rerated = rated && rerate(sides.map(({ people, place }) => ({ place, skills: people.map(skillOf) })));
  for (const [side, { people, place }] of sides.entries()) {
    for (const [index, person] of people.entries()) {
      change(person, (one) => withOutcome(one, ladder, against, outcomeOf(credit, place, person)));
      if (rerated)
        change(person, (one) => ({ ...one, ratings: { ...one.ratings, [ladder]: at(at(rerated, side), index) } }));
    }
  }
}

/** A loss counts with or without help, or asking for a hint would be a way out of one. */
function outcomeOf({ sides }: Result, place: number, { assisted }: ResultSide['people'][number]): keyof Outcomes {
  if (place > 1) return 'lost';
  if (assisted) return 'assisted';
  return sides.filter((side) => side.place === 1).length > 1 ? 'drawn' : 'won';
}

import type { DailyGame, Finisher, Week, WeekPlace } from '../kit/daily.js';
import type { Person } from '../kit/person.js';
import { loadReadable, type Store } from '../store/store.js';
import { range } from '../util/lists.js';
import { dayAfter } from '../util/time.js';
import { dailyPlaces, PLACES_SHOWN } from './ladders.js';
import { standingKind } from './standing.js';

/** More names than a message has room for. */
const NAMED = 40;

async function personIn(store: Store, server: string, id: string): Promise<Person> {
  return { id, name: (await loadReadable(store, standingKind, `${server}:${id}`))?.name ?? '' };
}

export async function finishersOn(store: Store, server: string, day: string): Promise<Finisher[]> {
  const places = await dailyPlaces(store, server, day);
  return Promise.all(
    places.map(async ({ member, guesses }, index) =>
      index < NAMED ? { person: await personIn(store, server, member), guesses } : { guesses },
    ),
  );
}

/** The week's table, summed from its days' ladders. */
export async function weekOf(
  store: Store,
  server: string,
  monday: string,
  { points }: Pick<DailyGame, 'points'>,
  viewer?: string,
): Promise<Week> {
  const days = await Promise.all(range(7).map((index) => dailyPlaces(store, server, dayAfter(monday, index))));
  const totals = new Map<string, { member: string; points: number; days: number }>();
  for (const { member, guesses } of days.flat()) {
    const total = totals.get(member) ?? { member, points: 0, days: 0 };
    totals.set(member, { member, points: total.points + (guesses ? points(guesses) : 0), days: total.days + 1 });
  }
  const table = [...totals.values()].sort((a, b) => b.points - a.points);
  const shown = table.filter(({ member }, index) => index < PLACES_SHOWN || member === viewer);
  const places = await Promise.all(
    shown.map(
      async ({ member, ...total }): Promise<WeekPlace> => ({
        ...total,
        place: table.findIndex((one) => one.points === total.points) + 1,
        person: await personIn(store, server, member),
      }),
    ),
  );
  return {
    monday,
    size: table.length,
    winners: table.filter((one) => one.points > 0 && one.points === table[0]?.points).length,
    top: places.slice(0, PLACES_SHOWN),
    own: places.find(({ person }) => person.id === viewer),
  };
}

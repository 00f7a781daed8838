import { expect, test } from 'vitest';
import { pointsOf, standingKind } from '../../src/standings/standing.js';
import { standingWrites } from '../../src/standings/tally.js';
import { parseRecord } from '../../src/store/record.js';
import { recordsOf } from '../released/releases.js';
import { TABLE } from '../support/game.js';
import { useRig } from '../support/play.js';

const rig = useRig();
const [ann, ben, cy, di] = ['Ann', 'Ben', 'Cy', 'Di'].map((name, index) => ({ id: String(index + 1), name }));
const result = (sides, rated = true) => ({ type: 'result', ladder: 'pairs', against: 'people', rated, sides });

/** The standings of these people after the credits, each tallied by itself in a new server. */
async function after(credits, people) {
  const { store } = rig().bot.app;
  const { server } = rig().company()[0];
  for (const credit of credits)
    await store.commit(
      await standingWrites(store, { server, untallied: [credit], movedAt: 0 }, async () => [], undefined),
    );
  return Promise.all(people.map(async ({ id }) => (await store.load(standingKind, `${server}:${id}`)).value));
}
const outcomeIn = ({ results }) => Object.keys(results.pairs.people).filter((key) => results.pairs.people[key] > 0);
const ratingIn = ({ ratings }) => pointsOf(ratings.pairs);
const side = (place, ...people) => ({ people, place });

test('a pair’s win is a win for both, and help is noted for the one who had it', async () => {
  const standings = await after(
    [result([side(1, ann, { ...ben, assisted: true }), side(2, cy, di)])],
    [ann, ben, cy, di],
  );
  expect(standings.flatMap(outcomeIn)).toEqual(['won', 'assisted', 'lost', 'lost']);
  expect(standings.map(ratingIn)).toEqual([1097, 1097, 940, 940]);
});

test('sides that share the first place draw, also with a side of bots', async () => {
  const [standing] = await after([result([side(1, ann, ben), side(1)], false)], [ann]);
  expect([outcomeIn(standing), standing.ratings]).toEqual([['drawn'], {}]);
});

test('a win beside a strong partner earns less than one against them', async () => {
  const earlier = result([side(1, ben), side(2, di)]);
  const [beside] = await after([earlier, result([side(1, ann, ben), side(2, cy, di)])], [ann]);
  const [against] = await after([earlier, result([side(1, ann, di), side(2, cy, ben)])], [ann]);
  expect(ratingIn(beside)).toBeLessThan(ratingIn(against));
});

test('a result that 1.1.0 left untallied gives the ratings that 1.1.0 gave', async () => {
  const { value } = recordsOf('1.1.0/store.jsonl').find(({ name }) => name === 'table');
  const old = (...seats) => ({
    type: 'result',
    game: 'pairs',
    against: 'people',
    rated: true,
    places: seats.map((person, index) => ({ person, place: index + 1, assisted: person === cy })),
  });
  const untallied = [old(ann, ben), old(cy, null, di)];
  const text = JSON.stringify({ revision: 1, format: 1, value: { ...value, untallied } });
  const standings = await after(parseRecord(TABLE, 'table:1:1', text).value.untallied, [ann, ben, cy, di]);
  expect(standings.flatMap(outcomeIn)).toEqual(['won', 'lost', 'assisted', 'lost']);
  expect(standings[0].ratings.pairs).toEqual({ mu: 27.635389493140497, sigma: 8.06590141354368, games: 1 });
  expect(standings.map(ratingIn)).toEqual([1138, 927, 1130, 890]);
});

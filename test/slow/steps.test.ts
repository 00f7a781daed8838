import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { linesOfEveryGame } from '../support/every-screen.js';
import { useRig } from '../support/play.js';

const rig = useRig();

/** These change nothing at their table, but do more than show it. */
const OPENS_OR_POSTS = /:(another|another-table|rematch|share)$/;

test('every action that only shows something is marked `anyStep`, and none that reads its step', async () => {
  const uses = new Map<string, Set<string>>();
  const marked: string[] = [];
  for (const { ruleset, actions } of GAMES.flatMap(({ tables }) => tables)) {
    for (const [name, action] of Object.entries(actions)) {
      const key = `${ruleset.name}:${name}`;
      if (action.anyStep) marked.push(key);
      const run = async (table, args) => {
        const calls = ['moveAtStep', 'loadViewAsPressed', 'changeAtAnyStep', 'moveToThread'].map((one) => [
          one,
          vi.spyOn(table, one),
        ]);
        const answers = [await action.run(table, args)].flat();
        const used = calls.filter(([, call]) => call.mock.calls.length > 0).map(([one]) => one);
        if (answers.some(({ type }) => type === 'form')) used.push('form');
        uses.set(key, new Set([...(uses.get(key) ?? []), ...used]));
        return answers;
      };
      actions[name] = { ...action, run };
    }
  }
  await linesOfEveryGame(rig(), 'en-US', 'emoji', 'company');

  const onlyShows = [...uses].filter(([key, used]) => used.size === 0 && !OPENS_OR_POSTS.test(key));
  expect(onlyShows.length).toBeGreaterThan(10);
  expect(onlyShows.map(([key]) => key).filter((key) => !marked.includes(key))).toEqual([]);
  expect(marked.filter((key) => uses.get(key)?.has('moveAtStep') || uses.get(key)?.has('loadViewAsPressed'))).toEqual(
    [],
  );
});

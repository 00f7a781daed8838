import { ROWS } from '../../../src/games/mastermind/engine/rules.js';
import { peopleIn, type Race } from '../../../src/games/mastermind/table/race/schema.js';
import type { Match } from '../../../src/games/mastermind/table/schema.js';
import { nextPress, trailOf } from '../moves.js';
import type { Script } from './script.js';

export const matchScript: Script<Match> = {
  position: trailOf,
  next(table, members, random) {
    const { side, action } = nextPress(table, random);
    // An open duel that was taken is stored as one that was accepted.
    const after = [...trailOf(table), action === 'take' ? 'accept' : action];
    const hasSequel = action === 'submit' && table.state.rounds.at(-1).rows.length > 0;
    return { member: members[side], action, after, hasSequel };
  },
  earned: ({ state }) =>
    state.mode === 'daily'
      ? { rounds: 1, dailies: 1, seasonPoints: ROWS + 1 - state.rounds[0].rows.length }
      : { rounds: 1, results: 1 },
};

export const raceScript: Script<Race> = {
  position: trailOf,
  next(table, members, random) {
    const { side, action } = nextPress(table, random, 1);
    const member = peopleIn(table.state)[side]?.id ?? members[side];
    const hasSequel = action === 'start' || (action === 'submit:1' && side === 1);
    return { member, action, after: [...trailOf(table), action], hasSequel };
  },
  earned: () => ({ rounds: 1, results: 1 }),
};

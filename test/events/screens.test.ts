import { expect, test } from 'vitest';
import { renderPing, renderScreen } from '../../src/discord/render.js';
import { join } from '../../src/events/entry.js';
import { eventGamesOf } from '../../src/events/games.js';
import { startNow, withNextRound, withResult } from '../../src/events/rounds.js';
import { newSchedule } from '../../src/events/schedule.js';
import { managePage } from '../../src/events/screens/manage.js';
import { currentGroups, newEvent, stepOf } from '../../src/events/state.js';
import { eventTableFor } from '../../src/events/table.js';
import { GAMES } from '../../src/games/index.js';
import { mentionsOf } from '../../src/kit/person.js';
import { languages } from '../../src/kit/translator.js';
import { componentsOf, textsOf } from '../../src/playground/discord/index.js';
import { range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';

const { ruleset, screens } = eventTableFor(GAMES);
const game = eventGamesOf(GAMES).davinci;
const random = seededRandom(1);
/** The longest ids, and names in which every sign has to be escaped. */
const people = range(64).map((index) => ({ id: `${'9'.repeat(18)}${index + 10}`, name: '*'.repeat(32) }));

function stages() {
  const options = { hints: 'off', clock: '60' };
  const plan = { mode: 'davinci', format: game.format, options, organiser: people[0], plannedRounds: 1 };
  const joined = (event, who) => who.reduce((state, person) => join(state, person, random), event);
  const ended = (event) =>
    currentGroups(event).reduce(
      (state, { players }, index) =>
        withResult(
          state,
          index,
          players.map((_, seat) => ({ points: 2 * seat, tieBreak: 0, hasLeft: seat === 0 })),
        ),
      event,
    );
  const open = joined(newEvent({ ...plan, schedule: newSchedule(2e12, 'UTC', 'weekly') }), people);
  const confirming = startNow(open, random);
  const playing = joined(confirming, people);
  for (const group of currentGroups(playing)) Object.assign(group, { status: 'playing', thread: people[0].id });
  const final = withNextRound(ended(playing), random);
  return [open, confirming, joined(confirming, people.slice(32)), playing, ended(playing), final, ended(final)];
}

const STAGES = stages();

test.each(languages())('every screen of a full event fits Discord in %s, and plain text has no emoji', (language) => {
  expect(STAGES.map(stepOf).join(' ')).toBe('open0 confirming0 confirming0 playing1 break1 playing2 over2');
  const look = { language, style: 'text' as const };
  for (const event of STAGES) {
    const view = { event, viewer: people[5].id };
    const tableView = { id: 'a'.repeat(14), game: 'event', step: stepOf(event), deadline: 2e12, closed: null, view };
    for (const screen of [
      screens.board(tableView, look),
      screens.panel(tableView, look),
      managePage(game, tableView, look),
    ]) {
      const message = renderScreen(screen);
      const text = textsOf(message).join('\n');
      expect(text.length).toBeLessThan(3600);
      expect(text).not.toMatch(/\{\{|\p{Extended_Pictographic}/u);
      expect(componentsOf(message).length).toBeLessThanOrEqual(40);
    }
    const due = ruleset.ping(event);
    if (due)
      expect(renderPing(screens.ping(tableView, look, mentionsOf(look, due.people)), []).content.length).toBeLessThan(
        2000,
      );
  }
});

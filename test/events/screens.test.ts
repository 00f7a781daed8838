import { expect, test } from 'vitest';
import { renderPing, renderScreen } from '../../src/discord/render.js';
import { eventGamesOf } from '../../src/events/games.js';
import { stagesOfFullEvent } from '../../src/events/samples.js';
import { managePage } from '../../src/events/screens/manage.js';
import { stepOf } from '../../src/events/state.js';
import { eventTableFor } from '../../src/events/table.js';
import { GAMES } from '../../src/games/index.js';
import { mentionsOf } from '../../src/kit/person.js';
import { languages } from '../../src/kit/translator.js';
import { componentsOf, textsOf } from '../../src/playground/discord/index.js';

const { ruleset, screens } = eventTableFor(GAMES);
const game = eventGamesOf(GAMES).davinci;
const STAGES = stagesOfFullEvent('davinci', game);

test.each(languages())('every screen of a full event fits Discord in %s, and plain text has no emoji', (language) => {
  expect(STAGES.map(stepOf).join(' ')).toBe('open0 confirming0 confirming0 playing1 break1 playing2 over2');
  const look = { language, style: 'text' as const };
  for (const event of STAGES) {
    const view = { event, viewer: event.entrants[5].id };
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

import type { EventGame, EventScore } from '../kit/event-game.js';
import type { GameModule } from '../kit/game.js';
import type { Look } from '../kit/look.js';
import type { Person } from '../kit/person.js';
import { type Sample, samplePerson, sampleTableView } from '../kit/samples.js';
import { at, range } from '../util/lists.js';
import { seededRandom } from '../util/random.js';
import { join } from './entry.js';
import { eventGamesOf } from './games.js';
import { startNow, withNextRound, withResult } from './rounds.js';
import { eventRuleset } from './ruleset.js';
import { newSchedule } from './schedule.js';
import { eventCard } from './screens/card.js';
import { managePage } from './screens/manage.js';
import { currentGroups, type EventState, newEvent } from './state.js';

/** The largest screens of each game's event, for `codebreaker check`. */
export function* eventSamples(modules: readonly GameModule[], look: Look): Iterable<Sample> {
  for (const [mode, game] of Object.entries(eventGamesOf(modules))) {
    for (const event of stagesOfFullEvent(mode, game)) {
      const tableView = sampleTableView(eventRuleset([mode]), event, null);
      yield ['Event card', eventCard(game, tableView, look)];
      yield ['Event management', managePage(game, tableView, look)];
    }
  }
}

/** A weekly event of one round with every place taken, from its open card to its champion. */
export function stagesOfFullEvent(mode: string, game: EventGame): EventState[] {
  const random = seededRandom(1);
  const people = range(game.format.mostPlayers).map(samplePerson);
  const joined = (event: EventState, who: readonly Person[]): EventState =>
    who.reduce((state, person) => join(state, person, random), event);
  const plan = {
    mode,
    format: game.format,
    options: Object.fromEntries(game.options.map(({ name, values }) => [name, at(values, 0)])),
    organiser: samplePerson(0),
    plannedRounds: 1,
    schedule: newSchedule(2e12, 'UTC', 'weekly'),
  };
  const open = joined(newEvent(plan), people);
  const confirming = startNow(open, random);
  const playing = joined(confirming, people);
  // No channel has this id.
  for (const group of currentGroups(playing)) Object.assign(group, { status: 'playing', thread: samplePerson(0).id });
  const played = withAllResults(playing);
  const final = played.stage === 'break' ? [withNextRound(played, random)] : [];
  const halfConfirmed = joined(confirming, people.slice(people.length / 2));
  return [open, confirming, halfConfirmed, playing, played, ...final, ...final.map(withAllResults)];
}

function withAllResults(event: EventState): EventState {
  const scoreOf = (seat: number): EventScore => ({ points: 2 * seat, tieBreak: 0, hasLeft: seat === 0 });
  return currentGroups(event).reduce(
    (state, { players }, index) => withResult(state, index, range(players.length).map(scoreOf)),
    event,
  );
}

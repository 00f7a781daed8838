import { lobbyScreen } from '../../../../kit/lobby/screens.js';
import { hasClocks } from '../../../../kit/place-traits.js';
import { menu, pressId, type Screen } from '../../../../kit/screen.js';
import type { Reader } from '../../../../kit/translator.js';
import { small } from '../../../../kit/words.js';
import { LEVELS } from '../../engine/breaker.js';
import { t } from '../../messages/index.js';
import { TIME_LIMITS } from '../../table/race/schema.js';
import { leaderLine, pointsName, type RaceTableView, timeLimitName, title } from './racers.js';

export function lobby(tableView: RaceTableView, reader: Reader): Screen {
  const { view } = tableView;
  const limits = TIME_LIMITS.map((minutes) => ({
    label: t(reader, 'race.lobby.limit', { limit: timeLimitName(reader, minutes) }),
    value: String(minutes),
    default: minutes === view.minutes,
  }));
  return lobbyScreen(tableView, reader, {
    title: title(reader, view),
    aim: t(reader, 'race.lobby.aim'),
    bots: LEVELS.filter((level) => view.seats.every(({ id }) => id !== level)),
    points: (count) => pointsName(reader, count),
    note: view.number > 1 && leaderLine(reader, view),
    options: [
      t(reader, view.rated ? 'lobby.rated' : 'race.lobby.unrated'),
      !hasClocks(tableView) && small(t(reader, 'race.lobby.external')),
    ],
    controls: menu(pressId(tableView, 'set-limit'), t(reader, 'race.lobby.limitMenu'), limits),
  });
}

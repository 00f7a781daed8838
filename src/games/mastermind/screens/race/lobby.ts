import { hasClocks } from '../../../../kit/place-traits.js';
import { button, buttonRows, card, line, menu, type Option, pressId, type Screen } from '../../../../kit/screen.js';
import { closedLine, startButton } from '../../../../kit/table-screens.js';
import type { Reader } from '../../../../kit/translator.js';
import { bold, botName, joined, lines, paragraphs, small } from '../../../../kit/words.js';
import { LEVELS } from '../../engine/breaker.js';
import { t } from '../../messages/index.js';
import { MAX_RACERS, MIN_RACERS, TIME_LIMITS } from '../../table/race/schema.js';
import type { RaceView } from '../../table/race/view.js';
import { leaderLine, pointsOf, type RaceTableView, racerLabel, racerName, timeLimitName, title } from './racers.js';

export function lobby(tableView: RaceTableView, reader: Reader): Screen {
  const { view } = tableView;
  const heading = bold(title(reader, view));
  const closed = closedLine(reader, tableView) ?? (view.host === null && t(reader, 'race.lobby.emptied'));
  if (closed) return card('quiet', heading, closed);

  const isRematch = view.number > 1;
  const racers = view.racers.map(({ entrant }, seat) => {
    const name = racerName(reader, entrant);
    const who = entrant.id === view.host ? t(reader, 'race.lobby.host', { name }) : name;
    return `${seat + 1}. ${joined(' · ', who, isRematch && pointsOf(reader, view, entrant))}`;
  });
  const next = racers.length < MIN_RACERS ? 'waiting' : racers.length < MAX_RACERS ? 'room' : 'full';
  return card(
    'waiting',
    heading,
    small(t(reader, 'race.lobby.aim')),
    paragraphs(
      lines(...racers),
      isRematch && leaderLine(reader, view),
      t(reader, `race.lobby.${next}`, { most: MAX_RACERS }),
    ),
    buttonRows(
      button(pressId(tableView, 'join'), t(reader, 'race.lobby.join'), 'main'),
      button(pressId(tableView, 'unseat'), t(reader, 'race.lobby.leave')),
      button(pressId(tableView, 'start'), t(reader, 'race.lobby.start'), next === 'waiting' ? 'plain' : 'go'),
    ),
    t(reader, view.rated ? 'race.lobby.rated' : 'race.lobby.unrated'),
    !hasClocks(tableView) && small(t(reader, 'race.lobby.external')),
    menu(pressId(tableView, 'set-limit'), t(reader, 'race.lobby.limitMenu'), limitOptions(reader, view)),
    menu(
      pressId(tableView, 'add-bot'),
      t(reader, 'race.lobby.addBot'),
      next === 'full' ? [] : botOptions(reader, view),
    ),
    menu(pressId(tableView, 'remove'), t(reader, 'race.lobby.remove'), removalOptions(reader, view)),
  );
}

/** For a member whom Rematch would lead to a lobby that they cannot join. */
export function removedPage(reader: Reader): Screen {
  return line(
    t(reader, 'refusals.removed'),
    buttonRows(startButton('mastermind', 'race', t(reader, 'help.startRace'))),
  );
}

function limitOptions(reader: Reader, view: RaceView): Option[] {
  return TIME_LIMITS.map((minutes) => ({
    label: t(reader, 'race.lobby.limit', { limit: timeLimitName(reader, minutes) }),
    value: String(minutes),
    default: minutes === view.minutes,
  }));
}

function botOptions(reader: Reader, { racers }: RaceView): Option[] {
  const absent = LEVELS.filter((level) => racers.every(({ entrant }) => entrant.id !== level));
  return absent.map((level) => ({ label: botName(reader, level), value: level }));
}

function removalOptions(reader: Reader, { racers, host }: RaceView): Option[] {
  const others = racers.filter(({ entrant }) => entrant.id !== host);
  return others.map(({ entrant }) => ({ label: racerLabel(reader, entrant), value: entrant.id }));
}

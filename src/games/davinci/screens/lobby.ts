import { lobbyScreen, winsMenu } from '../../../kit/lobby/screens.js';
import { hasClocks } from '../../../kit/place-traits.js';
import { button, buttonGrid, menu, type Option, pressId, type Screen } from '../../../kit/screen.js';
import { peopleOf } from '../../../kit/seats.js';
import { clockOptions } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { clockName, joined, small } from '../../../kit/words.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { t } from '../messages/index.js';
import { HINT_LEVELS, type HintLevel } from '../table/schema.js';
import { type DaVinciTableView, introduced, seatLabel } from './tiles.js';

export function hintOptions(reader: Reader, chosen: HintLevel): Option[] {
  return HINT_LEVELS.map((level) => ({
    label: t(reader, `levels.${level}.name`),
    description: t(reader, `levels.${level}.meaning`),
    value: level,
    default: level === chosen,
  }));
}

export function lobby(tableView: DaVinciTableView, reader: Reader): Screen {
  const { view } = tableView;
  // The menu shows the clock, so only its limits need words.
  const clockNote = hasClocks(tableView)
    ? view.clock !== null &&
      peopleOf(view).length < 2 &&
      t(reader, 'lobby.clockInCompany', { clock: clockName(reader, view.clock) })
    : t(reader, 'clock.external');
  const variant = t(reader, view.pairs ? 'pairs.on' : view.jokers ? 'lobby.jokersOn' : 'lobby.jokersOff');
  return lobbyScreen(tableView, reader, {
    title: t(reader, 'lobby.title'),
    aim: view.pairs ? t(reader, 'pairs.aim') : t(reader, 'lobby.aim'),
    bots: BOT_LEVELS,
    names: {
      label: (seat) => seatLabel(reader, view, seat),
      introduced: (seat) => introduced(reader, view, seat),
    },
    options: [
      small(joined(' · ', variant, t(reader, view.rated ? 'lobby.rated' : 'lobby.unrated'))),
      clockNote && small(clockNote),
    ],
    controls: [
      menu(pressId(tableView, 'set-hints'), t(reader, 'levels.menu'), hintOptions(reader, view.hints)),
      hasClocks(tableView) &&
        menu(pressId(tableView, 'set-clock'), t(reader, 'lobby.clockMenu'), clockOptions(reader, view.clock)),
      winsMenu(tableView, reader),
      buttonGrid(2, [
        // Pairs begin without hints, and their lobby has no room for this short cut.
        !view.pairs &&
          button(
            pressId(tableView, 'set-hints', view.hints === 'off' ? 'odds' : 'off'),
            t(reader, view.hints === 'off' ? 'lobby.withHints' : 'lobby.noHints'),
          ),
        button(
          pressId(tableView, 'set-pairs', Number(!view.pairs)),
          t(reader, view.pairs ? 'pairs.turnOff' : 'pairs.turnOn'),
        ),
        !view.pairs &&
          button(
            pressId(tableView, 'set-jokers', Number(!view.jokers)),
            t(reader, view.jokers ? 'lobby.removeJokers' : 'lobby.addJokers'),
          ),
        tableView.place === 'channel' && button(pressId(tableView, 'thread'), t(reader, 'lobby.thread')),
      ]),
    ],
  });
}

import type { GameScreens } from '../../../../kit/game.js';
import { rematchButton } from '../../../../kit/lobby/score.js';
import { earlyLeaveWarning } from '../../../../kit/lobby/screens.js';
import { type Look, withinLimit } from '../../../../kit/look.js';
import { type Button, button, buttonRows, card, pressId, type Screen } from '../../../../kit/screen.js';
import { labelOfSeat } from '../../../../kit/seats.js';
import type { Reader } from '../../../../kit/translator.js';
import { bold, heading, joined, sentences, small } from '../../../../kit/words.js';
import { at } from '../../../../util/lists.js';
import type { Review } from '../../engine/review.js';
import { ROWS } from '../../engine/rules.js';
import { t } from '../../messages/index.js';
import type { RacerView, RaceView } from '../../table/race/view.js';
import type { Draft } from '../../table/schema.js';
import { reviewedRows } from '../coach.js';
import { draftRow, drawRows } from '../grid.js';
import { draftControls, draftTask, earlierRowsMenu, ROWS_WITH_LEGEND, submitButtons } from '../guessing.js';
import { shortBoardName } from '../names.js';
import { keyLegend, pegs, repeatRule } from '../pegs.js';
import { board, codeLine, endLine, ping, racersPage, resultsButton, rowsMenu } from './board.js';
import { outcome, type RaceTableView, racerName, title } from './racers.js';

export const raceScreens: GameScreens<RaceView> = {
  board,
  panel,
  label,
  ping,
  leaveWarning({ view }, reader) {
    return (
      earlyLeaveWarning(reader, view) ?? sentences(t(reader, 'leaving.race'), view.rated && t(reader, 'leaving.rated'))
    );
  },
};

function label({ view }: RaceTableView, reader: Reader): string {
  const { rules, racers, seat, hand } = view;
  const host = view.seats.find(({ id }) => id === view.host);
  const size = shortBoardName(reader, rules);
  return joined(
    ' · ',
    host ? t(reader, 'label.raceOf', { size, host: labelOfSeat(reader, host) }) : t(reader, 'label.race', { size }),
    hand && seat !== null && t(reader, 'label.row', { row: at(racers, seat).guesses + 1 }),
  );
}

function panel(tableView: RaceTableView, look: Look): Screen {
  const { phase, seat, racers, hand } = tableView.view;
  if (seat === null || phase === 'lobby' || tableView.closed) return racersPage(tableView, look);
  if (phase === 'over') return rowsPage(tableView, look, seat);
  const own = at(racers, seat);
  return withinLimit(look, (fitting) =>
    hand ? guessing(tableView, fitting, own, hand) : waiting(tableView, fitting, own),
  );
}

function rowsOf(look: Look, { rules }: RaceView, { rows }: RacerView, hand?: Draft): string {
  return drawRows(look, rules, rows ?? [], hand && draftRow(look, rules, hand));
}

function guessing(tableView: RaceTableView, look: Look, own: RacerView, hand: Draft): Screen {
  const { view } = tableView;
  const { rules } = view;
  const best = Math.min(...view.racers.filter(({ status }) => status === 'broken').map(({ guesses }) => guesses));
  return card(
    'play',
    small(title(look, view)),
    rowsOf(look, view, own, hand),
    joined(
      ' · ',
      bold(t(look, 'guessing.heading', { row: own.guesses + 1, rows: ROWS })),
      best <= ROWS && t(look, 'race.best', { guesses: best }),
    ),
    small(endLine(look, tableView) ?? ''),
    own.guesses === 0 && small(repeatRule(look, rules)),
    (own.guesses === 0 || hand.cursor !== null) && draftTask(look, rules, hand),
    own.guesses < ROWS_WITH_LEGEND && keyLegend(look, rules),
    draftControls(tableView, look, rules, hand),
    // The step is the same throughout a race, so Submit names the row that it was drawn for.
    buttonRows(...submitButtons(tableView, look, hand, own.guesses), racersButton(tableView, look)),
    earlierRowsMenu(tableView, look, rules, own.rows ?? []),
    buttonRows(button(pressId(tableView, 'ask-leave'), t(look, 'guessing.giveUp'))),
  );
}

/** The code stays hidden from those who did not break it, since they could pass it on. */
function waiting(tableView: RaceTableView, look: Look, own: RacerView): Screen {
  return card(
    own.status === 'broken' ? 'done' : 'quiet',
    small(title(look, tableView.view)),
    rowsOf(look, tableView.view, own),
    bold(own.status === 'broken' ? t(look, 'result.broken', { count: own.guesses }) : t(look, 'result.unbroken')),
    t(look, own.status === 'broken' ? 'race.waitForPlaces' : 'race.waitForCode'),
    small(endLine(look, tableView) ?? ''),
    buttonRows(racersButton(tableView, look)),
  );
}

function racersButton(tableView: RaceTableView, reader: Reader): Button {
  return button(pressId(tableView, 'racers'), t(reader, 'race.racers'));
}

/** Any racer's rows, once the race is over. */
export function rowsPage(tableView: RaceTableView, memberLook: Look, seat: number): Screen {
  const { view } = tableView;
  const racer = at(view.racers, seat);
  const { entrant, place, late, guesses } = racer;
  return withinLimit(memberLook, (look) =>
    card(
      'done',
      small(title(look, view)),
      rowsOf(look, view, racer),
      joined(
        ' · ',
        bold(racerName(look, entrant)),
        outcome(look, racer),
        place !== null && t(look, 'race.place', { place, racers: view.racers.length }),
      ),
      late && t(look, 'race.late', { pegs: pegs(look, view.rules, late) }),
      codeLine(look, view),
      rowsMenu(tableView, look),
      buttonRows(
        rematchButton(tableView, look),
        resultsButton(tableView, look),
        guesses > 0 && button(pressId(tableView, 'review', seat), t(look, 'buttons.review')),
      ),
    ),
  );
}

export function reviewPage(tableView: RaceTableView, look: Look, seat: number, review: Review, page = 1): Screen {
  const { rules, racers } = tableView.view;
  const idOf = (other: number): string => pressId(tableView, 'review', seat, other);
  const { text, buttons } = reviewedRows(look, rules, review, page, idOf);
  return card(
    'hint',
    heading(t(look, 'review.title')),
    t(look, 'review.whose', { name: bold(racerName(look, at(racers, seat).entrant)) }),
    text,
    buttonRows(...buttons, button(pressId(tableView, 'rows', seat), t(look, 'buttons.back'))),
  );
}

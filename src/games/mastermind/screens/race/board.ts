import { absenceLine, rematchButton } from '../../../../kit/lobby/score.js';
import { lobbyPingMessage } from '../../../../kit/lobby/screens.js';
import { type Look, ornament } from '../../../../kit/look.js';
import { hasClocks } from '../../../../kit/place-traits.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  card,
  menu,
  type Ping,
  pressId,
  type Screen,
} from '../../../../kit/screen.js';
import { labelOfSeat } from '../../../../kit/seats.js';
import { pointsOf } from '../../../../kit/series.js';
import { closedLine } from '../../../../kit/table-screens.js';
import type { Reader } from '../../../../kit/translator.js';
import { bold, joined, lines, paragraphs, placeNumber, relativeTime, sentences, small } from '../../../../kit/words.js';
import { ROWS } from '../../engine/rules.js';
import { t } from '../../messages/index.js';
import type { RacerView, RaceView } from '../../table/race/view.js';
import { rowNumber } from '../grid.js';
import { pegs, termsOf } from '../pegs.js';
import { lobby } from './lobby.js';
import { leaderLine, outcome, pointsName, type RaceTableView, racerName, title, winnerOf } from './racers.js';

const MARKS = { broken: '🏁', unbroken: '❌', gaveUp: '🏳️', timedOut: '❌' };

export function board(tableView: RaceTableView, look: Look): Screen {
  return overview(tableView, look, [playButton(tableView, look)]);
}

/** The same in private, in the member's own style. It does not follow the race by itself. */
export function racersPage(tableView: RaceTableView, look: Look): Screen {
  return overview(tableView, look, [
    tableView.view.seat !== null && button(pressId(tableView, 'play'), t(look, 'race.myBoard'), 'main'),
    button(pressId(tableView, 'racers'), t(look, 'buttons.refresh')),
  ]);
}

function overview(tableView: RaceTableView, look: Look, whileRacing: (Button | false)[]): Screen {
  const { view } = tableView;
  if (view.phase === 'lobby') return lobby(tableView, look);
  if (view.phase === 'over') return results(tableView, look);
  const closed = closedLine(look, tableView);
  return card(
    closed ? 'quiet' : 'play',
    bold(title(look, view)),
    view.racers.map((racer) => progressLine(look, view, racer)),
    look.style !== 'text' && small(t(look, `${termsOf(view.rules)}.raceLegend`)),
    closed ? sentences(closed, t(look, 'result.closed')) : [endLine(look, tableView), buttonRows(...whileRacing)],
  );
}

/** The name comes last, so that the bars stand in a column whatever its length. */
function progressLine(look: Look, { rules }: RaceView, racer: RacerView): string {
  const { entrant, status, guesses, closest } = racer;
  const name = racerName(look, entrant);
  if (look.style === 'text') {
    const key = status === 'racing' ? 'race.progressInWords' : 'race.outcomeInWords';
    return t(look, key, { name, outcome: outcome(look, racer), closest });
  }
  const bar = `\`${'■'.repeat(closest).padEnd(rules.pegs, '·')}\``;
  return joined(' ', rowNumber(guesses - 1, ROWS), status === 'racing' ? bar : MARKS[status], name);
}

export function endLine(reader: Reader, { deadline, place }: RaceTableView): string | null {
  if (deadline === null) return null;
  return t(reader, hasClocks({ place }) ? 'race.ends' : 'race.endsByPress', { when: relativeTime(deadline) });
}

function results(tableView: RaceTableView, look: Look): Screen {
  const { view } = tableView;
  const isRematch = view.number > 1;
  const ranked = byPlace(view);
  // Under their guess counts, which leaves a phone's line to the name.
  const places = [...new Set(ranked.map((racer) => outcome(look, racer)))].flatMap((result) => [
    small(result),
    ...ranked.filter((racer) => outcome(look, racer) === result).map((racer) => placeLine(look, view, racer)),
  ]);
  return card(
    'done',
    small(title(look, view)),
    paragraphs(
      lines(verdict(look, view), codeLine(look, view)),
      lines(...places),
      isTieBroken(view) && small(t(look, 'race.tieRule')),
      !view.rated && winnerOf(view) && small(t(look, 'race.notRated')),
      small(absenceLine(look, view) ?? ''),
      isRematch && leaderLine(look, view),
    ),
    rowsMenu(tableView, look),
    buttonRows(rematchButton(tableView, look)),
  );
}

function placeLine(reader: Reader, view: RaceView, { entrant, place }: RacerView): string {
  return joined(
    ' · ',
    joined(' ', place !== null && placeNumber(place), racerName(reader, entrant)),
    view.number > 1 && pointsName(reader, pointsOf(view.series, entrant.id)),
  );
}

function byPlace({ racers }: RaceView): RacerView[] {
  return racers.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

function isTieBroken({ racers }: RaceView): boolean {
  const counts = racers.filter(({ status }) => status === 'broken').map(({ guesses }) => guesses);
  return new Set(counts).size < counts.length;
}

function verdict(look: Look, view: RaceView): string {
  const winner = winnerOf(view);
  const isPlayed = view.racers.some(({ entrant, guesses }) => entrant.type === 'person' && guesses > 0);
  if (!winner) return t(look, isPlayed ? 'race.nobody' : 'race.void');
  return (
    ornament(look, '🏆') + t(look, 'race.won', { name: bold(racerName(look, winner.entrant)), count: winner.guesses })
  );
}

export function codeLine(look: Look, { rules, secret }: RaceView): string | null {
  return secret && t(look, 'board.code', { pegs: pegs(look, rules, secret) });
}

export function rowsMenu(tableView: RaceTableView, reader: Reader): Controls[] {
  const options = byPlace(tableView.view).map((racer) => ({
    label: labelOfSeat(reader, racer.entrant),
    description: outcome(reader, racer),
    value: String(tableView.view.racers.indexOf(racer)),
  }));
  return menu(pressId(tableView, 'rows'), t(reader, 'race.rowsMenu'), options);
}

function playButton(tableView: RaceTableView, reader: Reader): Button {
  return button(pressId(tableView, 'play'), t(reader, 'buttons.play'), 'go');
}

export function resultsButton(tableView: RaceTableView, reader: Reader): Button {
  return button(pressId(tableView, 'racers'), t(reader, 'race.results'));
}

export function ping(tableView: RaceTableView, look: Look, mentions: string): Ping {
  if (tableView.view.phase === 'lobby') return lobbyPingMessage(tableView, look, mentions, title(look, tableView.view));
  if (tableView.view.phase === 'race')
    return { text: t(look, 'race.ping.started', { mentions }), controls: buttonRows(playButton(tableView, look)) };
  return {
    text: t(look, 'race.ping.over', { mentions, verdict: verdict(look, tableView.view) }),
    controls: buttonRows(rematchButton(tableView, look), resultsButton(tableView, look)),
  };
}

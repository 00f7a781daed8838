import type { Look } from '../../../kit/look.js';
import {
  type Button,
  button,
  buttonGrid,
  buttonRows,
  type Controls,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { bar, bold, joined, labelled, lines, percent, sentences, small } from '../../../kit/words.js';
import { type Reason, type RuledOut, whyNot } from '../engine/hints.js';
import { type Face, facesOf, isSameSpot, type Spot } from '../engine/tiles.js';
import { refuse, t } from '../messages/index.js';
import { allows, type GameView } from '../table/view.js';
import { adviceButton } from './hints.js';
import { type Chance, gist, markSign, type Target, targetsOf } from './marks.js';
import { showsPercentages } from './percentages.js';
import { opponentsOf, otherRow, privatePage } from './private-page.js';
import { backButton, canGuess, guessButton, hintsButton, missCost, seatRow } from './table.js';
import {
  faceName,
  faceSign,
  type GameTableView,
  type NamedPosition,
  noneOfFaces,
  seatName,
  spotName,
} from './tiles.js';

/** A number with its percentage is too wide for more in a phone's row. */
const CHANCES_PER_ROW = 3;

/**
 * One hidden tile: on the viewer's turn the numbers to name, and otherwise its odds.
 * `picked` is a number that has been selected and awaits its confirming tap.
 */
export function tilePage(tableView: GameTableView, look: Look, spot: Spot, picked: Face | undefined): Screen {
  if (!canGuess(tableView)) return oddsPage(tableView, look, spot);
  const target = targetAt(tableView.view, spot);
  const { view } = tableView;
  const ask = t(look, picked === undefined ? 'turn.chooseNumber' : 'turn.confirm');
  return privatePage(
    tableView,
    look,
    [
      // Their open tiles rule numbers out too.
      opponentsOf(view.game).map((seat) => seat !== spot.seat && seatRow(tableView, look, seat, 'normal', 'tiles')),
      otherRow(tableView, look, spot.seat),
      tileHeading(look, view, target),
      small(sentences(ask, missCost(look, view.game))),
      numberChoice(tableView, look, showsPercentages(look) ? target : spot, picked),
    ],
    [
      backButton(tableView, look),
      target.odds
        ? button(pressId(tableView, 'odds', spot.seat, spot.position), t(look, 'table.hints'))
        : allows(view, 'marks') && hintsButton(tableView, look),
    ],
  );
}

/** With odds, the possible numbers come first. The others stay on offer, since a bluff is a move too. */
export function numberChoice(
  tableView: GameTableView,
  look: Look,
  { seat, position, odds }: Spot & Pick<Target, 'odds'>,
  picked: Face | undefined,
): Controls[] {
  const action = look.confirms || picked !== undefined ? 'tile' : 'guess';
  const buttonFor = (face: Face, probability?: number): Button => {
    const name = face === 'joker' ? t(look, 'tile.jokerButton') : String(face);
    const label = probability ? t(look, 'move.number', { face: name, chance: percent(look, probability) }) : name;
    return button(
      pressId(tableView, action, seat, position, face),
      label,
      face === picked ? 'go' : probability ? 'main' : 'plain',
    );
  };
  const others = facesOf(tableView.view.jokers).filter((face) => !odds?.some((one) => one.face === face));
  return [
    ...buttonGrid(
      CHANCES_PER_ROW,
      inOrder(odds ?? []).map(({ face, probability }) => buttonFor(face, probability)),
    ),
    ...buttonRows(...others.map((face) => buttonFor(face))),
    ...buttonRows(picked !== undefined && guessButton(tableView, look, { seat, position }, picked)),
  ];
}

/** The hints about one tile: the odds of its numbers, and why the others are ruled out. */
export function oddsPage(tableView: GameTableView, look: Look, spot: Spot): Screen {
  const { view } = tableView;
  const target = targetAt(view, spot);
  const guess = button(pressId(tableView, 'tile', spot.seat, spot.position), t(look, 'hints.guessTile'), 'main');
  return privatePage(
    tableView,
    look,
    [
      otherRow(tableView, look, spot.seat),
      tileHeading(look, view, target),
      target.odds
        ? [oddsChart(look, target.odds), whyLines(look, view, whyNot(view.game, spot.seat, spot.position))]
        : gist(look, target),
      canGuess(tableView) && [showsPercentages(look) && small(t(look, 'percentages.tip')), buttonRows(guess)],
    ],
    [
      backButton(tableView, look),
      allows(view, 'marks') && button(pressId(tableView, 'hint'), t(look, 'hints.allTiles')),
      adviceButton(tableView, look),
    ],
  );
}

/** The faces that are ruled out, a line for each reason. */
export function whyLines(reader: Reader, view: NamedPosition, ruledOut: readonly RuledOut[]): string[] {
  const byReason = new Map<string, Face[]>();
  for (const { face, reason } of ruledOut) {
    const words = reasonWords(reader, view, reason, view.game.seat ?? 0);
    byReason.set(words, [...(byReason.get(words) ?? []), face]);
  }
  return Array.from(
    byReason,
    ([reason, faces]) => `• ${t(reader, 'hints.not', { faces: noneOfFaces(reader, faces), reason })}`,
  );
}

/** `guesser` is the seat to which the reason was known. */
export function reasonWords(reader: Reader, view: NamedPosition, reason: Reason, guesser: number): string {
  const { seat } = view.game;
  if (reason.type === 'open') {
    return reason.seat === seat
      ? t(reader, 'reason.openInYours')
      : t(reader, 'reason.open', { name: seatName(reader, view, reason.seat) });
  }
  if (reason.type !== 'held' && reason.type !== 'aside') return t(reader, `reason.${reason.type}`);
  return guesser === seat
    ? t(reader, `reason.${reason.type}ByYou`)
    : t(reader, `reason.${reason.type}`, { name: seatName(reader, view, guesser) });
}

function targetAt(view: GameView, spot: Spot): Target {
  return targetsOf(view).find((target) => isSameSpot(target, spot)) ?? refuse('outdated');
}

export function tileHeading(look: Look, view: NamedPosition, target: Target): string {
  const { mark, tile } = target;
  const name = sentences(markSign(look, mark), bold(spotName(look, view, target)));
  return joined(
    ' · ',
    name,
    t(look, `tile.color.${tile.color}`),
    look.style === 'text' && mark && t(look, `hints.mark.${mark}`),
  );
}

function inOrder(odds: Chance[]): Chance[] {
  return facesOf(true).flatMap((face) => odds.filter((one) => one.face === face));
}

/** Read aloud, the likeliest should come first; to the eye, the order of the numbers shows the shape. */
export function oddsChart(look: Look, odds: Chance[]): string {
  if (look.style === 'text')
    return lines(
      ...odds.map(({ face, probability }) => `- ${labelled(look, faceName(look, face), percent(look, probability))}`),
    );
  const highest = Math.max(...odds.map(({ probability }) => probability));
  const padded = (text: string, width: number): string => text.padStart(width, '\u00a0');
  const rows = inOrder(odds).map(
    ({ face, probability }) =>
      `\`${padded(faceSign(face), 2)}${padded(percent(look, probability), 5)}\` ${bar(probability / highest, 10)}`,
  );
  return lines(...rows);
}

import type { Look } from '../../../kit/look.js';
import { type Button, button, buttonRows, menu, type Parts, pressId, type Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, labelled, percent, sentences, series, small } from '../../../kit/words.js';
import type { Advice } from '../engine/advice.js';
import { type Exposure, exposure, type PossibleCodes, possibleCodes } from '../engine/hints.js';
import type { Color, Face } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { allows, type GameView } from '../table/view.js';
import { certainLine, gist, markLegend, markSign, type Target, targetsOf } from './marks.js';
import { opponentsOf, otherRow, privatePage } from './private-page.js';
import { backButton, guessButton, hintsButton, missCost, moveButton, tileButtons } from './table.js';
import {
  boldName,
  type GameTableView,
  letter,
  type NamedPosition,
  seatLabel,
  shortTileName,
  spotName,
  tile,
  tileAt,
  tileName,
} from './tiles.js';

const CODES_LISTED = 15;
/** With more hidden tiles than this, each gets fewer of its likeliest numbers, so that the page fits a message. */
const ROOMY_TARGETS = 12;

export function hintsPage(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  const targets = targetsOf(view);
  const opponents = [...new Set(targets.map(({ seat }) => seat))];
  const withOdds = allows(view, 'odds');
  const codes = opponents.map((seat) => ({ label: seatLabel(look, view, seat), value: String(seat) }));
  return privatePage(
    tableView,
    look,
    [
      opponents.map((seat) => [
        otherRow(tableView, look, seat),
        hintLines(look, targets, seat),
        tileButtons(tableView, look, targets, seat, withOdds ? 'odds' : 'tile'),
      ]),
      markLegend(look, targets),
      withOdds && small(t(look, 'hints.tapTile')),
      certainLine(look, view, targets),
      withOdds && menu(pressId(tableView, 'codes'), t(look, 'hints.codesMenu'), codes),
      buttonRows(withOdds && button(pressId(tableView, 'exposure'), t(look, 'hints.exposureButton'))),
    ],
    [backButton(tableView, look), adviceButton(tableView, look)],
  );
}

/** The coach advises only the player to move. */
export function adviceButton(tableView: GameTableView, reader: Reader): Button | false {
  const { view } = tableView;
  const isOffered = allows(view, 'coach') && view.game.seat === view.game.toMove;
  return isOffered && button(pressId(tableView, 'advice'), t(reader, 'table.advice'));
}

/** A page that is reached from the hints, and leads back to them. */
function furtherPage(tableView: GameTableView, look: Look, ...parts: Parts): Screen {
  return privatePage(tableView, look, parts, [backButton(tableView, look), hintsButton(tableView, look)]);
}

/** A line for each hidden tile of one seat. */
export function hintLines(look: Look, targets: readonly Target[], seat: number, most = 3): string[] {
  return targets
    .filter((target) => target.seat === seat)
    .map((target) => {
      const { mark, position, odds } = target;
      const words = gist(look, target, targets.length > ROOMY_TARGETS ? 1 : most) ?? t(look, 'hints.unmarked');
      if (look.style !== 'text') return sentences(`\`${letter(position)}\``, markSign(look, mark), words);
      return `- ${labelled(look, series(look, [letter(position), odds && mark && t(look, `hints.mark.${mark}`)]), words)}`;
    });
}

export function codesPage(tableView: GameTableView, look: Look, seat: number): Screen {
  const codes = possibleCodes(tableView.view.game, seat, codesListed(look));
  return furtherPage(tableView, look, otherRow(tableView, look, seat), codeLines(look, tableView.view, seat, codes));
}

/** Tiles in words are long, so fewer codes fit. */
export function codesListed(look: Look): number {
  return look.style === 'text' ? CODES_LISTED - 5 : CODES_LISTED;
}

export function codeLines(look: Look, view: NamedPosition, seat: number, { count, codes }: PossibleCodes): Parts {
  const named = (color: Color, face: Face): string =>
    look.style === 'text' ? tileName(look, color, face) : shortTileName(look, color, face);
  const entries = codes.map(({ faces, probability }) => {
    const tiles = faces.map((face, position) => named(tileAt(view, { seat, position }).color, face));
    const chance = percent(look, probability);
    return look.style === 'text'
      ? `- ${labelled(look, series(look, tiles), chance)}`
      : `\`${tiles.join(' ')}\` ${chance}`;
  });
  const areEqual = codes.every(({ probability }) => Math.abs(probability * count - 1) < 1e-9);
  return [
    sentences(
      t(look, 'hints.codes', { name: boldName(look, view, seat), count }),
      count > codes.length && t(look, areEqual ? 'hints.equallyLikely' : 'hints.likeliest', { number: codes.length }),
    ),
    entries,
    look.style !== 'text' && small(t(look, 'hints.codesNote')),
  ];
}

export function exposurePage(tableView: GameTableView, look: Look): Screen {
  return furtherPage(tableView, look, exposureLines(look, tableView.view, exposure(tableView.view.game)));
}

export function exposureLines(look: Look, view: NamedPosition, exposed: readonly Exposure[]): Parts {
  const seat = view.game.seat ?? 0;
  const entries = exposed.map(({ position, faces, chance, likeliest }) => {
    const verdict =
      faces === 1
        ? t(look, 'hints.known')
        : t(look, likeliest ? 'hints.exposedAsBest' : 'hints.exposed', { faces, chance: percent(look, chance) });
    return `\`${letter(position)}\` ${tile(look, tileAt(view, { seat, position }))} · ${verdict}`;
  });
  return [bold(t(look, 'hints.exposure')), entries, small(t(look, 'hints.exposureNote'))];
}

export function advicePage(tableView: GameTableView, look: Look, advice: Advice): Screen {
  const { move, guess } = advice;
  return furtherPage(
    tableView,
    look,
    opponentsOf(tableView.view.game).map((seat) => otherRow(tableView, look, seat)),
    verdict(look, tableView.view, advice),
    guess && risk(look, tableView.view, guess),
    reading(look, advice),
    small(t(look, 'advice.note')),
    buttonRows(
      move.type !== 'guess' && moveButton(tableView, look, move, 'go'),
      guess && guessButton(tableView, look, guess, guess.face, move.type === 'guess' ? 'go' : 'plain'),
    ),
  );
}

function verdict(reader: Reader, { game }: GameView, { move }: Advice): string {
  switch (move.type) {
    case 'draw': {
      const hasChoice = game.pile.black > 0 && game.pile.white > 0;
      return sentences(
        t(reader, `advice.draw.${move.color}`),
        t(reader, hasChoice ? 'advice.betterPile' : 'advice.onlyPile'),
      );
    }
    case 'guess':
      return t(reader, game.phase === 'again' ? 'advice.goOn' : 'advice.compulsory');
    case 'toss':
    case 'stake':
    case 'reveal':
      return t(reader, `advice.${move.type}`, { letter: letter(move.position) });
    default:
      return t(reader, `advice.${move.type}`);
  }
}

function risk(reader: Reader, view: GameView, guess: NonNullable<Advice['guess']>): string {
  const { probability } = guess;
  const named = { spot: spotName(reader, view, guess), tile: tileName(reader, tileAt(view, guess).color, guess.face) };
  if (probability === 1) return t(reader, 'advice.certain', named);
  const size = probability >= 0.75 ? 'small' : probability >= 0.5 ? 'fair' : 'large';
  return sentences(
    t(reader, 'advice.best', { ...named, chance: percent(reader, probability) }),
    t(reader, `advice.risk.${size}`, { chance: percent(reader, 1 - probability) }),
    missCost(reader, view.game),
  );
}

/** The coach also reads the opponents' guesses, which is why it may pass over the best odds. */
function reading(reader: Reader, { guess, estimate }: Advice): string | null {
  if (!guess || estimate === undefined || Math.abs(estimate - guess.probability) < 0.05) return null;
  return t(reader, 'advice.estimate', { chance: percent(reader, Math.min(estimate, 0.99)) });
}

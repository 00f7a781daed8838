import type { Look } from '../../../kit/look.js';
import { button, buttonRows, card, pressId, type Screen } from '../../../kit/screen.js';
import type { Reader, Values } from '../../../kit/translator.js';
import { heading, lines, percent, sentences, small } from '../../../kit/words.js';
import type { JudgedMove, Judgement, Mistake } from '../engine/judging/mistakes.js';
import { t } from '../messages/index.js';
import { playerMenu, replayButton } from './review.js';
import { backButton } from './table.js';
import { boldName, type GameTableView, letter, type NamedPosition, spotName, tileAt, tileName } from './tiles.js';

/** The page on which a review opens. */
export function mistakesPage(tableView: GameTableView, look: Look, seat: number, mistakes: readonly Mistake[]): Screen {
  const { seats } = tableView.view;
  const name = boldName(look, tableView.view, seat);
  // Three whole sentences more would push the worst mistake off a phone's screen.
  const isBrief = look.style !== 'text';
  const entries = mistakes.map((mistake, index) => {
    const then = { seats, game: mistake.view };
    return lines(
      t(look, isBrief ? 'mistakes.costInBrief' : 'mistakes.cost', {
        number: index + 1,
        turn: mistake.view.turn,
        ...winChances(look, mistake),
      }),
      small(madeLine(look, then, mistake.made)),
      small(betterLine(look, then, mistake.advised)),
    );
  });
  return card(
    'hint',
    heading(t(look, 'review.title')),
    entries.length > 0
      ? small(sentences(t(look, 'mistakes.intro', { name }), isBrief && t(look, 'mistakes.legend')))
      : t(look, 'mistakes.none', { name }),
    entries,
    mistakes.some(isBeyondOdds) && small(t(look, 'mistakes.beyondOdds')),
    buttonRows(
      ...mistakes.map(({ step }, index) =>
        button(pressId(tableView, 'try-again', seat, step), t(look, 'mistakes.tryAgain', { number: index + 1 }), 'go'),
      ),
    ),
    playerMenu(tableView, look, seat, 'review'),
    buttonRows(
      button(pressId(tableView, 'guesses', seat), t(look, 'review.guesses')),
      replayButton(tableView, look),
      backButton(tableView, look),
    ),
  );
}

/** The better guess was no likelier to hit, which calls for a reason. */
function isBeyondOdds({ made, advised }: Judgement): boolean {
  return made.odds !== undefined && advised.odds !== undefined && advised.odds < made.odds + 0.01;
}

export function winChances(reader: Reader, { made, advised }: Judgement): Values {
  return { made: percent(reader, made.winChance), better: percent(reader, advised.winChance) };
}

function madeLine(reader: Reader, then: NamedPosition, judged: JudgedMove): string {
  const kind = judged.odds === 0 ? 'impossible' : judged.move.type;
  return t(reader, `mistakes.made.${kind}`, moveValues(reader, then, judged));
}

/** `then` is the position before the move, whose letters it uses. */
export function betterLine(reader: Reader, then: NamedPosition, judged: JudgedMove): string {
  const kind = judged.odds === 1 ? 'certain' : judged.move.type;
  return t(reader, `mistakes.better.${kind}`, moveValues(reader, then, judged));
}

function moveValues(reader: Reader, then: NamedPosition, { move, odds = 0 }: JudgedMove): Values {
  if (move.type === 'stop') return {};
  if (move.type === 'guess') {
    const tile = tileName(reader, tileAt(then, move).color, move.face);
    return { spot: spotName(reader, then, move), tile, chance: percent(reader, odds) };
  }
  const { color, face = 0 } = tileAt(then, { seat: then.game.seat ?? 0, position: move.position });
  return { letter: letter(move.position), tile: tileName(reader, color, face) };
}

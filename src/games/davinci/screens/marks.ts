import { emojiOf, type Look, picture } from '../../../kit/look.js';
import type { Emoji } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { percent, sentences, series, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { type TileOdds, tileOdds } from '../engine/odds.js';
import { areOpponents } from '../engine/sides.js';
import { type Face, facesOf, hiddenPositions, type Position, type SeenTile, type Spot } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { allows, type GameView } from '../table/view.js';
import { faceName, type NamedPosition, spotName } from './tiles.js';

export type Chance = { face: Face; probability: number };
export type Mark = 'hint' | 'certain';

/** An opponent's hidden tile, with as much as the table's hint level gives and no more. */
export type Target = Spot & { tile: SeenTile; mark?: Mark; odds?: Chance[] };

const UNICODE_MARKS = { hint: '🔷', certain: '✅' };

/** Every screen and autocomplete takes its hints from here, so the hint level holds everywhere. */
export function targetsOf(view: GameView): Target[] {
  if (!allows(view, 'marks')) return hiddenTiles(view.game);
  const targets = targetsIn(view.game);
  return allows(view, 'odds') ? targets : targets.map((target) => ({ ...target, odds: undefined }));
}

/** With their marks and odds. */
export function targetsIn(game: Position, { odds: all }: TileOdds = tileOdds(game)): Target[] {
  const inSight = [...game.rows.flat(), game.aside].filter((tile) => tile?.face !== undefined);
  return hiddenTiles(game).map(({ seat, position, tile }) => {
    const odds = at(at(all, seat), position).toSorted((a, b) => b.probability - a.probability);
    // A tile has a hint when there is more to know than which tiles are in sight.
    const unseen = facesOf(game.jokers).length - inSight.filter((other) => other?.color === tile.color).length;
    const mark = odds.length === 1 ? 'certain' : odds.length < unseen ? 'hint' : undefined;
    return { seat, position, tile, mark, odds };
  });
}

function hiddenTiles(game: Position): Target[] {
  return game.rows.flatMap((tiles, seat) =>
    (areOpponents(game, game.seat, seat) ? hiddenPositions(tiles) : []).map((position) => ({
      seat,
      position,
      tile: at(tiles, position),
    })),
  );
}

/** Nothing in plain text, where the words beside it say the same. */
export function markSign(look: Look, mark: Mark | undefined): string {
  return mark && look.style !== 'text' ? picture(look, `mark-${mark}`, UNICODE_MARKS[mark]) : '';
}

export function markEmoji(look: Look, mark: Mark | undefined): Emoji | undefined {
  return mark && look.style !== 'text' ? emojiOf(look, `mark-${mark}`, UNICODE_MARKS[mark]) : undefined;
}

/** Explains the marks that these tiles have. Plain text has words in their place. */
export function markLegend(look: Look, targets: readonly Target[]): string | false {
  const legend = (['hint', 'certain'] as const)
    .filter((mark) => targets.some((target) => target.mark === mark))
    .map((mark) => sentences(markSign(look, mark), t(look, `hints.legend.${mark}`)));
  return look.style !== 'text' && small(legend.join(' · '));
}

/** A target's hint in a few words: its likeliest faces, or only its mark. */
export function gist(reader: Reader, { mark, odds }: Target, most = 3): string | undefined {
  if (!odds) return mark && t(reader, `hints.mark.${mark}`);
  const likeliest = odds
    .slice(0, most)
    .map(({ face, probability }) =>
      t(reader, 'hints.chance', { face: faceName(reader, face), chance: percent(reader, probability) }),
    );
  return series(reader, likeliest) + (odds.length > most ? ' …' : '');
}

export function certainLine(look: Look, view: NamedPosition, targets: readonly Target[]): string | null {
  const [first, ...others] = targets.filter(({ mark }) => mark === 'certain');
  if (!first) return null;
  const spot = spotName(look, view, first);
  const words =
    others.length > 0
      ? t(look, 'turn.certainAndMore', { spot, count: others.length })
      : t(look, 'turn.certain', { spot });
  return sentences(markSign(look, 'certain'), words);
}

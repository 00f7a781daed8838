import { dailyId } from '../../daily/post-screen.js';
import { isChat, isDm } from '../../discord/request.js';
import type { DailyGame, Today } from '../../kit/daily.js';
import { escaped } from '../../kit/person.js';
import {
  type Button,
  button,
  buttonGrid,
  buttonRows,
  card,
  customId,
  line,
  menu,
  type Screen,
} from '../../kit/screen.js';
import { pageButtons } from '../../kit/table-screens.js';
import { common, type Reader } from '../../kit/translator.js';
import { absoluteDay, bold, cut, heading, joined, lines, placeNumber, relativeTime, small } from '../../kit/words.js';

/** So many fit a phone's screen with their details and the buttons. */
export const GAMES_A_PAGE = 5;

type BoardPlace = { server: string; channel: string; board: { channel: string; message: string } | null };

export type ListedGame = {
  id: string;
  label: string;
  where: BoardPlace;
  deadline: number | null;
  playedAt: number;
  outcome?: 'won' | 'drawn' | 'lost';
};

type Paging = { page: number; pages: number };

export function openPage(
  reader: Reader,
  games: readonly (ListedGame & { isWaiting: boolean })[],
  { page, pages }: Paging,
  dailies: readonly Button[],
): Screen {
  const section = (title: 'games.yourMove' | 'games.theirMove', listed: readonly ListedGame[]): string | false =>
    listed.length > 0 && lines(bold(common(reader, title)), ...listed.map((game) => openEntry(reader, game)));
  return card(
    'play',
    heading(common(reader, 'games.title')),
    section(
      'games.yourMove',
      games.filter(({ isWaiting }) => isWaiting),
    ),
    section(
      'games.theirMove',
      games.filter(({ isWaiting }) => !isWaiting),
    ),
    games.length === 0 && common(reader, 'games.none'),
    buttonRows(...pageButtons(reader, page, pages, (other) => customId('games', 'open', other))),
    buttonGrid(2, [...dailies, button(customId('games', 'finished', 1), common(reader, 'games.finished'))]),
  );
}

export function finishedPage(reader: Reader, games: readonly ListedGame[], { page, pages }: Paging): Screen {
  const outcomeOf = ({ outcome }: ListedGame): string | undefined => outcome && common(reader, `games.${outcome}`);
  return card(
    'quiet',
    heading(common(reader, 'games.finished')),
    games.length === 0 && common(reader, 'games.noneFinished'),
    games.map((game, index) =>
      lines(
        `${placeNumber(index + 1)} ${escaped(game.label)}`,
        small(joined(' · ', outcomeOf(game), absoluteDay(game.playedAt), placeOf(reader, game))),
      ),
    ),
    menu(
      customId('games', 'review', page),
      common(reader, 'games.review'),
      // A menu cannot show a time in the reader's zone, so the numbers tell alike games apart.
      games.map((game, index) => ({
        label: cut(`${index + 1}. ${game.label}`, 100),
        value: game.id,
        description: outcomeOf(game),
      })),
    ),
    buttonRows(...pageButtons(reader, page, pages, (other) => customId('games', 'finished', other))),
    buttonRows(button(customId('games'), common(reader, 'games.title'))),
  );
}

export function dailyButtons(dailies: readonly DailyGame[], reader: Reader, { day }: Today): Button[] {
  return dailies.map((daily) => button(dailyId(daily, 'play', day), daily.name(reader), 'go'));
}

export function nextGameLine(reader: Reader, game: ListedGame): Screen {
  return line(common(reader, 'games.next'), openEntry(reader, game));
}

/** A board that is still to be posted is linked by its channel. */
export function boardLink(reader: Reader, { server, channel, board }: BoardPlace): string {
  const path = joined('/', isServer(server) ? server : '@me', channel, board?.channel === channel && board.message);
  return `[${common(reader, 'games.open')}](https://discord.com/channels/${path})`;
}

function openEntry(reader: Reader, game: ListedGame): string {
  const deadline = game.deadline !== null && common(reader, 'games.deadline', { when: relativeTime(game.deadline) });
  return lines(
    `${escaped(game.label)} · ${boardLink(reader, game.where)}`,
    small(joined(' · ', placeOf(reader, game), deadline)),
  );
}

function placeOf(reader: Reader, { where: { server, channel } }: ListedGame): string {
  return isServer(server) ? `<#${channel}>` : common(reader, isDm(server) ? 'games.inDm' : 'games.inChat');
}

function isServer(server: string): boolean {
  return !isDm(server) && !isChat(server);
}

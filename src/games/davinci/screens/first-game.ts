import { nextGameButtons, stoppedFirstGame } from '../../../kit/first-game.js';
import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import { type Block, buttonRows, parseCustomId, type Screen } from '../../../kit/screen.js';
import { startButton } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, small } from '../../../kit/words.js';
import type { Face } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { PLAYER, type Task, taskIn } from '../table/first-game.js';
import type { PracticeView } from '../table/practice.js';
import { davinciScreens } from './panel.js';
import { otherRow, privatePage } from './private-page.js';
import { lastMoves } from './story.js';
import { numberChoice } from './tile-page.js';
import { hasStarted, letter } from './tiles.js';

type FirstGameTableView = TableView<PracticeView>;

export const firstGameScreens: GameScreens<PracticeView> = {
  board: panel,
  panel,
  label: (_tableView, reader) => t(reader, 'firstGame.label', { game: t(reader, 'name') }),
  leaveWarning: (_tableView, reader) => t(reader, 'firstGame.leaving'),
};

/** The panel of a real game, with what to do now, or after the win with what to play next. */
function panel(tableView: FirstGameTableView, look: Look): Screen {
  const { game, finished } = tableView.view;
  const isWon = game?.winner === PLAYER;
  if (!isWon && (finished || tableView.closed)) return stoppedFirstGame(look, 'davinci');
  const real = davinciScreens.panel(tableView, look);
  if (!isWon) return withGuidance(withoutRepeats(real, tableView, look), tableView, look);
  const texts = real.blocks.filter((block) => typeof block === 'string');
  const easyBot = startButton('davinci', 'easy-solo', t(look, 'firstGame.startEasy'));
  return { ...real, blocks: [...texts, t(look, 'firstGame.next'), ...nextGameButtons(look, easyBot)] };
}

/** The numbers for the prepared tile. The guidance needs the room of the question, and of Back, as no other tile can be picked. */
export function numberPage(tableView: FirstGameTableView, look: Look, picked: Face | undefined): Screen {
  const { game } = tableView.view;
  const move = game && taskIn(game)?.move;
  if (tableView.closed || !hasStarted(tableView) || move?.type !== 'guess') return panel(tableView, look);
  const parts = [
    otherRow(tableView, look, move.seat),
    picked !== undefined && small(t(look, 'turn.confirm')),
    numberChoice(tableView, look, move, picked),
  ];
  return withGuidance(privatePage(tableView, look, parts, []), tableView, look);
}

/** The guidance tells what has happened and when to draw, and a phone has no room to say so twice. */
function withoutRepeats(real: Screen, tableView: FirstGameTableView, look: Look): Screen {
  const repeats = [hasStarted(tableView) && lastMoves(look, tableView.view), t(look, 'turn.draw.either')];
  const blocks = real.blocks.flatMap((block): Block[] => {
    if (typeof block === 'string') return repeats.includes(block) ? [] : [block];
    if (block.type !== 'buttons') return [block];
    return buttonRows(...block.buttons.filter(({ id }) => parseCustomId(id)[3] !== 'moves'));
  });
  return { ...real, blocks };
}

/** The guidance takes the place of the title, so that the rows and buttons stay where a real game has them. */
function withGuidance(real: Screen, { view: { game } }: FirstGameTableView, look: Look): Screen {
  const task = game && taskIn(game);
  if (!task) return real;
  const guidance = t(look, `firstGame.${task.guidance}`, valuesOf(task));
  const legend =
    task.guidance === 'begin' &&
    look.style !== 'text' &&
    small(t(look, look.style === 'art' ? 'turn.secretFrames' : 'turn.secretBrackets'));
  return { ...real, blocks: real.blocks.with(0, lines(`> ${guidance}`, legend)) };
}

/** For a move other than the prepared one. */
export function otherMoveNotice(reader: Reader, task: Task): string {
  return t(reader, task.move?.type === 'guess' ? 'firstGame.otherGuess' : 'firstGame.otherMove', valuesOf(task));
}

function valuesOf({ move }: Task): { letter: string; face: string } | undefined {
  return move?.type === 'guess' ? { letter: letter(move.position), face: String(move.face) } : undefined;
}

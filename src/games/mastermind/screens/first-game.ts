import { nextGameButtons, stoppedFirstGame } from '../../../kit/first-game.js';
import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import { button, buttonRows, card, pressId, type Screen } from '../../../kit/screen.js';
import { startButton } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, sentences, small } from '../../../kit/words.js';
import type { Reply } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { FIRST_BOARD, type FirstGameView } from '../table/first-game.js';
import { drawRows } from './grid.js';
import { draftControls, submitButtons } from './guessing.js';
import { key, pegs } from './pegs.js';

export const firstGameScreens: GameScreens<FirstGameView> = {
  board: panel,
  panel,
  label: (_tableView, reader) => title(reader),
  leaveWarning: (_tableView, reader) => t(reader, 'firstGame.leaving'),
};

function title(reader: Reader): string {
  return t(reader, 'firstGame.label', { game: t(reader, 'help.title') });
}

function panel(tableView: TableView<FirstGameView>, look: Look): Screen {
  const { view } = tableView;
  const board = lines(small(title(look)), drawRows(look, FIRST_BOARD, view.rows));
  if (view.outcome === 'broken') {
    const classic = startButton('mastermind', 'classic', t(look, 'firstGame.startClassic'));
    return card('done', board, t(look, 'firstGame.broken'), t(look, 'firstGame.next'), nextGameButtons(look, classic));
  }
  if (view.outcome || tableView.closed) return stoppedFirstGame(look, 'mastermind');
  return card(
    'play',
    board,
    guidance(look, view),
    draftControls(tableView, look, FIRST_BOARD, view),
    buttonRows(...submitButtons(tableView, look, view), button(pressId(tableView, 'hint'), t(look, 'guessing.hint'))),
  );
}

function guidance(look: Look, { rows, shownPegs }: FirstGameView): string {
  const latest = rows.at(-1);
  const shown = { pegs: pegs(look, FIRST_BOARD, shownPegs) };
  const isWhole = shownPegs.length === FIRST_BOARD.pegs;
  return lines(
    latest ? replyInWords(look, latest) : shownPegs.length === 0 && t(look, 'firstGame.task'),
    rows.length === 1 && t(look, 'firstGame.goOn'),
    shownPegs.length > 0 && t(look, isWhole ? 'firstGame.shownWhole' : 'firstGame.shown', shown),
    !latest && shownPegs.length > 0 && !isWhole && t(look, 'firstGame.fillRest'),
  );
}

function replyInWords(look: Look, { black, white }: Reply): string {
  const hasPictures = look.style !== 'text';
  return lines(
    sentences(hasPictures && black > 0 && key(look, 'black'), t(look, 'firstGame.inPlace', { count: black })),
    sentences(hasPictures && white > 0 && key(look, 'white'), t(look, 'firstGame.misplaced', { count: white })),
  );
}

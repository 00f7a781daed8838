import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import { runFrame, runLabel } from '../../../kit/run-screens.js';
import type { Screen } from '../../../kit/screen.js';
import { t } from '../messages/index.js';
import type { RunView } from '../table/run.js';
import { framedPanel, mistakeLine } from './puzzle.js';

export const runScreens: GameScreens<RunView> = {
  board: panel,
  panel,
  label: (tableView, reader) => runLabel(tableView, reader, t(reader, 'standings.run')),
  leaveWarning: (_tableView, reader) => t(reader, 'run.leaving'),
};

function panel(tableView: TableView<RunView>, look: Look): Screen {
  const mistake = mistakeLine(look, tableView.view);
  return framedPanel(tableView, look, runFrame(tableView, look, t(look, 'standings.run'), mistake));
}

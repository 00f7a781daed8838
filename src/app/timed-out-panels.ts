import { withNotice } from '../kit/screen.js';
import { withLastingIds } from '../kit/steps.js';
import { common } from '../kit/translator.js';
import { duePingAt, isSimultaneous, playingAt } from '../tables/progress.js';
import type { Table } from '../tables/table.js';
import type { App } from './app.js';

/** Redraws the panels of those for whom a table was waiting `before` its clock ran out, and says so on them. */
export async function redrawTimedOutPanels(app: App, before: Table): Promise<void> {
  const { tables, screens, privateMessages, redraws } = app;
  const type = screens.typeOf(before);
  const { ruleset } = type;
  const after = tables.repository.live(before)?.value ?? before;
  const awaited = isSimultaneous(ruleset, before) ? playingAt(ruleset, before) : duePingAt(ruleset, before)?.people;
  const edits = (awaited ?? []).map(async ({ id }) => {
    const panel = privateMessages.panelToRedraw(after, id, ruleset.step(after.state));
    if (!panel) return;
    await redraws.run(panel.message.id, async () => {
      const look = await screens.lookOf(id, panel.language);
      const screen = type.screens.panel(screens.tableView((await tables.find(after)) ?? after, id), look);
      await panel.message.edit(withNotice(withLastingIds(screen, type), common(look, 'clock.ranOut')));
    });
  });
  await Promise.all(edits);
}

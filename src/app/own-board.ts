import { hasPerson } from '../kit/person.js';
import { ENGLISH } from '../kit/translator.js';
import { isLobby, isSolitary, playingAt } from '../tables/progress.js';
import type { Table } from '../tables/table.js';
import type { RequestContext } from './context.js';

/** The member is playing with others, at a public board that is not in the member's language or style. */
export async function needsReadablePanel(context: RequestContext, table: Table): Promise<boolean> {
  const ruleset = context.app.tables.repository.rulesetOf(table);
  if (isLobby(ruleset, table) || isSolitary(ruleset, table)) return false;
  if (!hasPerson(playingAt(ruleset, table), context.member.id)) return false;
  const { language, style } = await context.look();
  return style === 'text' || language !== (table.language ?? ENGLISH);
}

import type { Side } from '../../games/mastermind/schema.js';
import type { MatchView } from '../../games/mastermind/view.js';
import type { Seen } from '../../tables/seen.js';
import { escaped, labelOf } from '../names.js';
import type { ControlRow } from '../screen.js';
import { botName } from '../words.js';

export type SeenMatch = Seen<MatchView>;

/** What the board asks for or reports, under the rows, and the controls for it. */
export type Prompt = { heading: string; text: string; controls: ControlRow[] };

export function sideLabel({ players, level }: MatchView, side: Side): string {
  const person = players[side];
  return person ? labelOf(person) : botName(level);
}

export function sideName(view: MatchView, side: Side): string {
  return `**${escaped(sideLabel(view, side))}**`;
}

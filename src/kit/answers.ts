import type { TableContext } from './contexts.js';
import type { Look } from './look.js';
import type { TableView } from './ruleset.js';
import type { Form, Screen } from './screen.js';

/** What an action wants shown. The action itself makes no call to Discord. */
export type Answer =
  /** The table on the message that was pressed: its board on a public one, and the member's panel on a private one. */
  | { type: 'table'; table: TableContext; notice?: string; addsReadablePanel?: boolean }
  /** The table on a new message, which becomes its board. */
  | { type: 'new-board'; table: TableContext; notice?: string }
  | PrivateAnswer
  /** Asks in private which table was meant, and goes once it is answered or another is asked. */
  | { type: 'question'; screen: Screen }
  /** `ifUnposted` runs if only the member got to see it. */
  | { type: 'public'; screen: Screen; ifUnposted?(): Promise<void> }
  /** Posts for everyone, and redraws the private page that was pressed to say how that went. */
  | { type: 'share'; post: Screen; pageAfter: Screen; pageIfUnposted: Screen }
  | { type: 'form'; form: Form };

/** `draw` runs just before the message is sent, so that it shows the newest state. */
export type PrivateAnswer = {
  type: 'private';
  draw(): Promise<Screen>;
  placement: Placement;
  about?: { table: TableContext; slot: Slot };
};

/** Where a private answer goes. `in-place` replaces the pressed message if that is private, and is a new one otherwise. */
export type Placement = 'in-place' | 'new-message';

/** A member has one panel for a table, and one page beside it. A new one of either removes the one before. */
export type Slot = 'panel' | 'page';

/** An empty list leaves everything as it is. */
export type Answers = Answer | readonly Answer[];

export type Draw<View> = (tableView: TableView<View>, look: Look) => Screen;

export function showTable(table: TableContext): Answer {
  return { type: 'table', table };
}

/** The same, and after a public board the panel of a player who reads another language than the board's, or plain text. */
export function showReadably(table: TableContext): Answer {
  return { type: 'table', table, addsReadablePanel: true };
}

export function showNewBoard(table: TableContext, notice?: string): Answer {
  return { type: 'new-board', table, notice };
}

function showAt<State, View>(
  table: TableContext<State, View>,
  slot: Slot,
  draw: Draw<View>,
  placement: Placement,
): PrivateAnswer {
  const drawn = async (): Promise<Screen> => {
    const look = await table.look();
    return draw(await table.loadView(), look);
  };
  return { type: 'private', about: { table, slot }, placement, draw: drawn };
}

/** Something in the member's panel. */
export function showInPanel<State, View>(
  table: TableContext<State, View>,
  draw: Draw<View>,
  placement: Placement = 'in-place',
): PrivateAnswer {
  return showAt(table, 'panel', draw, placement);
}

export function showPanel(table: TableContext, placement: Placement = 'in-place'): Answer {
  return showInPanel(table, table.type.screens.panel, placement);
}

/** A page beside the panel. `in-place` is for a press on that page itself. */
export function showPage<State, View>(
  table: TableContext<State, View>,
  draw: Draw<View>,
  placement: Placement = 'new-message',
): Answer {
  return showAt(table, 'page', draw, placement);
}

export function showPrivately(screen: Screen, placement: Placement = 'in-place'): Answer {
  return { type: 'private', placement, draw: async () => screen };
}

import type { TableType } from './game.js';
import { type Block, customId, parseCustomId, type Screen } from './screen.js';

/** Of the actions that every table has, those that work at any step. */
const COMMON_AT_ANY_STEP = ['board', 'panel', 'text', 'fetch', 'menu', 'ask-leave', 'stay'];

/** Takes the step out of the controls whose actions do not need it, so that each keeps one custom id across moves. */
export function withLastingIds(screen: Screen, { ruleset, actions }: TableType): Screen {
  const lasting = <Control extends { id: string }>(control: Control): Control => {
    const parts = parseCustomId(control.id);
    const [game, , , name = ''] = parts;
    const lasts = game === ruleset.name && (COMMON_AT_ANY_STEP.includes(name) || actions[name]?.anyStep);
    return lasts ? { ...control, id: customId(...parts.with(2, '')) } : control;
  };
  const blocks = screen.blocks.map((block): Block => {
    if (typeof block === 'string') return block;
    return block.type === 'buttons' ? { ...block, buttons: block.buttons.map(lasting) } : lasting(block);
  });
  return { ...screen, blocks };
}

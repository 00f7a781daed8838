import { hash } from 'node:crypto';
import { type APIInteraction, ComponentType, InteractionType } from 'discord.js';
import type { Form } from '../kit/screen.js';

// Discord's clients remember things by custom id: the desktop a menu's selection, which then cannot be picked again,
// and phones what was typed into a form. A mark in front of the id makes them forget. No handler sees the mark.

const MARK = /^\w+~/;

export type Component = { type: ComponentType; custom_id?: string; components?: readonly Component[] };

export function unmarked(customId: string): string {
  return customId.replace(MARK, '');
}

/** A form that is filled in beforehand has one id for each text, so that a phone shows that text and not an older one. */
export function markedFormId({ id, value }: Pick<Form, 'id' | 'value'>): string {
  return value ? `${hash('sha256', value).slice(0, 8)}~${id}` : id;
}

/** Whether the member has picked in a menu that the message still has, and so sees that pick as selected. */
export function leavesSelection({ type, data, message }: APIInteraction): boolean {
  if (type !== InteractionType.MessageComponent || data.component_type === ComponentType.Button) return false;
  return idsIn(message?.components ?? []).includes(data.custom_id);
}

/**
 * The components with which an interaction redraws its message. After a pick the menus get new ids. After any other
 * press they keep theirs, since Discord would drop the pick of someone who has one of them open.
 */
export function withMenusMarked(components: readonly Component[], interaction: APIInteraction): readonly Component[] {
  const mark = leavesSelection(interaction)
    ? `${BigInt(interaction.id).toString(36)}~`
    : idsIn(interaction.message?.components ?? [])
        .map((id) => MARK.exec(id)?.[0])
        .find(Boolean);
  const marked = (part: Component): Component => {
    if (part.components) return { ...part, components: part.components.map(marked) };
    return part.custom_id && part.type !== ComponentType.Button
      ? { ...part, custom_id: mark + unmarked(part.custom_id) }
      : part;
  };
  return mark ? components.map(marked) : components;
}

function idsIn(components: readonly Component[]): string[] {
  return components.flatMap((part) => part.custom_id ?? idsIn(part.components ?? []));
}

import type { APISelectMenuOption } from 'discord.js';
import { channelsOffered } from '../discord/components.js';
import type { Component, Control } from '../discord/model.js';
import type { Scene } from '../protocol.js';
import { type Child, h } from './dom.js';
import { emojiNode, markdown, webAddress } from './markdown.js';

const LARGE_SPACING = 2;
const LONGEST_SHORT_LABEL = 2;

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

export function labelled({ emoji, label }: { emoji?: { id?: string; name?: string }; label?: string }): Child[] {
  return [emoji && emojiNode(emoji), label && h('span', { class: 'label' }, label)];
}

export function drawComponent(component: Component, scene: Scene): HTMLElement {
  const drawAll = (all: Component[]): HTMLElement[] => all.map((it) => drawComponent(it, scene));
  // The numbers are discord.js's ComponentType, which is too large to bundle.
  switch (component.type) {
    case 1:
      return h('div', { class: 'row' }, ...drawAll(component.components));
    case 9: {
      const texts = h('div', { class: 'section-texts' }, ...drawAll(component.components));
      return h('div', { class: 'section' }, texts, drawControl(component.accessory, scene));
    }
    case 10:
      return h('div', { class: 'text display' }, ...markdown(component.content, scene));
    case 14: {
      const { spacing, divider = true } = component;
      return h(divider ? 'hr' : 'div', { class: spacing === LARGE_SPACING ? 'separator large' : 'separator' });
    }
    case 17: {
      const container = h('div', { class: 'container' }, ...drawAll(component.components));
      if (component.accent_color != null) container.style.borderLeftColor = cssColor(component.accent_color);
      return container;
    }
    default:
      return drawControl(component, scene);
  }
}

/** A channel menu's options are the client's own. */
export function optionsOf(menu: Exclude<Control, { style: unknown }>, scene: Scene): APISelectMenuOption[] {
  if ('options' in menu) return menu.options;
  return channelsOffered(scene.channels, scene.channel).map(({ id, name }) => ({
    label: `# ${name}`,
    value: id,
    default: menu.default_values?.some((it) => it.id === id),
  }));
}

function drawControl(control: Control, scene: Scene): HTMLElement {
  if ('url' in control) {
    const link = { class: 'button style-2', href: webAddress(control.url), target: '_blank', rel: 'noreferrer' };
    return h('a', link, ...labelled(control), '↗');
  }
  const common = { type: 'button', disabled: control.disabled, 'data-control': control.custom_id };
  if ('style' in control) {
    const short = [...(control.label ?? '')].length + (control.emoji ? 1 : 0) <= LONGEST_SHORT_LABEL;
    const look = `button style-${control.style}${short ? ' short' : ''}`;
    return h('button', { ...common, class: look }, ...labelled(control));
  }
  const { placeholder = 'Make a selection' } = control;
  const chosen = optionsOf(control, scene)
    .filter((it) => it.default)
    .flatMap(labelled);
  return h(
    'button',
    { ...common, class: 'select', role: 'combobox', 'aria-haspopup': 'listbox', 'aria-label': placeholder },
    ...(chosen.length > 0 ? chosen : [h('span', { class: 'label muted' }, placeholder)]),
  );
}

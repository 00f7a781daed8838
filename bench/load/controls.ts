import type { APIButtonComponentWithCustomId, APIStringSelectComponent } from 'discord.js';
import { unmarked } from '../../src/discord/custom-ids.js';
import { parseCustomId } from '../../src/kit/screen.js';
import { type Action, controlsOf, type Message, textsOf } from '../../src/playground/discord/index.js';
import { pick, type Random } from '../../src/util/random.js';

type Control = APIButtonComponentWithCustomId | APIStringSelectComponent;

function controlsOn(message: Message): Control[] {
  return controlsOf(message)
    .filter((control) => 'custom_id' in control)
    .filter((control) => 'style' in control || 'options' in control);
}

/** Actions are what custom ids promise to keep; labels may change. */
function controlsFor(message: Message, action: string): Control[] {
  return controlsOn(message).filter(
    ({ custom_id, disabled }) =>
      !disabled && `${parseCustomId(custom_id).slice(3).join(':')}:`.startsWith(`${action}:`),
  );
}

/** The game, table and step that a message's controls name. Those that only show something have no step. */
function addressOn(message: Message): string[] {
  const ids = controlsOn(message).map(({ custom_id }) => parseCustomId(unmarked(custom_id)).slice(0, 3));
  return ids.find(([, , step]) => step) ?? ids[0] ?? [];
}

/** How far the game on a message has come: its step in Mastermind, and its turn in Da Vinci Code. A lobby is at 0. */
export function progressOf(message: Message): number {
  const [game, , step] = addressOn(message);
  if (game !== 'davinci') return Number(step) || 0;
  if (offers(message, 'rematch')) return Number.POSITIVE_INFINITY;
  return Number(/ · turn (\d+)/.exec(textsOf(message).join('\n'))?.[1] ?? 0);
}

/** The custom id of an action at the table and step that a message shows. */
export function idFor(message: Message, action: string): string {
  return [...addressOn(message), action].join(':');
}

export function offers(message: Message, action: string): boolean {
  return controlsFor(message, action).length > 0;
}

function likeliest(controls: Control[]): Control {
  const chance = (control: Control): number =>
    Number(/(\d+)%/.exec(('label' in control && control.label) || '')?.[1] ?? 0);
  return controls.reduce((best, control) => (chance(control) > chance(best) ? control : best));
}

/** A press of one of the controls for an action, with one of its options if it is a select. */
export function pressOf(message: Message, action: string, random: Random): Action {
  const controls = controlsFor(message, action);
  if (controls.length === 0) throw new Error(`No control for "${action}" on ${JSON.stringify(message)}`);
  const control = action === 'guess' ? likeliest(controls) : pick(controls, random);
  const values = 'options' in control ? [pick(control.options, random).value] : undefined;
  return { kind: 'component', messageId: message.id, customId: control.custom_id, values };
}

/** Whether a board says that it is waiting for this member. */
export function isCalled(board: Message, name: string): boolean {
  const text = textsOf(board).join('\n');
  const who = `**${name}**`;
  const tasks = [`${who} · to move`, `challenges ${who}`, `${who}, enter`, `${who}, now enter`];
  return tasks.some((task) => text.includes(task)) || (offers(board, 'submit') && text.includes(`${who} is breaking`));
}

import { ComponentType, InteractionType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { commandsFor, usagesOf } from './commands.js';
import { channelsOffered, controlsOf } from './components.js';
import { ClientError } from './errors.js';
import type { Action, Channel, CommandOption, Control, Member, Message, Modal } from './model.js';
import { channelPayload, memberPayload, userPayload } from './payloads.js';
import { bitsOf, botPermissions, memberBits } from './permissions.js';
import type { World } from './world.js';

/** An action that Discord's client allows, in the terms of an interaction. */
export interface Request {
  type: InteractionType;
  data: object;
  command?: string;
  message?: Message;
}

export interface Actor {
  world: World;
  member: Member;
  channel: Channel;
}

type Of<Kind> = Extract<Action, { kind: Kind }>;

function check(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new ClientError(complaint);
}

export function commandRequest({ world, member, channel }: Actor, action: Of<'command' | 'autocomplete'>): Request {
  const closed = channel.archived || (channel.locked && !member.managesServer);
  check(!closed, 'Commands cannot be used in an archived thread, and in a locked one only by a moderator.');
  const [name, subcommand] = action.name.split(' ');
  const command = commandsFor(world, member, channel).find((it) => it.name === name);
  const usage = command && usagesOf(command).find((it) => it.name === action.name);
  check(command && usage, `There is no command /${action.name} here.`);
  const focused = action.kind === 'autocomplete' ? action.focused : undefined;
  const users: Member[] = [];

  const options = Object.entries(action.options).map(([name, value]) => {
    const option = usage.options.find((it) => it.name === name);
    check(option, `/${action.name} has no option "${name}".`);
    if (name === focused) {
      check(option.autocomplete, `The option "${name}" has no autocomplete.`);
      return { type: option.type, name, value: String(value), focused: true };
    }
    if (option.type === OptionType.User) {
      const user = world.user(String(value));
      check(user, `The option "${name}" takes a member.`);
      users.push(user);
    } else if (!action.forged) checkValue(option, value);
    return { type: option.type, name, value };
  });
  for (const { name, required } of usage.options) {
    check(!required || focused || action.forged || name in action.options, `The option "${name}" is required.`);
  }

  const byId = (payload: (user: Member) => object): object =>
    Object.fromEntries(users.map((it) => [it.id, payload(it)]));
  return {
    type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
    command: action.name,
    data: {
      id: command.id,
      type: 1,
      name,
      guild_id: command.guild_id,
      options: subcommand ? [{ type: OptionType.Subcommand, name: subcommand, options }] : options,
      resolved: users[0] && { users: byId(userPayload), members: channel.serverId && byId(memberPayload) },
    },
  };
}

function checkValue(option: CommandOption, value: unknown): void {
  const { choices = [], min_length = 1, max_length = 6000, min_value = -Infinity, max_value = Infinity } = option;
  const takes = `The option "${option.name}" takes`;
  if (choices.length > 0) {
    const listed = choices.some((it) => it.value === value);
    check(listed, `${takes} one of: ${choices.map((it) => it.value).join(', ')}.`);
  } else if (option.type === OptionType.Boolean) {
    check(typeof value === 'boolean', `${takes} true or false.`);
  } else if (option.type === OptionType.Integer) {
    check(typeof value === 'number' && Number.isSafeInteger(value), `${takes} a whole number.`);
    check(value >= min_value, `${takes} at least ${min_value}.`);
    check(value <= max_value, `${takes} at most ${max_value}.`);
  } else {
    const fits = typeof value === 'string' && value.length >= min_length && value.length <= max_length;
    check(fits, `${takes} text of ${min_length} to ${max_length} characters.`);
  }
}

export function componentRequest(actor: Actor, action: Of<'component'>): Request {
  const { world, member, channel } = actor;
  const { customId, values } = action;
  const message = world.messages.get(action.messageId);
  check(message?.channelId === channel.id, 'That message is not in this channel, or was deleted.');
  check(!message.ephemeral || message.recipientId === member.id, `${member.name} cannot see that ephemeral message.`);
  check(action.forged || !channel.locked, 'Buttons and menus do not work in a locked thread.');
  const control = controlsOf(message).find((it) => 'custom_id' in it && it.custom_id === customId);
  if (!action.forged) checkControl(control, values, () => channelsOffered([...world.channels.values()], channel));
  const menuType = control?.type === ComponentType.ChannelSelect ? control.type : ComponentType.StringSelect;
  const component_type = values ? menuType : ComponentType.Button;
  const resolved = component_type === ComponentType.ChannelSelect ? resolvedChannels(actor, values ?? []) : undefined;
  return {
    type: InteractionType.MessageComponent,
    message,
    data: { component_type, custom_id: customId, values, resolved },
  };
}

/** A picked channel comes with what the member and the application may do there. */
function resolvedChannels({ world, member }: Actor, ids: string[]): object {
  const payloadOf = (channel: Channel): object => ({
    ...channelPayload(world, channel),
    permissions: String(memberBits(member)),
    app_permissions: String(bitsOf(botPermissions(world, channel))),
  });
  const picked = ids.flatMap((id) => world.channels.get(id) ?? []);
  return { channels: Object.fromEntries(picked.map((channel) => [channel.id, payloadOf(channel)])) };
}

function checkControl(control: Control | undefined, values: string[] | undefined, channels: () => Channel[]): void {
  check(control, 'The message no longer has that button or menu.');
  check(!control.disabled, 'That button or menu is disabled.');
  check((control.type === ComponentType.Button) === !values, 'A menu takes values and a button takes none.');
  if (control.type === ComponentType.Button || !values) return;
  const { min_values = 1, max_values = 1 } = control;
  check(values.length >= min_values && values.length <= max_values, `Pick ${min_values} to ${max_values} options.`);
  const options = 'options' in control ? control.options.map(({ value }) => value) : channels().map(({ id }) => id);
  const offered = values.every((value) => options.includes(value));
  check(offered, 'The menu has no such option.');
}

export function submitRequest(modal: Modal, message: Message | undefined, action: Of<'submit'>): Request {
  const components = modal.inputs.map(({ label, component }, index) => {
    const { custom_id, required = true, min_length = 1, max_length = 4000 } = component;
    const value = action.values[custom_id] ?? component.value ?? '';
    const fits = value === '' ? !required : value.length >= min_length && value.length <= max_length;
    check(fits || action.forged, `"${label}" takes ${Math.max(min_length, 1)} to ${max_length} characters.`);
    const input = { type: ComponentType.TextInput, id: 2 * index + 2, custom_id, value };
    return { type: ComponentType.Label, id: 2 * index + 1, component: input };
  });
  const custom_id = (action.forged && action.customId) || modal.customId;
  return { type: InteractionType.ModalSubmit, message, data: { custom_id, components } };
}

import {
  ActionRowBuilder,
  ButtonBuilder,
  ChannelSelectMenuBuilder,
  ContainerBuilder,
  disableValidators,
  LabelBuilder,
  type MessageActionRowComponentBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextDisplayBuilder,
  TextInputBuilder,
} from '@discordjs/builders';
import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ChannelType,
  ComponentType,
  MessageFlags,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { Accent, Block, ChannelMenu, Controls, Form, Ping, Screen } from '../kit/screen.js';
import { lines } from '../kit/words.js';
import { type Component, markedFormId } from './custom-ids.js';

// The builders' checks cost more than drawing the screen, and miss Discord's limits on a whole message. The tests check
// every screen against those limits instead.
disableValidators();

type Row = ActionRowBuilder<MessageActionRowComponentBuilder>;
export type Body = { flags?: number; components?: readonly Component[]; [field: string]: unknown };

const ACCENTS: Record<Accent, number> = {
  play: 0x5865f2,
  waiting: 0xf0b232,
  done: 0x23a55a,
  quiet: 0x80848e,
  hint: 0x3498db,
};

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** What a channel menu offers. */
export const TEXT_CHANNELS: readonly ChannelType[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** Nobody is pinged, whatever the text holds. */
export const SILENT = { parse: [] };

/** A new message in Components V2. */
export function renderScreen({ accent, blocks, notice }: Screen): Body {
  const parts = accent
    ? [
        ...partsOf(notice ? [notice] : []),
        new ContainerBuilder({ accent_color: ACCENTS[accent] }).spliceComponents(0, 0, partsOf(blocks)),
      ]
    : partsOf(notice ? [notice, ...blocks] : blocks);
  return {
    flags: MessageFlags.IsComponentsV2,
    components: parts.map((part) => part.toJSON()),
    allowed_mentions: SILENT,
  };
}

/** The same over any earlier message, also a ping, or a board that 1.0.0 drew as an embed. */
export function renderEdit(screen: Screen): Body {
  return { ...renderScreen(screen), content: null, embeds: [] };
}

/** Mere words go as plain text, so that a failure can still be told if Discord refuses the components. */
export function renderReply(screen: Screen): Body {
  const texts = screen.blocks.filter((block) => typeof block === 'string');
  if (screen.accent || texts.length < screen.blocks.length) return renderScreen(screen);
  return { content: lines(screen.notice, ...texts), allowed_mentions: SILENT };
}

/** A plain message, since the notification of one with Components V2 has no text. */
export function renderPing({ text, controls }: Ping, members: readonly string[]): Body {
  const components = controls.map((one) => rowOf(one).toJSON());
  return { content: text, components, allowed_mentions: { ...SILENT, users: members } };
}

export function renderForm({
  id,
  title,
  label,
  description,
  placeholder,
  value,
  lines: isLong,
  maxLength,
}: Form): APIModalInteractionResponseCallbackData {
  const input = new TextInputBuilder({
    type: ComponentType.TextInput,
    custom_id: 'code',
    style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required: isLong ? false : undefined,
    placeholder,
    value: value || undefined,
    max_length: maxLength,
  });
  const labelled = new LabelBuilder({ label, description }).setTextInputComponent(input);
  return new ModalBuilder({ custom_id: markedFormId({ id, value }), title }).addLabelComponents(labelled).toJSON();
}

/** Texts that follow each other share a component, since a message has only forty. */
function partsOf(blocks: readonly Block[]): (TextDisplayBuilder | Row)[] {
  const merged: Block[] = [];
  for (const block of blocks) {
    const last = merged.at(-1);
    if (typeof block === 'string' && typeof last === 'string') merged[merged.length - 1] = `${last}\n${block}`;
    else merged.push(block);
  }
  return merged.map((block) => (typeof block === 'string' ? new TextDisplayBuilder({ content: block }) : rowOf(block)));
}

function rowOf(controls: Controls | ChannelMenu): Row {
  const row: Row = new ActionRowBuilder();
  if (controls.type === 'channel-menu') {
    const { id, placeholder, chosen } = controls;
    return row.addComponents(
      new ChannelSelectMenuBuilder({
        custom_id: id,
        placeholder,
        channel_types: [...TEXT_CHANNELS],
        default_values: chosen ? [{ id: chosen, type: SelectMenuDefaultValueType.Channel }] : [],
      }),
    );
  }
  if (controls.type === 'menu') {
    const { id, placeholder, options } = controls;
    return row.addComponents(new StringSelectMenuBuilder({ custom_id: id, placeholder, options }));
  }
  return row.addComponents(
    controls.buttons.map(
      ({ id, tone, label, emoji, disabled }) =>
        new ButtonBuilder({ custom_id: id, style: STYLES[tone], label, emoji, disabled: disabled || undefined }),
    ),
  );
}

import { ButtonStyle, ChannelType, ComponentType, MessageFlags, SelectMenuDefaultValueType } from 'discord.js';
import { z } from 'zod';

/** Discord trims text, so that blanks alone count as missing. */
export const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);

export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const customId = z.string().min(1).max(100);
const emoji = z.object({ id: z.string().nullish(), name: z.string().nullish() }).optional();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).optional(),
    emoji,
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label || it.emoji, 'a button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'a link button takes a url, any other a custom_id',
  );

const selectOption = z.object({
  label: text(100),
  value: customId,
  description: text(100).optional(),
  emoji,
  default: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
  })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'option values must be unique')
  .refine((it) => it.min_values <= it.max_values && it.max_values <= it.options.length, 'too few options for the picks')
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, 'too many default options');

const channelSelect = z.object({
  type: z.literal(ComponentType.ChannelSelect),
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  channel_types: z.array(z.enum(ChannelType)).optional(),
  default_values: z
    .array(z.object({ id: z.string(), type: z.literal(SelectMenuDefaultValueType.Channel) }))
    .max(1)
    .optional(),
  disabled: z.boolean().optional(),
});

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select, channelSelect]))
    .min(1)
    .max(5)
    .refine((all) => all.length < 2 || all.every((it) => it.type === ComponentType.Button), 'a select fills its row'),
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

const section = z.object({
  type: z.literal(ComponentType.Section),
  components: z.array(textDisplay).min(1).max(3),
  accessory: button,
});

const separator = z.object({
  type: z.literal(ComponentType.Separator),
  divider: z.boolean().optional(),
  spacing: z.literal([1, 2]).optional(),
});

const color = z.int().min(0).max(0xffffff);

const container = z.object({
  type: z.literal(ComponentType.Container),
  components: z.array(z.discriminatedUnion('type', [row, textDisplay, section, separator])).min(1),
  accent_color: color.nullish(),
});

const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (it) => !(it.parse?.includes('users') && it.users?.length) && !(it.parse?.includes('roles') && it.roles?.length),
    'parse and a list of ids exclude each other',
  );

const FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;

/** The limits that depend on the message being edited, or on all its components, are in `applyDraft`. */
export const draftSchema = z.object({
  content: z.string().trim().max(2000).nullish(),
  embeds: z.array(z.unknown()).max(0, 'the local Discord does not support embeds').optional(),
  components: z.array(z.discriminatedUnion('type', [row, textDisplay, section, separator, container])).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~FLAGS) === 0, 'the local Discord does not support these flags')
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

/** A message, or the changes to one, as the bot sends it. */
export type Draft = z.infer<typeof draftSchema>;

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  label: z.undefined('the Label around an input carries its label').optional(),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
});

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: textInput,
});

export const modalSchema = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine((all) => distinct(all.map((it) => it.component.custom_id)), 'custom_id must be unique in a modal'),
});

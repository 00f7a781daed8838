import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIButtonComponentWithURL,
  APIChannelSelectComponent,
  APISeparatorComponent,
  APIStringSelectComponent,
  APITextDisplayComponent,
  APITextInputComponent,
  ComponentType,
  PermissionsString,
} from 'discord.js';

/** Every member belongs to every server. */
export interface Member {
  readonly id: string;
  readonly username: string;
  readonly name: string;
  readonly managesServer: boolean;
  readonly bot: boolean;
  /** The language of their client, such as `en-US`. */
  locale: string;
  /** They have installed the application on their account. */
  hasApp?: boolean;
  /** They lack Use External Apps in every server. */
  noExternalApps?: boolean;
  /** The bot can open a DM with them, but its own messages there are refused. */
  refusesDms?: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  hasBot: boolean;
  /** It has the commands even without the bot as a member, as after an install without the `bot` scope. */
  hasCommands?: boolean;
  available: boolean;
  /** The primary language, which only a Community server can set. */
  locale?: string;
  /** What its AutoMod blocks in public messages and in the names of threads. */
  blocked?: string;
  /** Fields that replace those of its GUILD_CREATE, such as roles, which nothing else here knows of. */
  details?: object;
}

type InstallParams = { scopes: string[]; permissions: string };

/** What the Developer Portal sets, under the API's names. */
export interface ApplicationSettings {
  bot_public: boolean;
  bot_require_code_grant: boolean;
  interactions_endpoint_url: string | null;
  privacy_policy_url?: string;
  terms_of_service_url?: string;
  /** Without a team, the application belongs to the first member. */
  team?: { id: string; owner_user_id: string };
  custom_install_url?: string;
  /** Absent while Install Link is None. */
  install_params?: InstallParams;
  /** By installation context: 0 is a server, 1 a user. */
  integration_types_config: Partial<Record<0 | 1, { oauth2_install_params?: InstallParams }>>;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** A `dm` is with the bot. A `chat` is a group DM, or a DM between two people. */
  readonly kind: 'text' | 'voice' | 'forum' | 'thread' | 'dm' | 'chat';
  readonly serverId?: string;
  readonly parentId?: string;
  readonly recipientId?: string;
  /** Who is in a chat. */
  readonly memberIds?: string[];
  archived?: boolean;
  locked?: boolean;
  /** Of its newest public message, even if that has been deleted. */
  lastMessageId?: string;
  /** A private thread, and whether the bot has been added to it. */
  private?: { hasBot: boolean };
  /** Of a server's channel. Its threads inherit them. */
  botPermissions?: PermissionsString[];
  /** The members to whom an overwrite denies View Channel. */
  hiddenFrom?: string[];
}

type Button = APIButtonComponentWithCustomId | APIButtonComponentWithURL;
export type Control = Button | APIStringSelectComponent | APIChannelSelectComponent;

interface Section {
  type: ComponentType.Section;
  components: APITextDisplayComponent[];
  accessory: Button;
}

type ContainerChild = APIActionRowComponent<Control> | APITextDisplayComponent | Section | APISeparatorComponent;

interface Container {
  type: ComponentType.Container;
  components: ContainerChild[];
  accent_color?: number | null;
}

export type Component = Container | ContainerChild | Control;

export interface MessageBody {
  readonly content: string;
  /** Only action rows, unless `v2`. */
  readonly components: (Container | ContainerChild)[];
  /** Whether it has the Components V2 flag, and so no content. */
  readonly v2: boolean;
}

/** A snapshot of one of the bot's messages: an edit makes a new object. */
export interface Message extends MessageBody {
  readonly kind: 'message';
  readonly id: string;
  readonly channelId: string;
  readonly ephemeral: boolean;
  /** The only member who sees an ephemeral message. */
  readonly recipientId?: string;
  /** The "thinking" placeholder of a deferred reply. */
  readonly loading: boolean;
  /** Who was notified when it was posted: member ids, `&` and a role id, or `everyone`. */
  readonly pinged: string[];
  /** The text of its push notification: the content when it was posted, so none for V2. */
  readonly notification: string;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly origin?: Origin;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly memberId: string;
  readonly command?: string;
  /** The member on whose account the application is installed, if no other installation applies. */
  readonly installerId?: string;
}

export interface Modal {
  readonly kind: 'modal';
  /** The id of the interaction that opened it. */
  readonly id: string;
  readonly customId: string;
  readonly title: string;
  readonly inputs: { label: string; description?: string; component: APITextInputComponent }[];
}

export interface Emoji {
  readonly id: string;
  readonly name: string;
  /** A data URI. */
  readonly image: string;
}

/** By locale. */
export type Localizations = Partial<Record<string, string>> | null;

export interface Choice {
  name: string;
  name_localizations?: Localizations;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  description_localizations?: Localizations;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  options?: CommandOption[];
}

export interface Command {
  id: string;
  name: string;
  description: string;
  description_localizations?: Localizations;
  options?: CommandOption[];
  contexts?: number[] | null;
  integration_types?: number[] | null;
  default_member_permissions?: string | null;
  guild_id?: string;
}

/** A command or subcommand as a member types it, such as `game play`. */
export interface Usage {
  name: string;
  description: string;
  options: CommandOption[];
}

export type OptionValues = Record<string, string | number | boolean>;

interface Manner {
  /** Skips the checks that Discord's own client makes. */
  forged?: boolean;
  /** The least time between the member's previous interaction and this one, going by their ids. 500 by default. */
  pauseMs?: number;
  /** Makes that time `pauseMs` even if more has really passed. */
  exactPause?: boolean;
}

/** What a member does. */
export type Action = Manner &
  (
    | { kind: 'command'; name: string; options: OptionValues }
    | { kind: 'autocomplete'; name: string; options: OptionValues; focused: string }
    | { kind: 'component'; messageId: string; customId: string; values?: string[] }
    | { kind: 'submit'; modalId: string; values: Record<string, string>; customId?: string }
  );

export type Answer =
  Message | Modal | { kind: 'choices'; choices: Choice[] } | { kind: 'deleted' } | { kind: 'failed'; reason: string };

import type { ChannelFacts } from '../discord/channels.js';
import { BOARD_PERMISSIONS, THREAD_PERMISSIONS } from '../discord/permissions.js';
import { canView } from '../discord/visibility.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { refuse } from '../kit/refusal.js';
import { line, type Screen } from '../kit/screen.js';
import { common, type Reader } from '../kit/translator.js';
import { changeDefaults, defaultsOf } from '../settings/settings.js';
import type { Table, Whereabouts } from '../tables/table.js';
import type { RequestContext } from './context.js';
import { permissionNames } from './places.js';
import { boardLink } from './screens/games.js';

// A server may keep its public games in one channel. A thread of that channel counts as the channel.

/** The games channel of a request that was made elsewhere, and who cannot see it, if anyone. */
export type GamesChannel = { where: Whereabouts; hiddenFrom?: 'bot' | 'member' };

/** Undefined if a public game belongs where it was asked for. */
export async function gamesChannelElsewhere(context: RequestContext): Promise<GamesChannel | undefined> {
  const { app, request, server } = context;
  const { gamesChannel: channel } = await context.defaults();
  if (!channel || !hasChannelRoute(request.where)) return undefined;
  if (channel === request.where.channel || channel === request.traits.parent) return undefined;
  const facts = await describeGamesChannel(context, channel);
  if (facts === 'deleted') return undefined;
  const where = { server, channel, place: 'channel' } as const;
  if (facts === 'hidden') return { where, hiddenFrom: 'bot' };
  const viewer = { id: request.member.id, server, ...request.rights };
  const isSeen = await canView(viewer, facts.overwrites, () => app.channels.rolesOf(server));
  return isSeen ? { where } : { where, hiddenFrom: 'member' };
}

/** Refuses if the game could not be shown there, or its player could not follow it. */
export function requireReachable({ where, hiddenFrom }: GamesChannel): Whereabouts {
  if (hiddenFrom === 'bot') refuseUnposted(where.channel);
  return hiddenFrom === 'member' ? refuse('games-channel-hidden', { channel: `<#${where.channel}>` }) : where;
}

export function refuseUnposted(channel: string): never {
  refuse('games-channel-shut', (reader) => ({
    channel: `<#${channel}>`,
    permissions: permissionNames(reader, BOARD_PERMISSIONS.channel),
  }));
}

/** Tells a member where their game is. */
export function linkTo(reader: Reader, table: Table): Screen {
  return line(
    common(reader, 'gamesChannel.opened', { channel: `<#${table.channel}>`, link: boardLink(reader, table) }),
  );
}

/** Stores a manager's pick if the bot can post there, and gives a notice if games cannot have threads there. */
export async function chooseGamesChannel(context: RequestContext, channel: string): Promise<string | undefined> {
  const { app, request, server } = context;
  const needed = request.lacksInPicked(BOARD_PERMISSIONS.channel);
  if (needed.length > 0)
    refuse('channel-permissions', (reader) => ({
      channel: `<#${channel}>`,
      permissions: permissionNames(reader, needed),
    }));
  await changeDefaults(app.store, server, { gamesChannel: channel });
  const missing = request.lacksInPicked(THREAD_PERMISSIONS);
  if (missing.length === 0) return undefined;
  const permissions = permissionNames(request, missing);
  return common(request, 'gamesChannel.withoutThreads', { channel: `<#${channel}>`, permissions });
}

/** For the managers' page. Undefined if there is no games channel. */
export async function gamesChannelStatus(
  context: RequestContext,
): Promise<{ channel: string; isHidden: boolean } | undefined> {
  const { gamesChannel: channel } = await context.defaults();
  if (!channel) return undefined;
  const facts = await describeGamesChannel(context, channel);
  return facts === 'deleted' ? undefined : { channel, isHidden: facts === 'hidden' };
}

/** A manager's `/help` offers Set up until they choose a games channel, or press Done without one. */
export async function needsSetUp({ app, request, server }: RequestContext): Promise<boolean> {
  if (!request.managesServer || !hasChannelRoute(request.where)) return false;
  const { gamesChannel, isSetUp } = await defaultsOf(app.store, server);
  return !gamesChannel && !isSetUp;
}

/** A games channel that was deleted is forgotten, and the managers are offered Set up again. */
async function describeGamesChannel(
  { app, server }: RequestContext,
  channel: string,
): Promise<ChannelFacts | 'hidden' | 'deleted'> {
  const facts = await app.channels.describeIfVisible(channel);
  if (facts === 'deleted') await changeDefaults(app.store, server, { gamesChannel: undefined, isSetUp: undefined });
  return facts;
}

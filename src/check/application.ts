import { ApplicationIntegrationType, DiscordAPIError, OAuth2Scopes, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import {
  allowsUserInstall,
  applicationSchema,
  policiesOf,
  TOKEN_REFUSED,
  USER_INSTALL_OFF,
} from '../discord/application.js';
import { grants, INVITE_PERMISSIONS, installLink, inviteLink } from '../discord/permissions.js';
import { outdatedCommands, type Registration, refusalOf } from '../discord/registration.js';
import type { Art, Picture } from '../kit/look.js';
import { common, ENGLISH } from '../kit/translator.js';
import { HostError, reasonOf } from '../util/host-error.js';
import { type Finding, fault, note, ok } from './finding.js';

const installParams = z.object({ scopes: z.array(z.string()), permissions: z.string() }).nullish();

const portalSchema = applicationSchema.extend({
  name: z.string(),
  bot_public: z.boolean().optional(),
  bot_require_code_grant: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
  custom_install_url: z.string().nullish(),
  install_params: installParams,
  integration_types_config: z.record(z.string(), z.object({ oauth2_install_params: installParams })).optional(),
});

/** What the host has set in the Developer Portal. */
export type PortalSettings = z.infer<typeof portalSchema>;

export async function askPortalSettings(rest: REST): Promise<PortalSettings> {
  try {
    return portalSchema.parse(await rest.get(Routes.currentApplication()));
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new HostError(TOKEN_REFUSED);
    if (error instanceof HostError) throw new HostError(`Cannot ask Discord: ${error.message}. Try again after that.`);
    const reason = error instanceof z.ZodError ? 'its answer is not an application' : reasonOf(error);
    throw new HostError(`Cannot ask ${rest.options.api}: ${reason}. Check the network and DISCORD_API_URL.`);
  }
}

export function checkEndpoint({ interactions_endpoint_url }: PortalSettings): Finding {
  return interactions_endpoint_url
    ? fault('One is set, so no press reaches the bot. On General Information, empty Interactions Endpoint URL.')
    : ok('None is set, so presses come to the bot.');
}

export function checkInstallLink(application: PortalSettings): Finding {
  const { id, integration_types_config: contexts, custom_install_url: custom } = application;
  const server = contexts?.[ApplicationIntegrationType.GuildInstall];
  if (contexts && !server) return fault('No server can add the bot. On Installation, turn Guild Install on.');
  if (application.bot_require_code_grant) {
    return fault('An invite does not add the bot. On Bot, turn Requires OAuth2 Code Grant off.');
  }
  if (custom) return checkCustomLink(custom, id);
  const params = server?.oauth2_install_params ?? application.install_params;
  // A bot can be private only while its Install Link is None.
  if (!params || application.bot_public === false) return ok(`There is none. Invite the bot with ${inviteLink(id)}`);
  const lacking = lackingFrom(params.scopes, params.permissions);
  if (!lacking) return ok('Add App asks for the bot and its permissions.');
  return fault(
    `Add App lacks ${lacking}. On Installation, add that to Guild Install under Default Install Settings, or set Install Link to None.`,
  );
}

function checkCustomLink(link: string, id: string): Finding {
  const query = URL.canParse(link) ? new URL(link).searchParams : undefined;
  if (!query?.has('scope')) return note(`It is a page of your own. See that it leads to ${inviteLink(id)}`);
  const lacking = lackingFrom(query.get('scope')?.split(' ') ?? [], query.get('permissions') ?? '0');
  if (!lacking) return ok('The Custom URL asks for the bot and its permissions.');
  return fault(`The Custom URL lacks ${lacking}. On Installation, replace it with ${inviteLink(id)}`);
}

/** The `bot` scope brings the commands with it. */
function lackingFrom(scopes: readonly string[], permissions: string): string {
  const missing = INVITE_PERMISSIONS.filter((one) => !/^\d+$/.test(permissions) || !grants(permissions, one));
  const names = missing.map((one) => common({ language: ENGLISH }, `permissions.${one}`));
  return [...(scopes.includes(OAuth2Scopes.Bot) ? [] : ['the scope bot']), ...names].join(', ');
}

export function checkUserInstall(application: PortalSettings, { guild }: Registration): Finding {
  if (guild) return note('It does not apply while DISCORD_GUILD_ID keeps the commands in one server.');
  if (!allowsUserInstall(application)) return note(USER_INSTALL_OFF);
  return ok(`It is on. Members add the app to their account with ${installLink(application.id)}`);
}

export function checkPolicies(application: PortalSettings): Finding {
  const { privacy, terms, host } = policiesOf(application);
  const lacks = [
    !privacy &&
      "There is no privacy policy, which Discord's terms require. Publish docs/privacy.md, and enter its address on General Information as Privacy Policy URL.",
    !terms &&
      'There are no terms, which verification requires. Adapt and publish docs/terms.md, and enter its address on General Information as Terms of Service URL.',
    !host && 'Discord names no owner, so members are shown no way to reach you. Give one in your privacy policy.',
  ].filter(Boolean);
  if (lacks.length > 0) return note(lacks.join(' '));
  return ok(`/help and /privacy link your privacy policy and terms, and name the user ${host} as the host.`);
}

export async function checkCommands(rest: REST, wanted: Registration): Promise<Finding> {
  try {
    const outdated = await outdatedCommands(rest, wanted);
    const where = wanted.guild ? `in the server ${wanted.guild} only` : 'for every server';
    if (outdated.length === 0) return ok(`All ${wanted.commands.length} are registered, ${where}.`);
    const names = outdated.map((name) => `/${name}`).join(' ');
    return fault(
      `Missing or out of date: ${names}. Start this version of the bot; if it is running, its log says why.`,
    );
  } catch (error) {
    return fault(refusalOf(wanted, error));
  }
}

export function checkEmoji(pictures: readonly Picture[], uploaded: Art): Finding {
  if (uploaded.size === pictures.length) return ok(`All ${pictures.length} are uploaded.`);
  return note(
    `${uploaded.size} of ${pictures.length} are uploaded, so boards use Unicode. The running bot uploads the rest, and its log says if that waits or fails.`,
  );
}

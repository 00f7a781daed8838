import { DefaultRestOptions, type REST } from 'discord.js';
import { COMMANDS, commandDefinitions } from '../../commands/index.js';
import { commandsPage, lessonPage, overviewPage } from '../app/screens/help.js';
import {
  askPortalSettings,
  checkCommands,
  checkEmoji,
  checkEndpoint,
  checkInstallLink,
  checkPolicies,
  checkUserInstall,
} from '../check/application.js';
import { checkScreens } from '../check/channel.js';
import { fault, formatFinding, ok, type Report } from '../check/finding.js';
import { checkStore } from '../check/store.js';
import { checkTimeZones } from '../check/time-zones.js';
import { fullestReport, postScreen } from '../daily/post-screen.js';
import { AddressBlock } from '../discord/address-block.js';
import { allowsUserInstall } from '../discord/application.js';
import { Channels } from '../discord/channels.js';
import { uploadedArt } from '../discord/emoji.js';
import { RateLimit } from '../discord/rate-limit.js';
import { Rest } from '../discord/rest.js';
import { eventSamples } from '../events/samples.js';
import { GAMES } from '../games/index.js';
import type { Settings } from '../host/settings.js';
import type { Look } from '../kit/look.js';
import type { Sample } from '../kit/samples.js';
import { ENGLISH } from '../kit/translator.js';
import { dailiesOf } from '../standings/ladders.js';
import { HostError, reasonOf } from '../util/host-error.js';
import { SECOND } from '../util/time.js';

/** `codebreaker check`. It says a line for each finding, and throws at the end if any was a fault. */
export async function check(settings: Settings, channel: unknown, say: (line: string) => void): Promise<void> {
  if (channel !== undefined && !(typeof channel === 'string' && /^\d{1,20}$/.test(channel))) {
    throw new HostError(
      "--channel takes a channel's id. In Developer Mode, right-click it and choose Copy Channel ID.",
    );
  }
  let faults = 0;
  const report: Report = (subject, finding) => {
    if (finding.level === 'fault') faults += 1;
    say(formatFinding(subject, finding));
  };
  report('Settings', ok(`Read from ${settings.envFile ?? 'the environment alone, as there is no .env here'}.`));
  report('Store', await checkStore(settings.storeUrl, settings.storeKey));
  report('Time zones', checkTimeZones(process.versions.tz, new Date()));
  await checkDiscord(settings, channel, report);
  if (faults > 0) throw new HostError(`Found ${faults} ${faults === 1 ? 'fault' : 'faults'}.`);
}

async function checkDiscord(settings: Settings, channel: string | undefined, report: Report): Promise<void> {
  const { token, apiUrl: api = DefaultRestOptions.api } = settings;
  if (!token) {
    const remedy = settings.misnamedToken ? `Rename ${settings.misnamedToken} to it.` : 'Put it in .env.';
    return report('Token', fault(`DISCORD_TOKEN is not set. ${remedy}`));
  }
  // The first refusal is the finding, so the block is not waited out.
  const block = new AddressBlock(api, AbortSignal.abort());
  block.on('refused', ({ message }) => report('Address', fault(message)));
  const rest = new Rest({
    api,
    makeRequest: block.makeRequest,
    globalRequestsPerSecond: settings.rateLimit,
    retries: 1,
    timeout: 10 * SECOND,
    longestWait: 10 * SECOND,
  }).setToken(token);
  // Once the address is blocked every call fails, and would be given a remedy that does not apply.
  await checkApplication(rest, settings, channel, (subject, finding) => {
    if (!block.isInForce) report(subject, finding);
  });
}

async function checkApplication(
  rest: REST,
  settings: Settings,
  channel: string | undefined,
  report: Report,
): Promise<void> {
  const { guildId: guild } = settings;
  const portal = await askPortalSettings(rest).catch((error) => report('Token', fault(reasonOf(error))));
  if (!portal) return;
  const commands = commandDefinitions(COMMANDS, GAMES, { guild, userInstall: allowsUserInstall(portal) });
  const wanted = { application: portal.id, guild, commands };
  report('Token', ok(`It belongs to ${portal.name} (${portal.id}).`));
  report('Interactions Endpoint', checkEndpoint(portal));
  report('Install Link', checkInstallLink(portal));
  report('User Install', checkUserInstall(portal, wanted));
  report('Policies', checkPolicies(portal));
  report('Commands', await checkCommands(rest, wanted));
  const pictures = GAMES.flatMap((game) => game.pictures);
  const art = await uploadedArt(rest, portal.id, pictures).catch((error) =>
    report('Emoji', fault(`Cannot list them: ${reasonOf(error)}. Try again later.`)),
  );
  if (art) report('Emoji', checkEmoji(pictures, art));
  if (!channel) return;
  const look: Look =
    art?.size === pictures.length ? { language: ENGLISH, style: 'art', art } : { language: ENGLISH, style: 'unicode' };
  await checkScreens(new Channels(rest, new RateLimit(settings.rateLimit)), channel, samplesOf(look), report);
}

function* samplesOf(look: Look): Iterable<Sample> {
  const sources = { games: GAMES, policies: {}, commandIds: new Map() };
  yield ['Help', overviewPage(sources, look, 'channel')];
  yield ['Help', commandsPage(sources, look)];
  for (const game of GAMES) {
    const lessons = game.help.lessons(look, 'channel');
    for (const page of lessons.keys()) yield ['Help', lessonPage(sources, game, lessons, page, look)];
  }
  for (const game of GAMES) yield* game.samples?.(look) ?? [];
  yield* eventSamples(GAMES, look);
  yield ['Daily post', postScreen(fullestReport(dailiesOf(GAMES)), look)];
}

import { randomUUID } from 'node:crypto';
import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import { type Channels, hasCode } from '../discord/channels.js';
import { renderScreen } from '../discord/render.js';
import type { Sample } from '../kit/samples.js';
import type { Screen } from '../kit/screen.js';
import { reasonOf } from '../util/host-error.js';
import { sum } from '../util/lists.js';
import { type Finding, fault, ok, type Report } from './finding.js';

/** Refusals that are about the channel, and would meet every screen alike. */
const OF_THE_CHANNEL = [
  Code.UnknownChannel,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.CannotSendMessagesInNonTextChannel,
  Code.ThreadLocked,
];

/** Posts the largest screens of each kind. Each is deleted before the next, so an interrupted check leaves one at most. */
export async function checkScreens(
  channels: Channels,
  channel: string,
  samples: Iterable<Sample>,
  report: Report,
): Promise<void> {
  for (const [kind, screens] of largestOf(samples)) {
    try {
      report(kind, await tryScreens(channels, channel, screens));
    } catch (error) {
      if (!hasCode(error, ...OF_THE_CHANNEL)) report(kind, fault(`Discord refused it: ${ownWords(error)}.`));
      else {
        const remedy = 'Give the id of a channel in which the bot has View Channel and Send Messages.';
        return report('Channel', fault(`Discord refused a post there: ${ownWords(error)}. ${remedy}`));
      }
    }
  }
}

async function tryScreens(channels: Channels, channel: string, screens: readonly Screen[]): Promise<Finding> {
  for (const screen of screens) {
    const message = await channels.post(channel, renderScreen(screen), randomUUID());
    try {
      await channels.remove({ channel, message });
    } catch (error) {
      if (hasCode(error, Code.UnknownMessage)) continue;
      return fault(
        `It was posted and could not be deleted: ${ownWords(error)}. Delete the message ${message} by hand.`,
      );
    }
  }
  const [characters, controls] = [charactersOf, controlsOf].map((size) => Math.max(...screens.map(size)));
  return ok(`Accepted. Characters: ${characters}. Controls: ${controls}.`);
}

/** By kind, the screen with the most text, and if it is another the one with the most controls. Discord limits both. */
function largestOf(samples: Iterable<Sample>): Map<string, Screen[]> {
  const kinds = new Map<string, Screen[]>();
  for (const [kind, screen] of samples) {
    const candidates = [...(kinds.get(kind) ?? []), screen];
    const longest = mostBy(charactersOf, candidates);
    const fullest = mostBy(controlsOf, [longest, ...candidates]);
    kinds.set(kind, longest === fullest ? [longest] : [longest, fullest]);
  }
  return kinds;
}

/** The first, if several are equal. */
function mostBy(size: (screen: Screen) => number, screens: readonly Screen[]): Screen {
  return screens.reduce((most, screen) => (size(screen) > size(most) ? screen : most));
}

function charactersOf({ blocks }: Screen): number {
  return sum(blocks.map((block) => (typeof block === 'string' ? block.length : 0)));
}

function controlsOf({ blocks }: Screen): number {
  return sum(
    blocks.map((block) => (typeof block === 'string' ? 0 : block.type === 'buttons' ? block.buttons.length : 1)),
  );
}

function ownWords(error: unknown): string {
  return error instanceof DiscordAPIError ? `${reasonOf(error)} (code ${error.code})` : reasonOf(error);
}

import type { Look } from './look.js';
import type { Place } from './ruleset.js';
import type { Button } from './screen.js';
import type { Reader } from './translator.js';

/** The pages of `/help` on which each game has a section: learning it, playing a bot, and playing friends. */
export const OFFER_TOPICS = ['learn', 'bot', 'friends'] as const;
export type OfferTopic = (typeof OFFER_TOPICS)[number];

/** A sentence or two, and the buttons that start what they describe. */
type Offer = { description: string; starts: Button[] };

/** One page of a game's lesson. `label` is on the button that leads to it from the other pages. */
export type Lesson = Offer & { label: string };

/** A game's part of `/help`. */
export interface Help {
  name(reader: Reader): string;
  /** As they are typed, without the slash. */
  readonly commands: readonly string[];
  offers(reader: Reader): { learn: Offer } & Partial<Record<OfferTopic, Offer>>;
  /** The rules come first. Each page should fit a phone's screen. */
  lessons(look: Look, place: Place): Lesson[];
}

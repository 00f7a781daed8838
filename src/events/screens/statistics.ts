import type { Section } from '../../kit/game.js';
import type { Standing } from '../../kit/standing.js';
import type { Reader } from '../../kit/translator.js';
import { t } from '../messages/index.js';
import { EVENT } from '../ruleset.js';

/** The section of `/stats`, for a member who has played in an event. */
export function eventSections(reader: Reader, { results }: Standing): Section[] {
  const outcomes = results[EVENT]?.people;
  if (!outcomes) return [];
  const { won, lost } = outcomes;
  return [{ name: t(reader, 'stats.name'), value: t(reader, 'stats.record', { played: won + lost, won }) }];
}

import { setImmediate } from 'node:timers/promises';
import type { RawTimeZone } from '@vvo/tzdb';
import { languages } from '../kit/translator.js';
import { BEST_KNOWN_ZONES, FILLER_WORDS, OTHER_NAMES } from './zone-vocabulary.js';

/**
 * The zones that a name can mean beside other words, as Sydney does in "Sydney, Canada", and those that it usually means.
 * An area such as Asia has no usual zones.
 */
export type Meaning = { readonly possible: readonly string[]; readonly usual: readonly string[] };
export type ZoneNames = {
  /** What these words from `wordsOf` mean as one name. */
  meaningOf(words: readonly string[]): Meaning | undefined;
  /** The zone with an id such as Asia/Seoul, in any case. */
  zoneWithId(id: string): string | undefined;
};

type Naming = readonly [name: string, zone: string];

/** Without case, accents, punctuation or filler words. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').normalize().toLowerCase();
  return plain.replace(/\p{P}/gu, ' ').replace(FILLER_WORDS, ' ').split(/\s+/).filter(Boolean);
}

let loaded: Promise<ZoneNames> | undefined;

/** Loaded on first use, since a bot may run for months without anyone typing a zone. */
export function zoneNames(): Promise<ZoneNames> {
  loaded ??= load();
  return loaded;
}

async function load(): Promise<ZoneNames> {
  const { rawTimeZones, abbreviations } = await import('@vvo/tzdb');
  // Of zones that keep the same time, a menu offers the first: Edmonton, rather than Cambridge Bay.
  const zones = rawTimeZones.toSorted((a, b) => b.mainCities.length - a.mainCities.length);
  const meanings = new Map<string, Meaning>();
  const add = async (namings: readonly Naming[], usualOf = (named: string[], _key: string) => named): Promise<void> => {
    for (const [key, named] of groupedByKey(namings)) {
      const { possible = [], usual = [] } = meanings.get(key) ?? {};
      meanings.set(key, { possible: union(possible, named), usual: union(usual, usualOf(named, key)) });
    }
    // Other members' presses are answered between the parts of the index.
    await setImmediate();
  };

  await add(zones.flatMap(cityNames), (named, key) => preferring(named, (zone) => keyOf(cityOf(zone)) === key));
  await add(timeNames(zones, abbreviations), (named) => preferring(named, (zone) => BEST_KNOWN_ZONES.includes(zone)));
  // China alone means China Time, which leaves out Urumqi.
  const ownTimeOf = (named: string[], key: string): string[] =>
    preferring(named, (zone) => meanings.get(key)?.usual.includes(zone) ?? false);
  for (const language of languages()) await add(countryNames(zones, language), ownTimeOf);
  await add(
    Object.entries(OTHER_NAMES).flatMap(([zone, names]) => names.split(', ').map((name): Naming => [name, zone])),
  );
  // An area only narrows down another name, as in "Asia/Mumbai". But America alone is the United States.
  const inUnitedStates = zones.filter(({ countryCode }) => countryCode === 'US').map(({ name }) => name);
  await add(
    zones.map(({ name }) => [name.replace(/\/.*/, ''), name]),
    (_, key) => (key === 'america' ? inUnitedStates : []),
  );

  return {
    meaningOf: (words) => meanings.get(words.join('')),
    zoneWithId(id) {
      const resolved = resolvedByIntl(id);
      // Intl answers with some cities' former names, such as Calcutta.
      const current = zones.find(({ group }) => group.some((one) => one.toLowerCase() === id.toLowerCase()))?.name;
      return current && resolvedByIntl(current) === resolved ? current : resolved;
    },
  };
}

function resolvedByIntl(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Those that pass the test, or all if none does. */
export function preferring(zones: readonly string[], test: (zone: string) => boolean): string[] {
  return zones.some(test) ? zones.filter(test) : [...zones];
}

function union(some: readonly string[], others: readonly string[]): string[] {
  return [...new Set([...some, ...others])];
}

function keyOf(name: string): string {
  return wordsOf(name).join('');
}

function groupedByKey(entries: readonly (readonly [name: string, value: string])[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const [name, value] of entries) {
    const key = keyOf(name);
    groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return groups;
}

function cityOf(id: string): string {
  return id.replace(/.*\//, '');
}

/** Ids such as US/Pacific, Brazil/West and Australia/North end in no place's name. */
const NO_CITY = /^(US|Canada|Brazil|Mexico|Chile)\/|\/(North|South|West|Center)$|^[^/]+$/;

function cityNames({ name, mainCities, group }: RawTimeZone): Naming[] {
  return [...mainCities, ...group.filter((id) => !NO_CITY.test(id)).map(cityOf)].map((city) => [city, name]);
}

/** Such as Eastern Time, EST, EDT and ET. */
function timeNames(zones: readonly RawTimeZone[], abbreviations: Record<string, string>): Naming[] {
  // Phoenix has Mountain Time, but not its summer letters.
  const lettersByName = groupedByKey(Object.entries(abbreviations).filter(([name]) => !/Daylight|Summer/.test(name)));
  return zones.flatMap(({ name, alternativeName, abbreviation, dstAbbreviation = abbreviation }) =>
    [alternativeName, abbreviation, dstAbbreviation, ...(lettersByName.get(keyOf(alternativeName)) ?? [])]
      // These are offsets, though the library gives them to London and Amman.
      .filter((one) => !/^(GMT|Greenwich)/.test(one))
      .map((one): Naming => [one, name]),
  );
}

/** With short ones such as UK and EE. UU. */
function countryNames(zones: readonly RawTimeZone[], language: string): Naming[] {
  return (['long', 'short'] as const).flatMap((style) => {
    const countries = new Intl.DisplayNames(language, { type: 'region', style });
    return zones.map(({ name, countryCode, countryName }): Naming => [countries.of(countryCode) ?? countryName, name]);
  });
}

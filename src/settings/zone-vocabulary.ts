// What @vvo/tzdb and Intl do not know of the names that people give their time zone.

/**
 * Letters and names such as EST and Eastern Time fit many zones, down to Panama and Atikokan. Typed alone, they mean those
 * that are listed here. These zones also lead a menu.
 */
export const BEST_KNOWN_ZONES: readonly string[] = [
  'America/New_York',
  'America/Chicago',
  'America/Denver',
  'America/Phoenix',
  'America/Los_Angeles',
  'America/Anchorage',
  'Pacific/Honolulu',
  'America/Toronto',
  'America/Halifax',
  'America/Mexico_City',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Dublin',
  'Europe/Lisbon',
  'Europe/Berlin',
  'Europe/Athens',
  'Europe/Moscow',
  'Africa/Lagos',
  'Africa/Johannesburg',
  'Africa/Nairobi',
  'Asia/Jerusalem',
  'Asia/Riyadh',
  'Asia/Dubai',
  'Asia/Kolkata',
  'Asia/Dhaka',
  'Asia/Bangkok',
  'Asia/Shanghai',
  'Asia/Seoul',
  'Australia/Adelaide',
  'Australia/Darwin',
  'Australia/Sydney',
  'Australia/Brisbane',
];

/**
 * The library has four cities for each zone, in one language, and no states. A name here adds a meaning to any that the
 * library gives it, so that Georgia and Córdoba get a menu.
 */
export const OTHER_NAMES: Readonly<Record<string, string>> = {
  UTC: 'utc, gmt, z, zulu, universal, coordinated universal, greenwich, greenwich mean, default, none',
  'America/New_York': 'east, east coast, nyc, nueva york, nova york, boston, miami, atlanta, washington dc, georgia',
  'America/Chicago': 'texas, austin, birmingham',
  'America/Denver': 'colorado',
  'America/Phoenix': 'arizona',
  'America/Los_Angeles': 'west, west coast, la, california, seattle',
  'Pacific/Honolulu': 'hawaii',
  'America/Toronto': 'quebec',
  'America/Mexico_City': 'ciudad de mexico, cdmx, guadalajara',
  'America/Sao_Paulo': 'horario de brasilia, rio, curitiba, porto alegre',
  'Europe/London': 'londres, british, britain, great britain, england, scotland, wales, newcastle',
  'Europe/Lisbon': 'western europe, lisboa',
  'Europe/Berlin': 'central europe, mez, mesz, münchen, frankfurt, stuttgart',
  'Europe/Vienna': 'wien',
  'Europe/Zurich': 'bern, genf, geneve',
  'Europe/Brussels': 'bruxelles, brüssel',
  'Europe/Madrid': 'sevilla, cordoba',
  'Europe/Amsterdam': 'holland',
  'Europe/Athens': 'eastern europe',
  'Europe/Istanbul': 'turkey',
  'Asia/Dubai': 'uae',
  'Asia/Kolkata': 'new delhi, bangalore, chennai',
  'Asia/Shanghai': 'shenzhen, 北京, 上海, 广州, 深圳, 成都, 东八区',
  'Asia/Taipei': '台北, 臺北, 臺灣, 台中, 高雄',
  'Asia/Seoul': 'korea, 서울, ソウル, 부산, 한국',
  'Asia/Tokyo': '東京, 东京, 도쿄, 大阪',
  'Pacific/Auckland': 'nz, nzt',
};

/** Words that any zone's name may have, and that tell no zone from another. */
export const FILLER_WORDS: RegExp =
  /\b(?:the|and|time|zone|timezone|standard|daylight|savings?|summer)\b|標準時間?|标准时间|時間|时间|표준시|시간/g;

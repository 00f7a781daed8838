import { calendarKind } from '../daily/calendar.js';
import { dailyPuzzleKind } from '../daily/kept-puzzles.js';
import { dailyMarkKind, secretKind } from '../daily/marks.js';
import { dailyPostKind } from '../daily/post.js';
import { reminderKind } from '../daily/reminder.js';
import { serverStreakKind } from '../daily/server-streak.js';
import { streakKind } from '../daily/streak.js';
import { purgeDueKind } from '../deletion/erasure.js';
import { departureKind, hadBotKind } from '../deletion/server-expiry.js';
import { shownBoardsKind } from '../discord/shown-boards.js';
import { eventTableFor } from '../events/table.js';
import { GAMES } from '../games/index.js';
import type { Ruleset } from '../kit/ruleset.js';
import { defaultsKind, preferencesKind } from '../settings/settings.js';
import { eventPlaceKind } from '../standings/event-places.js';
import { rankKind } from '../standings/ladders.js';
import { standingKind } from '../standings/standing.js';
import type { Kind } from '../store/kind.js';
import { memberGameKind } from '../tables/member-games.js';
import { runningTimeKind } from '../tables/running-time.js';
import { liveKind, memberTableKind, presenceKind, retiredKind, serverKind, tombstoneKind } from '../tables/table.js';
import { tableKind } from '../tables/table-kind.js';
import { migratedKind } from './migrations.js';

export const RULESETS: readonly Ruleset[] = [...GAMES.flatMap(({ tables }) => tables), eventTableFor(GAMES)].map(
  ({ ruleset }) => ruleset,
);

/** Every kind of record that this version can read. Deletion and expiry go through this list. */
export const KINDS: readonly Kind<unknown>[] = [
  tableKind(RULESETS),
  liveKind,
  retiredKind,
  presenceKind,
  serverKind,
  standingKind,
  rankKind,
  eventPlaceKind,
  preferencesKind,
  defaultsKind,
  memberTableKind,
  tombstoneKind,
  purgeDueKind,
  departureKind,
  hadBotKind,
  runningTimeKind,
  shownBoardsKind,
  migratedKind,
  memberGameKind,
  secretKind,
  dailyMarkKind,
  dailyPuzzleKind,
  calendarKind,
  dailyPostKind,
  serverStreakKind,
  streakKind,
  reminderKind,
];

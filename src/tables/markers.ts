import type { Kind } from '../store/kind.js';
import { marker } from '../store/marker.js';

/** `server:table`, for each table that is in play. */
export const liveKind: Kind<true> = marker('live');
/** `day:server:table`, for each table that is not, by the day of its last move. */
export const retiredKind: Kind<true> = marker('retired');
/** `member:server`, for each server that may hold something about a member. */
export const presenceKind: Kind<true> = marker('presence');
/** `server`, for each server of which anything is stored. */
export const serverKind: Kind<true> = marker('server');

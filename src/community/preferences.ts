import { z } from 'zod';
import type { Kind } from '../store/kind.js';

const preferencesSchema = z.object({ style: z.enum(['emoji', 'text']), pings: z.boolean(), invitable: z.boolean() });

/** A member's own settings, the same in every server. */
export type Preferences = z.infer<typeof preferencesSchema>;

/** `member` */
export const preferencesKind: Kind<Preferences> = { name: 'preferences', format: 1, schema: preferencesSchema };

export const DEFAULT_PREFERENCES: Preferences = { style: 'emoji', pings: true, invitable: true };

import { z } from 'zod';
import type { Kind } from '../../src/store/kind.js';

export const counter: Kind<number> = { name: 'counter', format: 1, schema: z.number() };
export const note: Kind<string> = { name: 'note', format: 1, schema: z.string() };

/** The counters that writer.ts raises together. */
export const together = ['a', 'm', 'z'];

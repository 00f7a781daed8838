import { z } from 'zod';
import type { Kind } from './kind.js';

/** A record that says all it has to say by its id. Listing ids by prefix makes such records an index. */
export function marker(name: string): Kind<true> {
  return { name, format: 1, schema: z.literal(true) };
}

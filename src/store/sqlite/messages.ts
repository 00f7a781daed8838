import type { Write } from '../store.js';

export type Request =
  | { type: 'open' }
  | { type: 'get'; key: string }
  | { type: 'keys'; prefix: string; limit: number }
  | { type: 'commit'; writes: readonly Write[] }
  | { type: 'purge'; fromPage: number }
  | { type: 'close' };

export type Results = {
  open: undefined;
  get: string | undefined;
  keys: string[];
  commit: string | undefined;
  /** The page to go on from, if any. */
  purge: number | undefined;
  close: undefined;
};

export type Result = Results[Request['type']];
export type NumberedRequest = { id: number; request: Request };
export type Answer = { id: number; result?: Result; failure?: string };

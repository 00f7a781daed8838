import type { Count, Standing } from '../../../kit/standing.js';
import type { Rules } from '../engine/rules.js';
import { boardId, parseBoardId } from './boards.js';

// The names under which this game is stored in the standings.

export const DAILY_ID = 'daily';

const GUESSES = 'guesses-';

/** A round is counted by its board and its number of guesses, with 0 for a code that was not broken. */
export function roundCount(rules: Rules, guesses: number | null): Count {
  return { name: GUESSES + boardId(rules), value: String(guesses ?? 0) };
}

export function roundsByBoard({ counts }: Standing): { rules: Rules; byGuesses: Record<string, number> }[] {
  return Object.entries(counts)
    .filter(([name]) => name.startsWith(GUESSES))
    .map(([name, byGuesses]) => ({ rules: parseBoardId(name.slice(GUESSES.length)), byGuesses }));
}

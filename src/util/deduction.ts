/** Each level needs a kind of reasoning that those before it do without. */
export const PUZZLE_LEVELS = ['easy', 'normal', 'hard'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** A level and those before it. */
export function levelsUpTo(level: PuzzleLevel): PuzzleLevel[] {
  if (!PUZZLE_LEVELS.includes(level)) {
    throw new RangeError(`The level must be one of ${PUZZLE_LEVELS.join(', ')}, not ${level}`);
  }
  return PUZZLE_LEVELS.slice(0, PUZZLE_LEVELS.indexOf(level) + 1);
}

/** The steps of an argument that its goals rest on, the goals included, in their order. */
export function neededFor<Step extends { readonly premises: readonly Step[] }>(
  goals: readonly Step[],
  steps: readonly Step[],
): Step[] {
  const needed = new Set(goals);
  for (const step of needed) for (const premise of step.premises) needed.add(premise);
  return steps.filter((step) => needed.has(step));
}

/** More would come closer to the difficulty that is wanted, and keep the player waiting longer. */
const MOST_TRIES = 10;

/** Of a few puzzles, the one whose difficulty is closest to the one that is wanted. */
export function nearestTo<Puzzle extends { readonly difficulty: number }>(wanted: number, make: () => Puzzle): Puzzle {
  let nearest = make();
  for (let tries = 1; tries < MOST_TRIES && nearest.difficulty !== wanted; tries++) {
    const puzzle = make();
    if (Math.abs(puzzle.difficulty - wanted) < Math.abs(nearest.difficulty - wanted)) nearest = puzzle;
  }
  return nearest;
}

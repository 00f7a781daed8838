import type { Rules } from '../../mastermind/rules.js';
import { refuse } from '../../refusal.js';

export const PRESETS = {
  main: { pegs: 5, colors: 9, repeats: true },
  classic: { pegs: 4, colors: 6, repeats: true },
  super: { pegs: 5, colors: 8, repeats: true },
  'bulls-and-cows': { pegs: 4, colors: 10, repeats: false },
} satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESETS;

/** A preset with some of its measures replaced. */
export function chooseBoard(preset: Preset, custom: Partial<Rules>): Rules {
  const { pegs = PRESETS[preset].pegs, colors = PRESETS[preset].colors, repeats = PRESETS[preset].repeats } = custom;
  const fits = pegs >= 3 && pegs <= 6 && colors >= 2 && colors <= 10 && (repeats || colors >= pegs);
  return fits ? { pegs, colors, repeats } : refuse({ type: 'board', pegs, colors, repeats });
}

/** The board's name in the standings, such as `5x9` or `4x10u`. */
export function boardId({ pegs, colors, repeats }: Rules): string {
  return `${pegs}x${colors}${repeats ? '' : 'u'}`;
}

export function parseBoardId(id: string): Rules {
  const [pegs = 0, colors = 0] = id.split(/[xu]/).map(Number);
  return { pegs, colors, repeats: !id.endsWith('u') };
}

export function isPreset(rules: Rules, preset: Preset): boolean {
  return boardId(rules) === boardId(PRESETS[preset]);
}

// Centre lines in a box 100 high. Only absolute M, L and C are used, so every number pair is a point.
const GLYPHS: Record<string, { width: number; path: string }> = {
  0: { width: 58, path: 'M29,0 C8,0 0,22 0,50 C0,78 8,100 29,100 C50,100 58,78 58,50 C58,22 50,0 29,0 Z' },
  1: { width: 36, path: 'M0,20 L30,0 L30,100' },
  2: { width: 60, path: 'M1,20 C6,6 17,0 30,0 C47,0 58,11 58,26 C58,50 28,66 1,100 L60,100' },
  3: {
    width: 60,
    path: 'M3,12 C9,4 18,0 29,0 C45,0 56,9 56,23 C56,39 43,47 26,47 C46,47 60,56 60,73 C60,90 46,100 29,100 C17,100 7,96 0,87',
  },
  4: { width: 70, path: 'M26,0 L0,70 L70,70 M54,36 L54,100' },
  5: { width: 60, path: 'M54,0 L9,0 L5,44 C30,32 60,40 60,69 C60,89 46,100 28,100 C17,100 7,96 0,88' },
  // Straight tails keep 6, 8 and 9 apart when they are a few pixels high.
  6: {
    width: 62,
    path: 'M40,0 L6,52 C2,58 0,63 0,70 C0,88 14,100 31,100 C48,100 62,88 62,70 C62,52 48,41 32,41 C21,41 12,45 6,52',
  },
  7: { width: 60, path: 'M0,0 L60,0 L20,100' },
  8: {
    width: 62,
    path: 'M31,46 C16,46 5,37 5,23 C5,9 16,0 31,0 C46,0 57,9 57,23 C57,37 46,46 31,46 C13,46 0,57 0,73 C0,90 13,100 31,100 C49,100 62,90 62,73 C62,57 49,46 31,46',
  },
  9: {
    width: 62,
    path: 'M22,100 L56,48 C60,42 62,37 62,30 C62,12 48,0 31,0 C14,0 0,12 0,30 C0,48 14,59 30,59 C41,59 50,55 56,48',
  },
  '?': { width: 58, path: 'M0,20 C4,7 15,0 29,0 C46,0 58,9 58,24 C58,44 29,44 29,64 M29,99 L29,100' },
  A: { width: 80, path: 'M0,100 L40,0 L80,100 M13,70 L67,70' },
  B: { width: 66, path: 'M0,48 L32,48 C70,48 70,0 32,0 L0,0 L0,100 L34,100 C77,100 77,48 32,48' },
  C: { width: 76, path: 'M76,14 C68,5 58,0 46,0 C18,0 0,21 0,50 C0,79 18,100 46,100 C58,100 68,95 76,86' },
  D: { width: 74, path: 'M0,0 L0,100 L26,100 C58,100 74,79 74,50 C74,21 58,0 26,0 Z' },
  E: { width: 60, path: 'M60,0 L0,0 L0,100 L60,100 M0,49 L50,49' },
  F: { width: 60, path: 'M60,0 L0,0 L0,100 M0,51 L50,51' },
  G: { width: 82, path: 'M74,11 C67,4 57,0 46,0 C18,0 0,21 0,50 C0,79 17,100 44,100 C68,100 82,83 82,55 L50,55' },
  H: { width: 70, path: 'M0,0 L0,100 M70,0 L70,100 M0,49 L70,49' },
  I: { width: 44, path: 'M0,0 L44,0 M22,0 L22,100 M0,100 L44,100' },
  J: { width: 54, path: 'M54,0 L54,70 C54,90 43,100 27,100 C14,100 4,93 0,80' },
  K: { width: 68, path: 'M0,0 L0,100 M64,0 L0,62 M23,42 L68,100' },
  L: { width: 58, path: 'M0,0 L0,100 L58,100' },
  M: { width: 92, path: 'M0,100 L0,0 L46,68 L92,0 L92,100' },
  N: { width: 72, path: 'M0,100 L0,0 L72,100 L72,0' },
  W: { width: 116, path: 'M0,0 L26,100 L58,18 L90,100 L116,0' },
};

export interface Lettering {
  color: string;
  height: number;
  weight: number;
  /** The middle of the glyph. */
  x?: number;
  y?: number;
  /** Below 1 narrows the glyph and leaves its stroke as thick. */
  squeeze?: number;
}

export function stroke(path: string, color: string, weight: number): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${weight}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function glyph(character: string, { color, height, weight, x = 64, y = 64, squeeze = 1 }: Lettering): string {
  const shape = GLYPHS[character];
  if (!shape) throw new RangeError(`There is no glyph for "${character}"`);
  const scale = height / 100;
  const path = shape.path.replace(/(\d+),(\d+)/g, (_, left: string, top: string) =>
    [x + (Number(left) - shape.width / 2) * scale * squeeze, y + (Number(top) - 50) * scale].join(),
  );
  return stroke(path, color, weight);
}

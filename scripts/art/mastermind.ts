import { digitOf } from '../../src/games/mastermind/engine/typed-code.js';
import { glyph, stroke } from './glyphs.js';
import { BRONZE, diamond, disc, faded, GOLD, INK, QUIET, ring, slab, WHITE } from './shapes.js';

interface Paint {
  face: string;
  shade: string;
  edge: string;
  ink: string;
}

const PEGS: readonly Paint[] = [
  { face: '#1f6ff2', shade: '#1550c0', edge: '#0a2a6b', ink: WHITE }, // blue
  { face: '#17993f', shade: '#0f752f', edge: '#073d18', ink: WHITE }, // green
  { face: '#e5252f', shade: '#b3141f', edge: '#610a10', ink: WHITE }, // red
  { face: '#ffe030', shade: '#e0b400', edge: '#705800', ink: INK }, // yellow
  { face: '#9440e6', shade: '#7026bd', edge: '#3a1066', ink: WHITE }, // purple
  { face: '#ff9020', shade: '#dd6a00', edge: '#733500', ink: INK }, // orange
  { face: '#ff9ccd', shade: '#ea6aab', edge: '#822a58', ink: INK }, // pink
  { face: '#935a2d', shade: '#70401c', edge: '#3b200c', ink: WHITE }, // brown
  { face: '#45e0ee', shade: '#14b2c6', edge: '#085a66', ink: INK }, // cyan
  { face: '#a9afb9', shade: '#868d99', edge: '#41454d', ink: INK }, // grey
  { face: WHITE, shade: '#d5d9e0', edge: '#5b616c', ink: INK }, // white
  { face: '#1c1d22', shade: '#000000', edge: '#aeb4bf', ink: WHITE }, // black
];
const CHIP: Paint = { face: '#f6e8c8', shade: '#d5bd8a', edge: '#66532c', ink: INK };

const DIGIT = { height: 62, weight: 15 };
/** Smaller, since W and K are wider. */
const LETTER = { height: 52, weight: 13 };

/** Round and lettered, so that a white or black one is not taken for a key, which is square and blank. */
function peg({ face, shade, edge, ink }: Paint, character: string): string {
  return [
    disc(62, edge),
    disc(57, shade),
    disc(53, face, 60),
    faded(0.45, stroke('M21,49 C24,37 31,28 41,22', WHITE, 7)),
    glyph(character, { color: ink, ...(/\d|\?/.test(character) ? DIGIT : LETTER), y: 63 }),
  ].join('');
}

// A pale rim shows the black key on the dark theme; the gleam shows that it is solid.
const blackKey = [
  slab(86, 86, 18, '#aeb4bf'),
  slab(74, 74, 13, '#000000'),
  faded(0.65, stroke('M41,58 C41,45 45,41 58,41', WHITE, 8)),
].join('');

const whiteKey = diamond(slab(80, 80, 14, '#3c4049') + slab(66, 66, 8, WHITE));

export function mastermindPictures(): [string, string][] {
  return [
    ...PEGS.map((paint, index): [string, string] => [`peg-${index}`, peg(paint, digitOf(index))]),
    ...PEGS.slice(0, 10).map((_, index): [string, string] => [`digit-${index}`, peg(CHIP, digitOf(index))]),
    ['hole', faded(0.16, disc(34, '#000000')) + faded(0.8, ring(34, QUIET, 8))],
    ['cursor', ring(50, BRONZE, 22) + ring(50, GOLD, 13) + disc(21, BRONZE) + disc(16, GOLD)],
    ['key-black', blackKey],
    ['key-white', whiteKey],
    ['key-hole', faded(0.6, disc(14, QUIET))],
  ];
}

// Every picture is drawn in a square of this side, and Discord shows it about six times smaller.
export const SIZE = 128;

export const INK = '#15161a';
export const WHITE = '#ffffff';
export const GOLD = '#ffb914';
export const BRONZE = '#6b4500';
/** As far from the dark theme as from the light one. */
export const QUIET = '#7f8591';

export function disc(radius: number, fill: string, y = 64): string {
  return `<circle cx="64" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function ring(radius: number, color: string, weight: number): string {
  return `<circle cx="64" cy="64" r="${radius}" fill="none" stroke="${color}" stroke-width="${weight}"/>`;
}

export function slab(width: number, height: number, corner: number, fill: string, y = 64): string {
  return `<rect x="${64 - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;
}

export function diamond(drawing: string): string {
  return `<g transform="rotate(45 64 64)">${drawing}</g>`;
}

export function faded(opacity: number, drawing: string): string {
  return `<g opacity="${opacity}">${drawing}</g>`;
}

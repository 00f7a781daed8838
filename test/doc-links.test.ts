import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/util/assets.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(packageRoot, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

/** Without its blocks of code, in which a comment would look like a heading. */
const proseOf = (page: string) => readFileSync(join(packageRoot, page), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(page: string): string[] {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  const links = Array.from(prose.matchAll(/\]\(([^)\s]+)\)|<img src="([^"]+)"/g), ([, link, image]) => link ?? image);
  return links.filter((link) => !URL.canParse(link));
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(packageRoot, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link in the docs leads to a file, and to its heading if it names one', () => {
  const links = PAGES.flatMap((page) => relativeLinksOf(page).map((link) => ({ page, link })));
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/hosting.md' });
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package finds itself by name, because its source and its build lie at different depths.
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve('codebreaker-bot/package.json'));

export function assetPath(...parts: string[]): string {
  return join(packageRoot, 'assets', ...parts);
}

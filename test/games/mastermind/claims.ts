import { expect } from 'vitest';

export const IN_WORDS = { language: 'en', style: 'text', options: { notation: 'keys' } } as const;
export const inDigits = (rules) => ({ ...rules, digits: true });

/**
 * Gives `run` a reader of English text. The reader takes the claims that it may meet: for the pattern of each, whether
 * it is true. A sentence that is false, or that no pattern covers, fails the test. Returns the patterns never met.
 */
export function checkSentences(run): string[] {
  const counts = new Map<string, number>();
  const read = (text, claims) => {
    const patterns = Object.keys(claims);
    for (const pattern of patterns) if (!counts.has(pattern)) counts.set(pattern, 0);
    for (const sentence of text.replaceAll('**', '').split(/\n+|(?<=\.) /)) {
      const pattern = patterns.find((one) => new RegExp(`^${one}$`).test(sentence));
      if (!pattern) expect.fail(`Nothing checks “${sentence}” in:\n${text}`);
      counts.set(pattern, counts.get(pattern) + 1);
      const [, ...values] = new RegExp(`^${pattern}$`).exec(sentence);
      if (!claims[pattern](...values)) expect.fail(`“${sentence}” is untrue in:\n${text}`);
    }
  };
  run(read);
  return [...counts].filter(([, count]) => count === 0).map(([pattern]) => pattern);
}

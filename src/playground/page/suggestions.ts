import type { Action, Choice, Usage } from '../discord/model.js';
import type { Outcome, Scene } from '../protocol.js';
import { choicesOf, parseLine, type TypedCommand, type TypedOption, valuesOf } from './command-line.js';

export interface Suggestion {
  name: string;
  detail?: string;
  /** The whole line once the suggestion is taken. Without one, taking it sends the command. */
  line?: string;
}

type Ask = (action: Action) => Promise<Outcome>;

export function lineFor(usage: Usage): string {
  const first = usage.options[0];
  return `/${usage.name} ${first?.required ? `${first.name}:` : ''}`;
}

export async function suggest(line: string, scene: Scene, ask: Ask): Promise<Suggestion[]> {
  if (!line.trim()) return [];
  const typed = parseLine(line, scene.usages);
  if (!typed) {
    const words = line.toLowerCase().replace('/', '').trim().split(/\s+/);
    const fitting = scene.usages.filter(({ name }) => words.every((word) => name.includes(word)));
    return fitting.map((usage) => ({ name: `/${usage.name}`, detail: usage.description, line: lineFor(usage) }));
  }
  const last = typed.options.at(-1);
  const options = last?.text === '' ? [] : furtherOptions(line, typed);
  if (!last && !typed.usage.options[0]?.required) {
    return [{ name: `/${typed.usage.name}`, detail: `${typed.usage.description} (Enter sends it)` }, ...options];
  }
  if (options.length > 0 || !last) return options;
  const values = await offeredValues(typed, last, scene, ask);
  if (values.length === 0 && !last.text) return [{ name: last.option.name, detail: last.option.description, line }];
  return values.map(({ name, value }) => ({ name, line: `${line.slice(0, last.start)}${value} ` }));
}

/** The options not yet given that begin like the word being typed. */
function furtherOptions(line: string, { usage, options }: TypedCommand): Suggestion[] {
  const word = options.length === 0 ? '' : (/\S*$/.exec(line)?.[0] ?? '');
  const before = line.slice(0, line.length - word.length);
  const given = parseLine(before, [usage])?.options ?? [];
  return usage.options
    .filter((it) => it.name.startsWith(word.toLowerCase()) && !given.some(({ option }) => option === it))
    .map(({ name, description, required }) => ({
      name: `${name}:`,
      detail: required ? description : `${description} (optional)`,
      line: `${before.trimEnd()} ${name}:`,
    }));
}

async function offeredValues(
  typed: TypedCommand,
  { option, text }: TypedOption,
  scene: Scene,
  ask: Ask,
): Promise<Choice[]> {
  const members = [...scene.members, scene.bot];
  if (!option.autocomplete) {
    return choicesOf(option, members).filter((it) =>
      `${it.name} ${it.value}`.toLowerCase().includes(text.toLowerCase()),
    );
  }
  const options = { ...valuesOf(typed.options, members), [option.name]: text };
  const outcome = await ask({ kind: 'autocomplete', name: typed.usage.name, options, focused: option.name });
  return outcome.kind === 'choices' ? outcome.choices : [];
}

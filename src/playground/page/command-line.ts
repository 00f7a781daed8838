import type { Choice, CommandOption, Member, OptionValues, Usage } from '../discord/model.js';

const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;

export interface TypedOption {
  option: CommandOption;
  text: string;
  /** Where its value begins in the line. */
  start: number;
}

export interface TypedCommand {
  usage: Usage;
  options: TypedOption[];
}

/** Reads `/name sub option:value …`. A value runs up to the next option's name; the first may go without a name. */
export function parseLine(line: string, usages: Usage[]): TypedCommand | undefined {
  for (const usage of usages) {
    const head = new RegExp(`^\\s*/${usage.name.replace(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line)?.[0];
    if (head === undefined) continue;
    const marks = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(({ 0: mark, 1: name = '', index }) => {
      const option = usage.options.find((it) => it.name === name.toLowerCase());
      return option ? [{ option, index, start: index + mark.length }] : [];
    });
    const unnamed = usage.options.find((it) => !marks.some(({ option }) => option === it));
    if (line.slice(head.length, marks[0]?.index).trim()) {
      if (!unnamed) return undefined;
      marks.unshift({ option: unnamed, index: head.length, start: head.length + 1 });
    }
    const options = marks.map(({ option, start }, i) => ({
      option,
      start,
      text: line.slice(start, marks[i + 1]?.index).trim(),
    }));
    return { usage, options };
  }
  return undefined;
}

/** The values that an option offers without asking the bot, as they are typed. */
export function choicesOf(option: CommandOption, members: Member[]): Choice[] {
  if (option.type === BOOLEAN) return ['true', 'false'].map((value) => ({ name: value, value }));
  if (option.type === USER) return members.map(({ name }) => ({ name, value: `@${name}` }));
  return option.choices ?? [];
}

/** Text that does not suit its option stays text, for the local Discord to refuse with the reason. */
function readValue({ option, text }: TypedOption, members: Member[]): OptionValues[string] {
  const is = (name: string | number): boolean => String(name).toLowerCase() === text.toLowerCase();
  if (option.type === USER) return members.find(({ name }) => is(name) || is(`@${name}`))?.id ?? text;
  if (option.type === BOOLEAN) return is('true') || is('false') ? is('true') : text;
  const choice = option.choices?.find(({ value }) => is(value)) ?? option.choices?.find(({ name }) => is(name));
  return choice?.value ?? (option.type === INTEGER && /^-?\d+$/.test(text) ? Number(text) : text);
}

export function valuesOf(options: TypedOption[], members: Member[]): OptionValues {
  return Object.fromEntries(options.filter(({ text }) => text).map((it) => [it.option.name, readValue(it, members)]));
}

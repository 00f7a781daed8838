import type { SlashCommandBuilder, SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { APIApplicationCommandOptionChoice, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { RequestContext } from '../src/app/context.js';
import type { Options } from '../src/discord/request.js';
import type { Answers } from '../src/kit/answers.js';
import { CLOCKS, type GameModule } from '../src/kit/game.js';
import { refuse } from '../src/kit/refusal.js';
import { common, type Reader } from '../src/kit/translator.js';
import { clockName, type LEVEL_NAMES } from '../src/kit/words.js';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../src/util/deduction.js';

type Definition = { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };

export type Command = {
  name: string;
  /** Called for each language. Only descriptions and the names of choices may differ between them. */
  define(command: SlashCommandBuilder, reader: Reader, games: readonly GameModule[]): Definition;
  execute(context: RequestContext, options: Options): Answers | Promise<Answers>;
  autocomplete?(context: RequestContext, options: Options): Promise<APIApplicationCommandOptionChoice[]>;
};

export function choicesOf<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => string,
): APIApplicationCommandOptionChoice<string>[] {
  return values.map((value) => ({ name: nameOf(value), value }));
}

export function botLevelChoices(
  reader: Reader,
  levels: readonly (typeof LEVEL_NAMES)[number][],
): APIApplicationCommandOptionChoice<string>[] {
  return choicesOf(levels, (level) => common(reader, `commands.botLevels.${level}`));
}

export function clockChoices(reader: Reader): APIApplicationCommandOptionChoice<number>[] {
  return CLOCKS.map((clock) => ({ name: clockName(reader, clock), value: clock ?? 0 }));
}

/** Undefined if none was chosen, and null for no clock. */
export function chosenClock(options: Options): number | null | undefined {
  return CLOCKS.find((clock) => (clock ?? 0) === options.integer('clock'));
}

export function withPuzzleOptions(
  reader: Reader,
  command: SlashCommandSubcommandBuilder,
): SlashCommandSubcommandBuilder {
  const choices = choicesOf(PUZZLE_LEVELS, (level) => common(reader, `commands.puzzleLevels.${level}`));
  return command
    .addStringOption((it) =>
      it.setName('level').setDescription(common(reader, 'commands.puzzleLevel')).addChoices(choices),
    )
    .addBooleanOption((it) => it.setName('run').setDescription(common(reader, 'commands.puzzleRun')));
}

/** Whether a puzzle command asks for a run. It refuses one with any other option. */
export function wantsRun(options: Options): boolean {
  if (!options.flag('run')) return false;
  return options.count === 1 || refuse('run-with-options');
}

export function chosenLevel(options: Options): PuzzleLevel {
  return options.choice('level', PUZZLE_LEVELS) ?? 'normal';
}

import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { commandAt, meaningAt } from '../src/app/choose-table.js';
import type { Options } from '../src/discord/request.js';
import { startDaily } from '../src/games/mastermind/actions/daily.js';
import { firstGameTable, typedFirstGuess } from '../src/games/mastermind/actions/first-game.js';
import { matchTable, typedGuess } from '../src/games/mastermind/actions/play.js';
import { puzzleTable, startPuzzle, typedAnswer } from '../src/games/mastermind/actions/puzzle.js';
import { raceTable, startRace, typedRaceGuess } from '../src/games/mastermind/actions/race.js';
import { runTable, startCodeRun } from '../src/games/mastermind/actions/run.js';
import { startSolver } from '../src/games/mastermind/actions/solver.js';
import { startDuel, startSolo } from '../src/games/mastermind/actions/start.js';
import { LEVELS } from '../src/games/mastermind/engine/breaker.js';
import type { Board } from '../src/games/mastermind/engine/likely-boards.js';
import { refuse, t } from '../src/games/mastermind/messages/index.js';
import { timeLimitName } from '../src/games/mastermind/screens/race/racers.js';
import { checkMeasures, chooseBoard, type Preset } from '../src/games/mastermind/table/boards.js';
import { TIME_LIMITS, USUAL_TIME_LIMIT } from '../src/games/mastermind/table/race/schema.js';
import { SOLO_MODES } from '../src/games/mastermind/table/schema.js';
import type { Answers } from '../src/kit/answers.js';
import type { ActionContext } from '../src/kit/contexts.js';
import type { Reader } from '../src/kit/translator.js';
import type { Command } from './command.js';
import {
  botLevelChoices,
  choicesOf,
  chosenClock,
  chosenLevel,
  clockChoices,
  wantsRun,
  withPuzzleOptions,
} from './command.js';

const BOARDS = ['main', 'classic', 'super', 'bulls-and-cows', 'number-baseball'] as const;

export default {
  name: 'mastermind',
  define: (root, reader) =>
    root
      .setDescription(t(reader, 'command.about'))
      .addSubcommand((command) => {
        command
          .setName('play')
          .setDescription(t(reader, 'command.play.about'))
          .addStringOption((it) =>
            it
              .setName('mode')
              .setDescription(t(reader, 'command.play.mode'))
              .addChoices(choicesOf(SOLO_MODES, (mode) => t(reader, `command.modes.${mode}`))),
          )
          .addStringOption((it) =>
            it
              .setName('level')
              .setDescription(t(reader, 'command.play.level'))
              .addChoices(botLevelChoices(reader, LEVELS)),
          )
          .addUserOption((it) => it.setName('opponent').setDescription(t(reader, 'command.play.opponent')))
          .addBooleanOption((it) => it.setName('open').setDescription(t(reader, 'command.play.open')))
          .addBooleanOption((it) => it.setName('private').setDescription(t(reader, 'command.play.private')));
        return withBoardOptions(reader, command, t(reader, 'command.play.board')).addIntegerOption((it) =>
          it.setName('clock').setDescription(t(reader, 'command.play.clock')).addChoices(clockChoices(reader)),
        );
      })
      .addSubcommand((command) =>
        command
          .setName('guess')
          .setDescription(t(reader, 'command.guess.about'))
          .addStringOption((it) =>
            it.setName('code').setDescription(t(reader, 'command.guess.code')).setRequired(true),
          ),
      )
      .addSubcommand((command) => command.setName('daily').setDescription(t(reader, 'command.daily')))
      .addSubcommand((command) =>
        withBoardOptions(
          reader,
          command.setName('race').setDescription(t(reader, 'command.race.about')),
          t(reader, 'command.play.board'),
        )
          .addIntegerOption((it) =>
            it
              .setName('limit')
              .setDescription(t(reader, 'command.race.limit'))
              .addChoices(TIME_LIMITS.map((value) => ({ name: timeLimitName(reader, value), value }))),
          )
          .addStringOption((it) =>
            it.setName('bot').setDescription(t(reader, 'command.race.bot')).addChoices(botLevelChoices(reader, LEVELS)),
          ),
      )
      .addSubcommand((command) =>
        withBoardOptions(
          reader,
          command
            .setName('solve')
            .setDescription(t(reader, 'command.solve.about'))
            .addStringOption((it) => it.setName('rows').setDescription(t(reader, 'command.solve.rows'))),
          t(reader, 'command.solve.board'),
        ),
      )
      .addSubcommand((command) =>
        withBoardOptions(
          reader,
          withPuzzleOptions(reader, command.setName('puzzle').setDescription(t(reader, 'command.puzzle.about'))),
          t(reader, 'command.puzzle.board'),
        ),
      ),

  execute(context, options) {
    if (options.subcommand === 'daily') return startDaily(context);
    if (options.subcommand === 'play') return play(context, options);
    if (options.subcommand === 'race') return race(context, options);
    if (options.subcommand === 'solve') return startSolver(context, options.text('rows') ?? '', givenBoard(options));
    if (options.subcommand === 'puzzle' && wantsRun(options)) return startCodeRun(context);
    if (options.subcommand === 'puzzle')
      return startPuzzle(context, chosenBoard(options, 'classic'), chosenLevel(options));
    const code = options.text('code') ?? '';
    return commandAt(
      context,
      meaningAt(matchTable, (tableView) => typedGuess(tableView, context.reader, code)),
      meaningAt(raceTable, (tableView) => typedRaceGuess(tableView, context.reader, code)),
      meaningAt(firstGameTable, () => typedFirstGuess(context.reader, code)),
      meaningAt(puzzleTable, (tableView) => typedAnswer(tableView, context.reader, code)),
      meaningAt(runTable, (tableView) => typedAnswer(tableView, context.reader, code)),
    );
  },
} satisfies Command;

function withBoardOptions(
  reader: Reader,
  command: SlashCommandSubcommandBuilder,
  preset: string,
): SlashCommandSubcommandBuilder {
  return command
    .addStringOption((it) =>
      it
        .setName('board')
        .setDescription(preset)
        .addChoices(choicesOf(BOARDS, (board) => t(reader, `command.boards.${board}`))),
    )
    .addIntegerOption((it) => it.setName('pegs').setDescription(t(reader, 'command.custom.pegs')))
    .addIntegerOption((it) => it.setName('colors').setDescription(t(reader, 'command.custom.colors')))
    .addBooleanOption((it) => it.setName('repeats').setDescription(t(reader, 'command.custom.repeats')))
    .addBooleanOption((it) => it.setName('digits').setDescription(t(reader, 'command.custom.digits')));
}

function customBoard(options: Options): Partial<Board> {
  return {
    pegs: options.integer('pegs'),
    colors: options.integer('colors'),
    repeats: options.flag('repeats'),
    digits: options.flag('digits'),
  };
}

function chosenBoard(options: Options, usual: Preset): Board {
  return chooseBoard(options.choice('board', BOARDS) ?? usual, customBoard(options));
}

/** Without a preset, the rows decide what the options leave open. */
function givenBoard(options: Options): Partial<Board> {
  const [preset, custom] = [options.choice('board', BOARDS), customBoard(options)];
  if (preset) return { digits: false, ...chooseBoard(preset, custom) };
  checkMeasures(custom);
  return custom;
}

function race(context: ActionContext, options: Options): Promise<Answers> {
  const minutes = TIME_LIMITS.find((limit) => limit === options.integer('limit')) ?? USUAL_TIME_LIMIT;
  const bot = options.choice('bot', LEVELS);
  return startRace(context, { rules: chosenBoard(options, 'main'), minutes }, bot);
}

function play(context: ActionContext, options: Options): Promise<Answers> {
  const rules = chosenBoard(options, 'main');
  const [mode = 'match', level] = [options.choice('mode', SOLO_MODES), options.choice('level', LEVELS)];
  const [opponent, clock, unseen = false] = [options.guest('opponent'), chosenClock(options), options.flag('private')];
  const open = options.flag('open');
  if (open && opponent) refuse('open-with-opponent');
  if (!opponent && !open) {
    if (clock) refuse('clock-without-duel');
    return startSolo(context, { mode, rules, level: level ?? 'expert', private: unseen });
  }
  if (unseen) refuse('private-duel');
  if (mode !== 'match' || level) refuse('duel-options');
  return startDuel(context, opponent, rules, clock);
}

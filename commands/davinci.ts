import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { commandAt, meaningAt, tablesHere } from '../src/app/choose-table.js';
import { dailyTable, startDaily } from '../src/games/davinci/actions/daily.js';
import { firstGameTable } from '../src/games/davinci/actions/first-game.js';
import { gameTable, typedGuess } from '../src/games/davinci/actions/play.js';
import { practiceTable } from '../src/games/davinci/actions/practice.js';
import { puzzleTable, startPuzzle } from '../src/games/davinci/actions/puzzle.js';
import { runTable, startTileRun } from '../src/games/davinci/actions/run.js';
import { startSolver } from '../src/games/davinci/actions/solver.js';
import { startLobby, startSolo } from '../src/games/davinci/actions/start.js';
import { BOT_LEVELS } from '../src/games/davinci/engine/bots/choose.js';
import { COLORS } from '../src/games/davinci/engine/tiles.js';
import { refuse, t } from '../src/games/davinci/messages/index.js';
import { hasEnded } from '../src/games/davinci/screens/table.js';
import { hasStarted } from '../src/games/davinci/screens/tiles.js';
import { faceChoices, tileChoices } from '../src/games/davinci/screens/typed-guess.js';
import { HINT_LEVELS } from '../src/games/davinci/table/schema.js';
import type { DaVinciView } from '../src/games/davinci/table/view.js';
import type { TableType } from '../src/kit/game.js';
import { winsName } from '../src/kit/lobby/score.js';
import { WINS } from '../src/kit/series.js';
import type { Reader } from '../src/kit/translator.js';
import { isTableOf, tableViewOf } from '../src/tables/table.js';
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

const INVITES = ['invite', 'invite2', 'invite3'];

/** The types of table at which a guess can be typed. */
const GUESS_TABLES: readonly TableType<unknown, DaVinciView>[] = [gameTable, practiceTable, firstGameTable];

export default {
  name: 'davinci',
  define: (root, reader) =>
    root
      .setDescription(t(reader, 'command.about'))
      .addSubcommand((command) => {
        for (const name of INVITES)
          command.addUserOption((it) => it.setName(name).setDescription(t(reader, 'command.new.invite')));
        return withTableOptions(
          reader,
          command.setName('new').setDescription(t(reader, 'command.new.about')),
        ).addIntegerOption((it) =>
          it.setName('clock').setDescription(t(reader, 'command.new.clock')).addChoices(clockChoices(reader)),
        );
      })
      .addSubcommand((command) =>
        withTableOptions(
          reader,
          command
            .setName('solo')
            .setDescription(t(reader, 'command.solo.about'))
            .addIntegerOption((it) => it.setName('bots').setDescription(t(reader, 'command.solo.bots')))
            .addStringOption((it) =>
              it
                .setName('level')
                .setDescription(t(reader, 'command.solo.level'))
                .addChoices(botLevelChoices(reader, BOT_LEVELS)),
            ),
        ),
      )
      .addSubcommand((command) =>
        command
          .setName('guess')
          .setDescription(t(reader, 'command.guess.about'))
          .addStringOption((it) =>
            it.setName('tile').setDescription(t(reader, 'command.guess.tile')).setRequired(true).setAutocomplete(true),
          )
          .addStringOption((it) =>
            it
              .setName('number')
              .setDescription(t(reader, 'command.guess.number'))
              .setRequired(true)
              .setAutocomplete(true),
          )
          .addStringOption((it) =>
            it
              .setName('draw')
              .setDescription(t(reader, 'command.guess.draw'))
              .addChoices(choicesOf(COLORS, (color) => t(reader, `tile.color.${color}`))),
          ),
      )
      .addSubcommand((command) =>
        command
          .setName('solve')
          .setDescription(t(reader, 'command.solve.about'))
          .addStringOption((it) => it.setName('table').setDescription(t(reader, 'command.solve.table')))
          .addBooleanOption((it) => it.setName('jokers').setDescription(t(reader, 'command.solve.jokers'))),
      )
      .addSubcommand((command) => command.setName('daily').setDescription(t(reader, 'command.daily')))
      .addSubcommand((command) =>
        withPuzzleOptions(reader, command.setName('puzzle').setDescription(t(reader, 'command.puzzle'))),
      ),

  execute(context, options) {
    if (options.subcommand === 'guess') {
      const typed = {
        tile: options.text('tile') ?? '',
        number: options.text('number') ?? '',
        draw: options.choice('draw', COLORS),
      };
      return commandAt(
        context,
        ...GUESS_TABLES.map((type) => meaningAt(type, (tableView) => typedGuess(tableView, context.reader, typed))),
        meaningAt(puzzleTable, () => refuse('puzzle-by-buttons')),
        meaningAt(dailyTable, () => refuse('puzzle-by-buttons')),
        meaningAt(runTable, () => refuse('puzzle-by-buttons')),
      );
    }
    if (options.subcommand === 'puzzle' && wantsRun(options)) return startTileRun(context);
    if (options.subcommand === 'puzzle') return startPuzzle(context, chosenLevel(options));
    if (options.subcommand === 'daily') return startDaily(context);
    if (options.subcommand === 'solve')
      return startSolver(context, options.text('table') ?? '', options.flag('jokers') ?? null);
    const chosen = {
      jokers: options.flag('jokers'),
      pairs: options.flag('pairs'),
      hints: options.choice('hints', HINT_LEVELS),
      wins: WINS.find((wins) => wins === options.integer('wins')),
    };
    if (options.subcommand === 'solo') {
      return startSolo(context, {
        ...chosen,
        bots: options.integer('bots'),
        level: options.choice('level', BOT_LEVELS),
      });
    }
    const guests = INVITES.flatMap((name) => options.guest(name) ?? []);
    return startLobby(context, guests, { ...chosen, clock: chosenClock(options) });
  },

  async autocomplete(context, options) {
    // The table to which the command itself would go.
    const [tableView] = tablesHere(context).flatMap((table) =>
      GUESS_TABLES.flatMap(({ ruleset }) =>
        isTableOf(ruleset, table) ? [tableViewOf(ruleset, table, context.member.id)] : [],
      ),
    );
    if (!tableView || !hasStarted(tableView) || hasEnded(tableView)) return [];
    const [look, tile] = [await context.look(), options.text('tile') ?? ''];
    return options.focused === 'tile'
      ? tileChoices(look, tableView.view, tile)
      : faceChoices(look, tableView.view, tile, options.text('number') ?? '');
  },
} satisfies Command;

function withTableOptions(reader: Reader, command: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  return command
    .addBooleanOption((it) => it.setName('jokers').setDescription(t(reader, 'command.jokers')))
    .addStringOption((it) =>
      it
        .setName('hints')
        .setDescription(t(reader, 'command.hints'))
        .addChoices(choicesOf(HINT_LEVELS, (level) => t(reader, `command.hintLevels.${level}`))),
    )
    .addBooleanOption((it) => it.setName('pairs').setDescription(t(reader, 'command.pairs')))
    .addIntegerOption((it) =>
      it
        .setName('wins')
        .setDescription(t(reader, 'command.wins'))
        .addChoices(WINS.map((value) => ({ name: winsName(reader, value), value }))),
    );
}

import { askForEvent } from '../src/app/events.js';
import { eventGamesOf } from '../src/events/games.js';
import { t } from '../src/events/messages/index.js';
import { MOST_ROUNDS, USUAL_ROUNDS } from '../src/events/state.js';
import type { Command } from './command.js';

export default {
  name: 'event',
  define(command, reader, games) {
    const choices = Object.entries(eventGamesOf(games)).map(([value, game]) => ({ name: game.name(reader), value }));
    return command
      .setDescription(t(reader, 'command.about'))
      .addStringOption((it) =>
        it.setName('game').setDescription(t(reader, 'command.game')).setRequired(true).addChoices(choices),
      )
      .addIntegerOption((it) =>
        it
          .setName('rounds')
          .setDescription(t(reader, 'command.rounds', { usual: USUAL_ROUNDS }))
          .setMinValue(1)
          .setMaxValue(MOST_ROUNDS),
      )
      .addStringOption((it) =>
        it
          .setName('start')
          .setDescription(t(reader, 'command.start', { examples: t(reader, 'schedule.examples') }))
          .setMaxLength(100),
      )
      .addBooleanOption((it) => it.setName('weekly').setDescription(t(reader, 'command.weekly')));
  },

  execute: (context, options) =>
    askForEvent(context, {
      game: options.text('game') ?? '',
      rounds: options.integer('rounds') ?? USUAL_ROUNDS,
      start: options.text('start'),
      repeats: options.flag('weekly') ? 'weekly' : 'once',
    }),
} satisfies Command;

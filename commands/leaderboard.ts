import { leaderboard } from '../src/app/leaderboard.js';
import { PERIODS } from '../src/app/screens/leaderboard.js';
import { isDaily } from '../src/kit/daily.js';
import { refuse } from '../src/kit/refusal.js';
import { common } from '../src/kit/translator.js';
import { defaultLadder, laddersOf } from '../src/standings/ladders.js';
import { type Command, choicesOf } from './command.js';

export default {
  name: 'leaderboard',
  define(command, reader, games) {
    const choices = laddersOf(games).map((ladder) => ({ name: ladder.name(reader), value: ladder.id }));
    return command
      .setDescription(common(reader, 'commands.leaderboard.about'))
      .addStringOption((it) =>
        it.setName('game').setDescription(common(reader, 'commands.leaderboard.game')).addChoices(choices),
      )
      .addStringOption((it) =>
        it
          .setName('period')
          .setDescription(common(reader, 'commands.leaderboard.period'))
          .addChoices(choicesOf(PERIODS, (period) => common(reader, `leaderboard.periods.${period}`))),
      );
  },

  async execute(context, options) {
    const { app, request, server } = context;
    if (request.where.place === 'dm') refuse('servers-only');
    const [game, period] = [options.text('game'), options.choice('period', PERIODS)];
    const ladders = laddersOf(app.games).filter((ladder) => isDaily(ladder) || !period);
    if (game && period && !ladders.some(({ id }) => id === game)) refuse('period-not-daily');
    const ladder = game ?? (await defaultLadder(app.store, server, ladders, (await context.today()).day)).id;
    return { type: 'public', screen: await leaderboard(context, ladder, period ?? 'today', true) };
  },
} satisfies Command;

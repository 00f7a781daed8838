import { leaderboard, openingPage } from '../src/app/leaderboard.js';
import { CHAMPIONS, PERIODS, SEASON } from '../src/app/screens/leaderboard.js';
import { showPrivately } from '../src/kit/answers.js';
import { refuse } from '../src/kit/refusal.js';
import { common } from '../src/kit/translator.js';
import { laddersOf } from '../src/standings/ladders.js';
import { type Command, choicesOf } from './command.js';

export default {
  name: 'leaderboard',
  define(command, reader, games) {
    const choices = [
      ...laddersOf(games).map((ladder) => ({ name: ladder.name(reader), value: ladder.id })),
      ...choicesOf([SEASON, CHAMPIONS] as const, (page) => common(reader, `${page}.name`)),
    ];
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
    const { app, request } = context;
    if (request.where.place === 'dm') refuse('servers-only');
    const [game, period] = [options.text('game'), options.choice('period', PERIODS)];
    if (game && period && !app.dailies.some(({ id }) => id === game)) refuse('period-not-daily');
    const name = game ? { id: game, period: period ?? 'today' } : await openingPage(context, period);
    return showPrivately(await leaderboard(context, name));
  },
} satisfies Command;

import { type Answer, showPrivately } from '../kit/answers.js';
import { indexBelow, optional } from '../kit/arguments.js';
import { OFFER_TOPICS } from '../kit/help.js';
import type { Look } from '../kit/look.js';
import { refuse } from '../kit/refusal.js';
import type { Screen } from '../kit/screen.js';
import type { RequestContext } from './context.js';
import { needsSetUp } from './games-channel.js';
import { commandsPage, lessonPage, offersPage, overviewPage } from './screens/help.js';

/** The overview, or the page that `topic` names: an offer, the commands, or a game's lesson with its number from 0. */
export async function showHelp(context: RequestContext, topic?: string, page?: string): Promise<Answer> {
  return showPrivately(await pageOn(context, await context.look(), topic, page));
}

async function pageOn(context: RequestContext, look: Look, topic?: string, page?: string): Promise<Screen> {
  const { app, request } = context;
  const { place } = request.where;
  if (!topic || (topic === 'commands' && look.lacksCommands))
    return overviewPage(app, look, place, { offersSetUp: await needsSetUp(context) });
  if (topic === 'commands') return commandsPage(app, look);
  const offer = OFFER_TOPICS.find((one) => one === topic);
  if (offer) return offersPage(app.games, offer, look);
  const game = app.games.find(({ name }) => name === topic) ?? refuse('unknown-control');
  const lessons = game.help.lessons(look, place);
  return lessonPage(app, game, lessons, optional(indexBelow(lessons.length))(page) ?? 0, look);
}

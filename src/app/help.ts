import type { Policies } from '../discord/application.js';
import { type Answer, showPrivately } from '../kit/answers.js';
import type { GameModule, Lesson } from '../kit/game.js';
import type { Look } from '../kit/look.js';
import { refuse } from '../kit/refusal.js';
import type { Place } from '../kit/ruleset.js';
import { button, buttonGrid, buttonRows, card, customId, type Screen } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { heading, paragraphs } from '../kit/words.js';
import type { App, RequestContext } from './context.js';
import { policyLines } from './screens/policies.js';

const OVERVIEW = 'overview';

/** The overview of all commands, or the lesson of the game that `topic` names. */
export async function showHelp(context: RequestContext, topic = OVERVIEW): Promise<Answer> {
  const { games } = context.app;
  const game = topic === OVERVIEW ? undefined : (games.find(({ name }) => name === topic) ?? refuse('unknown-control'));
  return showPrivately(helpPage(context.app, game, await context.look(), context.request.where.place));
}

export function helpPage(
  { games, policies }: Pick<App, 'games' | 'policies'>,
  game: GameModule | undefined,
  look: Look,
  place: Place,
): Screen {
  const { title, description, starts } = game?.help.lesson(look, place) ?? overview(games, policies, look);
  const others = buttonRows(
    game && button(customId('help', OVERVIEW), common(look, 'help.overview')),
    ...games.map((one) => one !== game && button(customId('help', one.name), one.help.summary(look).learn)),
  );
  return card('play', heading(title), description, buttonGrid(2, starts), others);
}

function overview(games: readonly GameModule[], policies: Policies, look: Look): Lesson {
  const summaries = games.map(({ help }) => help.summary(look));
  return {
    title: common(look, 'help.title'),
    description: paragraphs(
      common(look, 'help.intro'),
      ...summaries.map(({ commands }) => commands),
      common(look, 'help.duringGame'),
      common(look, 'help.anyTime'),
      policyLines(look, policies),
    ),
    starts: summaries.map(({ play }) => play),
  };
}

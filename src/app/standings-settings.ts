import { dailyResultsOf, removeDailyResult } from '../daily/results.js';
import { type Answer, showPrivately } from '../kit/answers.js';
import { discordId, entryOf, indexBelow } from '../kit/arguments.js';
import type { DailyGame } from '../kit/daily.js';
import { nameOf, type Person } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import { type Screen, withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { dateOf } from '../kit/words.js';
import { peopleWithStandings, removeStanding } from '../standings/removal.js';
import type { RequestContext } from './context.js';
import { dayFrom } from './leaderboard.js';
import {
  dailyResultQuestion,
  foundMembers,
  memberList,
  memberPage,
  memberQuestion,
  nameForm,
} from './screens/standings-settings.js';

const PAGES: Record<
  string,
  (context: RequestContext, first: string, second: string, third: string) => Promise<Screen>
> = {
  list: async (context, page) => memberList(context.request, await peopleIn(context), indexBelow(10_000)(page)),
  async find(context, typed) {
    const found = (await peopleIn(context)).filter(
      ({ id, name }) => id === typed.trim() || plain(name).includes(plain(typed)),
    );
    return foundMembers(context.request, typed, found);
  },
  member: async (context, id) => pageOf(context, await personOf(context, id)),
  'ask-remove': async (context, id) => memberQuestion(context.request, await personOf(context, id)),
  async remove(context, id) {
    const { app, request, server } = context;
    const person = await personOf(context, id);
    const others = (await peopleIn(context)).filter((other) => other.id !== id);
    await removeStanding(app.store, server, id);
    app.dailyPosts.refresh(server);
    const notice = common(request, 'removal.memberRemoved', { name: nameOf(request, person) });
    return withNotice(memberList(request, others, 1), notice);
  },
  'ask-remove-day': async (context, id, day, daily) =>
    dailyResultQuestion(context.request, await personOf(context, id), dailyFrom(context, daily), dayFrom(day)),
  async 'remove-day'(context, id, day, daily) {
    const { app, request, server } = context;
    const person = await personOf(context, id);
    context.countCostlyRequest();
    await removeDailyResult(app.store, server, id, dailyFrom(context, daily), dayFrom(day));
    app.dailyPosts.refresh(server);
    const notice = common(request, 'removal.dayRemoved', { day: dateOf(request, day) });
    return withNotice(await pageOf(context, person), notice);
  },
};

/** A manager removes one member from the standings, or one daily result. */
export async function standingsSettingsPress(
  context: RequestContext,
  [name, first = '', second = '', third = '']: readonly string[],
): Promise<Answer> {
  if (!context.request.managesServer) refuse('not-manager');
  if (name === 'ask-name') return { type: 'form', form: nameForm(context.request) };
  return showPrivately(await entryOf(PAGES, name)(context, first, second, third));
}

/** In the order of their names. It reads every standing of the server, so it counts as costly. */
async function peopleIn(context: RequestContext): Promise<Person[]> {
  context.countCostlyRequest();
  const { compare } = new Intl.Collator(context.request.language);
  return (await peopleWithStandings(context.app.store, context.server)).sort((a, b) => compare(a.name, b.name));
}

async function personOf(context: RequestContext, id: string): Promise<Person> {
  return { id, name: ((await context.standing(discordId(id))) ?? refuse('no-standing')).name };
}

async function pageOf({ app, request, server }: RequestContext, person: Person): Promise<Screen> {
  return memberPage(request, person, await dailyResultsOf(app.store, server, person.id, app.dailies), app.dailies);
}

function dailyFrom({ app }: RequestContext, id: string): DailyGame {
  return app.dailies.find((daily) => daily.id === id) ?? refuse('unknown-control');
}

/** Without case, accents, decorative letters or the @ of a mention. */
function plain(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\p{M}@]/gu, '')
    .toLowerCase()
    .trim();
}

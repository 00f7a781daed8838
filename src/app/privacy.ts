import { type Answer, showPrivately } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import type { Screen } from '../kit/screen.js';
import { preferencesKind } from '../settings/settings.js';
import { standingKind } from '../standings/standing.js';
import { loadReadable } from '../store/store.js';
import { serversOf, tablesNaming } from '../tables/member-tables.js';
import type { RequestContext } from './context.js';
import { deleted, deleteQuestion, privacyPage } from './screens/privacy.js';
import { memberOptions } from './settings.js';
import { streakSettingsOf } from './streak-settings.js';

const PAGES: Record<string, (context: RequestContext) => Promise<Screen>> = {
  async show(context) {
    const { app, member, server, request } = context;
    const { store } = app;
    const data = {
      preferences: await loadReadable(store, preferencesKind, member.id),
      streak: await streakSettingsOf(context),
      standing: await loadReadable(store, standingKind, `${server}:${member.id}`),
      tables: (await tablesNaming(store, server, member.id)).length,
      elsewhere: (await serversOf(store, member.id)).filter((other) => other !== server).length,
    };
    return privacyPage(request, data, memberOptions(app), app.policies);
  },
  ask: async ({ request }) => deleteQuestion(request),
  async delete({ app, member, request }) {
    const servers = await serversOf(app.store, member.id);
    await app.erasure.deleteMember(member.id);
    for (const server of servers) app.dailyPosts.refresh(server);
    app.members.forget(member.id);
    return deleted(request);
  },
};

export async function privacyPress(context: RequestContext, [name]: readonly string[]): Promise<Answer> {
  context.countCostlyRequest();
  return showPrivately(await entryOf(PAGES, name)(context));
}

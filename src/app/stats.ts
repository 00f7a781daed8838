import { streakOfMember } from '../daily/streak.js';
import { type Answer, showPrivately } from '../kit/answers.js';
import { discordId } from '../kit/arguments.js';
import type { Person } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import { customId, type Screen } from '../kit/screen.js';
import type { Standing } from '../kit/standing.js';
import { headToHead } from '../tables/member-games.js';
import type { RequestContext } from './context.js';
import { statsPage } from './screens/standings.js';
import { share, withShare } from './share.js';

export async function showStats(context: RequestContext, person: Person): Promise<Answer> {
  const standing = await context.standing(person.id);
  const page = await privatePage(context, person, standing);
  return showPrivately(standing ? withShare(context, page, shareId(person)) : page);
}

/** `stats` shows the member's own, and `stats:share:MEMBER` posts anyone's. */
export async function statsPress(context: RequestContext, [action, member]: readonly string[]): Promise<Answer> {
  if (action === undefined) return showStats(context, context.member);
  if (action !== 'share') refuse('unknown-control');
  const id = discordId(member);
  context.countCostlyRequest();
  const standing = (await context.standing(id)) ?? refuse('no-standing');
  const person = id === context.member.id ? context.member : { id, name: standing.name };
  const look = context.app.screens.emojiLook((await context.publicLook()).language);
  const streak = await streakOfMember(context.app.store, id);
  const post = statsPage(context.app.games, { person, standing, streak }, look);
  return share(context, shareId(person), await privatePage(context, person, standing), post);
}

function shareId({ id }: Person): string {
  return customId('stats', 'share', id);
}

async function privatePage(context: RequestContext, person: Person, standing: Standing | undefined): Promise<Screen> {
  const { app, member } = context;
  const viewersRecord = person.id === member.id ? undefined : await headToHead(app.store, member.id, person.id);
  const streak = await streakOfMember(app.store, person.id);
  return statsPage(app.games, { person, standing, streak, viewersRecord }, await context.look());
}

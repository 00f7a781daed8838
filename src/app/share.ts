import type { Answer } from '../kit/answers.js';
import { refuse } from '../kit/refusal.js';
import { button, buttonRows, customId, type Screen, withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import type { RequestContext } from './context.js';

/** A private page with Share at its foot. In a DM with the bot there is nobody to share it with. */
export function withShare({ request }: RequestContext, page: Screen, id: string): Screen {
  if (request.where.place === 'dm') return page;
  return { ...page, blocks: [...page.blocks, ...buttonRows(button(id, common(request, 'share.button')))] };
}

/** Answers a press of Share, whose custom id is `id`. `page` is the member's own version of `post`. */
export function share(context: RequestContext, id: string, page: Screen, post: Screen): Answer {
  const { request } = context;
  if (!request.source?.private) refuse('unknown-control');
  // Discord drops a press whose custom id has left the message, so a new id makes Share post once, also across a restart.
  const done = button(customId(id, 'done'), common(request, 'share.done'), 'plain', true);
  return {
    type: 'share',
    post,
    pageAfter: { ...page, blocks: [...page.blocks, ...buttonRows(done)] },
    pageIfUnposted: withNotice(withShare(context, page, id), common(request, 'share.failed')),
  };
}

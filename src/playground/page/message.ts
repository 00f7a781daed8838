import { textsOf } from '../discord/components.js';
import type { Member, Message } from '../discord/model.js';
import type { Scene } from '../protocol.js';
import { drawComponent } from './components.js';
import { h } from './dom.js';
import { isJumbo, markdown } from './markdown.js';
import { formatTime } from './time.js';

export function avatar(member: Member, { members }: Scene): HTMLElement {
  const colour = member.bot ? 'bot' : members.findIndex(({ id }) => id === member.id) % 4;
  return h('span', { class: `avatar avatar-${colour}`, 'aria-hidden': 'true' }, [...member.name][0]);
}

export function drawMessage(message: Message, scene: Scene, failed: boolean): HTMLElement {
  const { id, content, components, ephemeral, loading, origin, pinged } = message;
  const { bot, member } = scene;
  const caller = origin?.command ? scene.members.find((it) => it.id === origin.memberId) : undefined;
  const named = textsOf(message).some((it) => it.includes(member.id));
  const mentioned = pinged.includes('everyone') || (pinged.includes(member.id) && named);
  return h(
    'article',
    {
      class: `message${ephemeral ? ' ephemeral' : ''}${mentioned ? ' mentioned' : ''}`,
      'aria-label': `${ephemeral ? 'Private message' : 'Message'} from ${bot.name}`,
      'data-message': id,
    },
    caller &&
      h(
        'div',
        { class: 'origin' },
        h('bdi', {}, caller.name),
        ' used ',
        h('span', { class: 'mention' }, `/${origin?.command}`),
      ),
    h(
      'div',
      { class: 'author' },
      avatar(bot, scene),
      h('b', {}, bot.name),
      h('span', { class: 'tag' }, 'APP'),
      h('time', {}, formatTime(message.createdAt / 1000, 't'), message.editedAt ? ' (edited)' : ''),
    ),
    loading && h('div', { class: 'thinking' }, `${bot.name} is thinking…`),
    content && h('div', { class: isJumbo(content) ? 'text jumbo' : 'text' }, ...markdown(content, scene)),
    ...components.map((component) => drawComponent(component, scene)),
    ephemeral &&
      h(
        'div',
        { class: 'only-you' },
        'Only you can see this · ',
        h('button', { type: 'button', 'data-dismiss': true }, 'Dismiss message'),
      ),
    failed && h('div', { class: 'failed', role: 'alert' }, 'This interaction failed'),
  );
}

import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import type { Scene } from '../protocol.js';
import { type Child, h } from './dom.js';
import { formatTime } from './time.js';

const EMOJI = /(\p{RGI_Emoji}|\p{Regional_Indicator})/v;
const ANY_EMOJI = /\p{RGI_Emoji}|\p{Regional_Indicator}|<a?:\w+:\d+>/gv;
const MOST_JUMBO_EMOJI = 30;
/** What starts at the beginning of a line: a code block, a quote, a heading, subtext or a list. */
const BLOCK =
  /^(?:```(?:[\w+-]+\n)?\n?(?<code>[\s\S]+?)\n?```|>>> (?<rest>[\s\S]*)|(?<quote>> .*(?:\n> .*)*)|(?<mark>#{1,3}|-#) +(?<line>.+)|(?<list>(?: *(?:[-*]|\d+\.) +.+(?:\n|$))+))\n?/gm;
const TAGS: Record<string, keyof HTMLElementTagNameMap> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
};

// The library has no lists, and finds emoji only where a text ends, so blocks and emoji are handled here.
const { blockQuote, heading, subtext, twemoji, ...inlineRules } = rulesExtended;
const parseInline = SimpleMarkdown.parserFor(inlineRules);
type Token = ReturnType<typeof parseInline>[number];

export function emojiNode({ id, name }: { id?: string | null; name?: string | null }): HTMLElement {
  if (id) return h('img', { class: 'emoji', src: `/emoji/${id}`, alt: `:${name ?? 'emoji'}:`, draggable: 'false' });
  return h('span', { class: 'emoji' }, name);
}

/** Text without markup, its emoji at Discord's size. */
function withEmoji(text: string): Child[] {
  return text.split(EMOJI).map((part, index) => (index % 2 ? emojiNode({ name: part }) : part));
}

export function isJumbo(text: string): boolean {
  return text.replace(ANY_EMOJI, '').trim() === '' && (text.match(ANY_EMOJI)?.length ?? 0) <= MOST_JUMBO_EMOJI;
}

export function markdown(text: string, scene: Scene): Child[] {
  const nodes: Child[] = [];
  let done = 0;
  for (const match of text.matchAll(BLOCK)) {
    nodes.push(...inline(text.slice(done, match.index), scene), block(match.groups ?? {}, scene));
    done = match.index + match[0].length;
  }
  return [...nodes, ...inline(text.slice(done), scene)];
}

function block({ code, rest, quote, mark, line = '', list }: Record<string, string | undefined>, scene: Scene): Child {
  if (code) return h('pre', {}, code);
  if (mark === '-#') return h('small', {}, ...inline(line, scene));
  if (mark) return h('div', { class: `heading-${mark.length}` }, ...inline(line, scene));
  if (!list) return h('blockquote', {}, ...markdown(rest ?? quote?.replace(/^> /gm, '') ?? '', scene));
  const start = /^ *(\d+)/.exec(list)?.[1];
  const items = [...list.matchAll(/^( *)\S+ +(.*)/gm)].map(([, indent, item = '']) =>
    h('li', { class: indent ? 'nested' : undefined }, ...inline(item, scene)),
  );
  return h(start ? 'ol' : 'ul', { start }, ...items);
}

function inline(text: string, scene: Scene): Child[] {
  return text ? draw(parseInline(text, { inline: true }), scene) : [];
}

function draw(tokens: Token[], scene: Scene): Child[] {
  // The parser cuts text inside emoji sequences, so neighbouring texts are joined again first.
  const joined: (string | Node)[] = [];
  for (const node of tokens.map((token) => drawToken(token, scene))) {
    if (typeof node === 'string' && typeof joined.at(-1) === 'string') joined.push(`${joined.pop()}${node}`);
    else joined.push(node);
  }
  return joined.flatMap((node) => (typeof node === 'string' ? withEmoji(node) : [node]));
}

function drawToken(token: Token, scene: Scene): string | Node {
  const inner = (): Child[] => draw(token.content, scene);
  const tag = TAGS[token.type];
  if (tag) return h(tag, {}, ...inner());
  switch (token.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'inlineCode':
      return h('code', {}, token.content);
    case 'codeBlock':
      return h('pre', {}, token.content);
    case 'spoiler':
      return h('span', { class: 'spoiler', tabindex: 0 }, h('span', {}, ...inner()));
    case 'link':
    case 'url':
    case 'autolink':
      return h('a', { href: webAddress(token.target), target: '_blank', rel: 'noreferrer' }, ...inner());
    case 'emoji':
      return emojiNode({ id: token.id, name: token.name });
    case 'timestamp': {
      const relative = token.format === 'R' ? token.timestamp : undefined;
      return h(
        'time',
        { class: 'stamp', 'data-relative': relative },
        formatTime(Number(token.timestamp), token.format),
      );
    }
    default:
      return mention(token, scene) ?? String(token.content ?? '');
  }
}

function mention(token: Token, { bot, members, channels }: Scene): Node | undefined {
  const named = (all: { id: string; name: string }[]): string =>
    all.find(({ id }) => id === token.id)?.name ?? 'unknown';
  const link = { type: 'button', class: 'mention' };
  switch (token.type) {
    case 'user':
      return h('bdi', { class: 'mention' }, `@${named([bot, ...members])}`);
    case 'role':
    case 'everyone':
    case 'here':
      return h('span', { class: 'mention' }, `@${token.type}`);
    case 'channel':
      return h('button', { ...link, 'data-channel': token.id }, `#${named(channels)}`);
    case 'slashCommand':
      return h('button', { ...link, 'data-command': token.fullName }, `/${token.fullName}`);
    default:
      return undefined;
  }
}

export function webAddress(url: string): string | undefined {
  return /^https?:\/\//i.test(url) ? url : undefined;
}

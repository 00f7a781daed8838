import { ComponentType, MessageFlags } from 'discord.js';
import { sum } from '../../util/lists.js';
import { componentsOf, controlsOf, textsOf } from './components.js';
import { ApiError } from './errors.js';
import { type Draft, distinct } from './message-schema.js';
import type { MessageBody } from './model.js';

const MOST_CLASSIC_ROWS = 5;
const MOST_V2_COMPONENTS = 40;
const MOST_V2_CHARACTERS = 4000;
/** Undocumented: Discord fails above this many bytes of UTF-8, with 12 added for each text display. */
const MOST_V2_BYTES = 10_170;

export const EMPTY_BODY: MessageBody = { content: '', components: [], v2: false };

function check(condition: boolean, complaint: string): void {
  if (!condition) throw new ApiError('invalidBody', complaint);
}

/** The body that a draft leaves, if Discord takes it. What the draft omits stays as it was; null clears it. */
export function applyDraft(before: MessageBody, draft: Draft): MessageBody {
  const { content = before.content, components = before.components, flags } = draft;
  const v2 = flags == null ? before.v2 : (flags & MessageFlags.IsComponentsV2) !== 0;
  check(v2 || !before.v2, 'flags: IS_COMPONENTS_V2 cannot be removed');
  const body: MessageBody = {
    content: content ?? '',
    // The schema's refinements have told link buttons from the others, which its inferred type cannot.
    components: (components ?? []) as MessageBody['components'],
    v2,
  };
  if (!body.content && body.components.length === 0) throw new ApiError('emptyMessage');
  const customIds = controlsOf(body).flatMap((it) => ('custom_id' in it ? it.custom_id : []));
  check(distinct(customIds), 'components: custom_id must be unique in a message');
  if (v2) checkV2(body);
  else checkClassic(body);
  return body;
}

function checkClassic({ components }: MessageBody): void {
  const onlyRows = components.every((it) => it.type === ComponentType.ActionRow);
  check(onlyRows, 'components: anything but an action row needs IS_COMPONENTS_V2');
  check(components.length <= MOST_CLASSIC_ROWS, `components: at most ${MOST_CLASSIC_ROWS} rows`);
}

function checkV2(body: MessageBody): void {
  check(!body.content, 'content: cannot be used with IS_COMPONENTS_V2');
  const count = componentsOf(body).length;
  check(count <= MOST_V2_COMPONENTS, `components: ${count} in all, of at most ${MOST_V2_COMPONENTS}`);
  const length = sum(textsOf(body).map((it) => it.length));
  check(length <= MOST_V2_CHARACTERS, `components: ${length} characters of text, of at most ${MOST_V2_CHARACTERS}`);
  const bytes = sum(textsOf(body).map((it) => Buffer.byteLength(it) + 12));
  if (bytes > MOST_V2_BYTES) throw new ApiError('internal', `${bytes} bytes of text, of at most ${MOST_V2_BYTES}`);
}

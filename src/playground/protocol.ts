import type { Action, Answer, Channel, Member, Message, Usage } from './discord/model.js';

/** What the page shows around the messages, for one member in one channel. */
export interface Scene {
  bot: Member;
  members: Member[];
  member: Member;
  channels: Channel[];
  channel: Channel;
  usages: Usage[];
}

/** An answer, or the reason why the action was not sent. */
export type Outcome = Answer | { kind: 'refused'; reason: string };

export type FromPage =
  | { kind: 'look'; memberId?: string; channelId?: string }
  | { kind: 'act'; ticket: number; action: Action }
  | { kind: 'dismiss'; messageId: string };

export type ToPage =
  | { kind: 'scene'; scene: Scene; messages?: Message[] }
  | Message
  | { kind: 'deleted'; messageId: string }
  | { kind: 'outcome'; ticket: number; outcome: Outcome };

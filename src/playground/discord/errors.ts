import type { ZodType } from 'zod';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  internal: [500, 0, '500: Internal Server Error'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [404, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyEmoji: [400, 30008, 'Maximum number of emojis reached (2000)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAnswered: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmRefused: [403, 50007, 'Cannot send messages to this user'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
  messageBlocked: [400, 200000, 'Message was blocked by automatic moderation'],
  titleBlocked: [400, 200001, 'Title was blocked by automatic moderation'],
} as const;

/** Discord's refusal of a request by the bot. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  constructor(name: keyof typeof ERRORS, detail?: string) {
    const [status, code, message] = ERRORS[name];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
    this.body = { message, code, errors: detail && { _errors: [{ code: 'INVALID', message: detail }] } };
  }
}

/** Something that Discord's client would not let a member do. */
export class ClientError extends Error {}

export function parseBody<T>(schema: ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new ApiError('invalidBody', result.error.issues.map((it) => `${it.path.join('.')}: ${it.message}`).join('; '));
}

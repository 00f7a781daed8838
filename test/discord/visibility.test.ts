import { expect, test } from 'vitest';
import { canView } from '../../src/discord/visibility.js';

const VIEW = String(1 << 10);
const allow = (id) => ({ id, allow: VIEW, deny: '0' });
const deny = (id) => ({ id, allow: '0', deny: VIEW });
const viewer = { id: 'ann', server: 'everyone', roles: ['red', 'blue'], isAdministrator: false };

test.each([
  ['@everyone may, and nothing is overwritten', [], 'everyone', true],
  ['one of her roles may', [], 'blue', true],
  ['only a role that she lacks may', [allow('green')], 'green', false],
  ['the channel is private', [deny('everyone')], 'blue', false],
  ['it is private but for her role', [deny('everyone'), allow('red')], 'green', true],
  ['one role is denied, and another allowed', [deny('red'), allow('blue')], 'green', true],
  ['her role is denied', [allow('everyone'), deny('red')], 'everyone', false],
  ['she herself is denied', [allow('red'), deny('ann')], 'everyone', false],
  ['she herself is allowed', [deny('red'), allow('ann')], 'green', true],
])('whether a member sees a channel if %s', async (_case, overwrites, roleThatViews, sees) => {
  const roles = async () => [{ id: roleThatViews, permissions: VIEW }];
  expect(await canView(viewer, overwrites, roles)).toBe(sees);
  expect(await canView({ ...viewer, isAdministrator: true }, overwrites, roles)).toBe(true);
});

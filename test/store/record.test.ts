import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Kind } from '../../src/store/kind.js';
import { parseRecord } from '../../src/store/record.js';
import { put } from '../../src/store/store.js';

const hand: Kind<{ faces: number[]; open: boolean }> = {
  name: 'hand',
  format: 3,
  schema: z.strictObject({ faces: z.array(z.number()), open: z.boolean() }),
  migrations: {
    1: (old) => ({ faces: z.string().parse(old).split(',').map(Number) }),
    2: (old) => ({ ...(old as object), open: false }),
  },
};

function failureOf(text: string, kind = hand) {
  try {
    parseRecord(kind, 'hand:1', text);
  } catch (error) {
    return error as Error;
  }
}

test.each([
  '{"revision":7,"format":1,"value":"4,11"}',
  '{"revision":7,"format":2,"value":{"faces":[4,11]}}',
  '{"revision":7,"format":3,"value":{"faces":[4,11],"open":false}}',
])('migrates %s along the chain', (text) => {
  expect(parseRecord(hand, 'hand:1', text)).toEqual({ revision: 7, value: { faces: [4, 11], open: false } });
});

test.each([
  ['damaged', ''],
  ['damaged', 'null'],
  ['damaged', 'SECRET'],
  ['damaged', '{"revision":1,"format":3,"value":{"faces":["SECRET'],
  ['damaged', '{"revision":0,"format":1,"value":"4"}'],
  ['damaged', '{"revision":1,"format":"SECRET","value":"4"}'],
  ['damaged', '{"revision":1,"format":1,"value":["SECRET"]}'],
  ['damaged', '{"revision":1,"format":3,"value":{"faces":["SECRET"],"open":true,"SECRET":1}}'],
  ['newer', '{"revision":1,"format":4,"value":"SECRET"}'],
])('calls a record %s without quoting it: %s', (problem, text) => {
  const error = failureOf(text);
  expect(error).toMatchObject({ name: 'UnreadableRecordError', key: 'hand:1', problem });
  expect(error?.stack).not.toContain('SECRET');
  expect(error?.cause).toBeUndefined();
});

test('names a missing migration', () => {
  const text = '{"revision":1,"format":2,"value":{"faces":[]}}';
  expect(failureOf(text, { ...hand, migrations: {} })?.message).toContain('no migration from format 2');
});

test('refuses to write what could not be read back', () => {
  expect(() => put(hand, '1', { faces: [Number.NaN], open: true })).toThrow('invalid_type at value.faces.0');
});

import { z } from 'zod';
import type { Ruleset } from '../kit/ruleset.js';
import { migratedCredit } from '../kit/standing-migrations.js';
import type { Format, Kind } from '../store/kind.js';
import { type Table, tableSchema } from './table.js';

const FORMAT = 2;

const MIGRATIONS: Format<Table>['migrations'] = {
  // In format 1 the record's format was also that of its state.
  1(old) {
    const changed = { called: z.string().nullable(), untallied: z.array(z.unknown()) };
    const { called, untallied, ...rest } = z.looseObject(changed).parse(old);
    return { ...rest, stateFormat: 1, pingedFor: called, untallied: untallied.map(migratedCredit) };
  },
};

// Both schemas are compiled, since every press checks a table and a start checks them all.
const variantSchema = z.compile(
  z.object({
    game: z.string(),
    stateFormat: z.int().default(1),
    state: z.object({ mode: z.string().optional() }).optional().catch(undefined),
  }),
);

/** Each type of table counts the formats of its state, so a change to one game leaves the others' records as they are. */
export function tableKind(rulesets: readonly Ruleset[]): Kind<Table> {
  const variants = rulesets.map((ruleset) => ({
    ruleset,
    schema: z.compile(tableSchema.extend({ state: ruleset.schema })),
  }));
  const formatWith = (schema: z.ZodType<Table>): Format<Table> => ({ format: FORMAT, schema, migrations: MIGRATIONS });
  return {
    name: 'table',
    id: 'server:table',
    owner: 'players',
    variantOf(value) {
      const { game, stateFormat = 1, state } = variantSchema.safeParse(value).data ?? {};
      // The record is damaged, and the schema will say what it lacks.
      if (game === undefined) return formatWith(tableSchema);
      const { ruleset, schema } = variants.find((variant) => variant.ruleset.name === game) ?? {};
      if (!ruleset || !schema || stateFormat > ruleset.format) return undefined;
      if (stateFormat < ruleset.format) return formatWith(z.preprocess(stateMigration(ruleset), schema));
      return state?.mode && ruleset.modes?.includes(state.mode) === false ? undefined : formatWith(schema);
    },
  };
}

function stateMigration({ format, migrations }: Ruleset): (old: unknown, context: z.RefinementCtx) => unknown {
  return (old, context) => {
    try {
      const table = tableSchema.parse(old);
      let { state } = table;
      for (let from = table.stateFormat; from < format; from++) state = migrations?.[from]?.(state, table);
      return { ...table, state, stateFormat: format };
    } catch {
      context.addIssue({ code: 'custom', path: ['state'] });
      return z.NEVER;
    }
  };
}

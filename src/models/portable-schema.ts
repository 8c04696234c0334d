import * as z from 'zod';
import { memoize } from '../common/memoize';

type Schema = z.core.JSONSchema.JSONSchema;

/**
 * The part of JSON Schema that every provider's strict mode takes. Bounds, patterns and defaults
 * stay on our side, where zod applies them to the reply.
 */
export const toPortableSchema = memoize((schema: z.ZodType): Schema =>
  keepPortable(z.toJSONSchema(schema, { io: 'input', reused: 'inline', cycles: 'throw' })),
);

function keepPortable(node: Schema | boolean): Schema {
  if (typeof node === 'boolean') return {};
  const kept: Schema = {};
  if (node.type) kept.type = node.type;
  if (node.description) kept.description = node.description;
  if (node.enum) kept.enum = node.enum;
  if (node.const !== undefined) kept.enum = [node.const];
  if (node.items && !Array.isArray(node.items)) kept.items = keepPortable(node.items);

  const branches = node.anyOf ?? node.oneOf;
  if (branches) kept.anyOf = branches.map(keepPortable);

  if (node.properties) {
    const fields = Object.entries(node.properties);
    kept.properties = Object.fromEntries(
      fields.map(([name, field]) => [name, keepPortable(field)]),
    );
    kept.required = fields.map(([name]) => name);
    kept.additionalProperties = false;
  }
  return kept;
}

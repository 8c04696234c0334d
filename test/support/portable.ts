import assert from 'node:assert/strict';
import type * as z from 'zod';
import { toPortableSchema } from '../../src/models/portable-schema';

type Schema = z.core.JSONSchema.JSONSchema;

const KEYWORDS = [
  'type',
  'description',
  'enum',
  'items',
  'anyOf',
  'properties',
  'required',
  'additionalProperties',
];

/** Throws unless the schema sent for this zod schema is one that every strict mode takes. */
export function assertPortable(schema: z.ZodType): void {
  const root = toPortableSchema(schema);
  assert.equal(root.type, 'object', 'The root must be an object');
  const totals = { properties: 0, nullable: 0 };

  function visit(node: Schema, path: string, levelsAbove: number): void {
    const types = [node.type ?? []].flat();
    const foreign = Object.keys(node).filter((keyword) => !KEYWORDS.includes(keyword));
    assert.deepEqual(foreign, [], `${path} has keywords that are not portable`);
    assert.ok(types.length > 0 || node.anyOf, `${path} has no type`);
    if (types.includes('null')) totals.nullable++;
    for (const branch of node.anyOf ?? []) visit(branch, path, levelsAbove);
    if (types.includes('array')) {
      assert.ok(node.items, `${path} must be a list of one type`);
      visit(node.items as Schema, `${path}[]`, levelsAbove);
    }
    if (!types.includes('object')) return;
    assert.ok(levelsAbove < 5, `${path} is nested more than 5 objects deep`);
    assert.ok(node.properties, `${path} must name its fields`);
    assert.deepEqual(
      node.required,
      Object.keys(node.properties),
      `${path} must require every field`,
    );
    assert.equal(node.additionalProperties, false, `${path} must allow no other field`);
    for (const [name, field] of Object.entries(node.properties)) {
      totals.properties++;
      visit(field as Schema, `${path}.${name}`, levelsAbove + 1);
    }
  }

  visit(root, 'reply', 0);
  assert.ok(totals.properties <= 100, `${totals.properties} properties are more than 100`);
  assert.ok(totals.nullable < 16, `${totals.nullable} nullable fields are more than 15`);
}

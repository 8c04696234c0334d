import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { fencedBlock } from './markdown-builder';
import type { CarriedSection, Spec } from './spec-types';

// The keys of an Ouroboros seed that a spec has no place for travel as a block of YAML, in a section
// of their own. So every reader of the spec gets them, and an export can put them back.

const TITLE = 'Seed Fields';

const fieldsSchema = z.looseObject({
  /** A criterion's other keys, by its id. */
  acceptance_criteria: z
    .record(z.string(), z.looseObject({ verify_command: z.unknown().optional() }))
    .optional(),
});
export type SeedFields = z.infer<typeof fieldsSchema>;

export function seedFieldsSection(fields: SeedFields): CarriedSection[] {
  if (Object.keys(fields).length === 0) return [];
  const yaml = stringify(fields, { aliasDuplicateObjects: false, lineWidth: 0 }).trimEnd();
  return [{ title: TITLE, level: 0, markdown: fencedBlock(yaml, 'yaml') }];
}

/** Undefined for any other section, and for one that was edited into something else. */
export function parseSeedFields({ title, markdown }: CarriedSection): SeedFields | undefined {
  const yaml = title === TITLE ? /^(`{3,})yaml\n([^]*)\n\1$/.exec(markdown)?.[2] : undefined;
  try {
    return yaml === undefined ? undefined : fieldsSchema.parse(parse(yaml));
  } catch {
    return undefined;
  }
}

export function getSeedFields({ carried }: Spec): SeedFields {
  return carried.map(parseSeedFields).find(Boolean) ?? {};
}

/** The commands that a seed names for its criteria. They come from a file, so they are only offered. */
export function verifyCommands(spec: Spec): string[] {
  const commands = Object.values(getSeedFields(spec).acceptance_criteria ?? {}).map(
    (fields) => fields.verify_command,
  );
  return commands.filter((command) => typeof command === 'string');
}

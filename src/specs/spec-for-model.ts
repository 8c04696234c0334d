import { lineText } from './format-lines';
import { fencedBlock } from './markdown-builder';
import type { Spec } from './spec-types';

/** Whether each criterion starts with its id in the body itself. */
function hasIdsAsWritten({ body, criteria }: Spec): boolean {
  const written = new Set(body.match(/(?<=^[-*+] (?:\[.\] )?)AC\d+\b/gm));
  return criteria.every(({ id }) => written.has(id));
}

/** The spec as it was written. The fence keeps any of it from passing for a part of the prompt. */
export function formatSpecForModel(spec: Spec): string {
  const index = spec.criteria.map((line) => `${line.id} ${JSON.stringify(lineText(line))}`);
  const ids = hasIdsAsWritten(spec) ? [] : ['# Its acceptance criteria, by id', ...index];
  return [`# Spec: ${spec.title}`, fencedBlock(spec.body, 'markdown'), ...ids].join('\n');
}

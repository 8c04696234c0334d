import type { RootContent } from 'mdast';
import { containsQuote } from '../../common/text-helpers';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { escapeInline } from '../markdown-builder';
import { classifyEntries } from '../parser/classify-entries';
import { nodeSpan } from '../parser/markdown-blocks';
import { plainText } from '../parser/node-text';
import { indexSpec } from '../parser/spec-document';
import { derivedFacts, fieldDescriptions } from '../renderer/render-derived-spec';
import { entityTable } from '../renderer/score-sections';
import type { Spec, SpecLine } from '../spec-types';
import { addEntries, addSection, appendBlocks, findSection } from './add-entries';
import { addStatements } from './add-requirements';
import { comparedLines } from './match-lines';
import { removeEntry } from './remove-statement';
import { replaceWords } from './replace-line';
import { applyEdits, removeLines } from './text-edits';
// The edits that take a spec to its next generation. The rest of its text stays as it was written.

/** Adds a line that is labelled as proposed, puts it in the place of `old`, or with no words removes `old`. */
export function proposeLine(
  text: string,
  key: 'constraints' | 'nonGoals' | 'criteria',
  old: SpecLine | undefined,
  words: string,
): string {
  const document = indexSpec(text);
  const entry = classifyEntries(document).find(
    (each) => each.key === key && each.entry.line === old?.line,
  )?.entry;
  const wording = { text: `${words} (proposed)`, markdown: `${escapeInline(words)} _(proposed)_` };
  const hasWords = words.trim() !== '';
  const isWholeLine = entry?.form === 'item' && entry.details.length === 0;
  const repeatsLead = entry?.leads.some((lead) => containsQuote(words, lead.text));
  if (hasWords && isWholeLine && !repeatsLead)
    return applyEdits(text, [replaceWords(text, entry, wording.markdown)]);
  const rest = entry ? applyEdits(text, [removeEntry(text, entry)]) : text;
  return hasWords ? applyEdits(rest, [addStatements(indexSpec(rest), key, [wording])]) : rest;
}

function withEntityTable(text: string, entities: readonly Entity[]): string {
  const document = indexSpec(text);
  const part = findSection(document, 'ontology');
  const isOurs = (node: RootContent): boolean =>
    node.type === 'table' && /^entity \| type \| fields \| relationships\b/i.test(plainText(node));
  const old = part?.blocks.find(isOurs);
  const table = entityTable(entities);
  if (old) return applyEdits(text, [{ ...nodeSpan(old), insert: table }]);
  if (table === '') return text;
  return applyEdits(text, [
    part ? appendBlocks(document, part, table) : addSection(document, 'ontology', table),
  ]);
}

/** A field's description is a line of Technical Context, and its next one takes that line's place. */
export function withEntities(
  text: string,
  before: readonly Entity[],
  after: readonly Entity[],
): string {
  const tabled = entityTable(before) === entityTable(after) ? text : withEntityTable(text, after);
  const wanted = fieldDescriptions(after);
  const bare = after.flatMap(({ name, fields }) =>
    fields
      .filter(({ description }) => description === '')
      .map((field) => `${name}.${field.name}: `),
  );
  const labels = before
    .flatMap(({ name, fields }) => fields.map((field) => `${name}.${field.name}: `))
    .filter((label) => !bare.includes(label));
  const lines = comparedLines(indexSpec(tabled), 'context');
  const stale = lines.filter(
    ({ words }) => labels.some((label) => words.startsWith(label)) && !wanted.includes(words),
  );
  const rest = applyEdits(
    tabled,
    stale.map(({ entry }) => removeLines(tabled, entry)),
  );
  const missing = wanted.filter((description) => !lines.some(({ words }) => words === description));
  return missing.length === 0
    ? rest
    : applyEdits(rest, [addEntries(indexSpec(rest), 'context', missing.map(escapeInline))]);
}

/** A generation's file: its body, with a Metadata section that says where it came from. */
export function withOrigin(body: string, spec: Spec, origin: string): string {
  const text = `${body.trimEnd()}\n`;
  const facts = derivedFacts({ ...spec, ambiguity: null, status: null, interviewId: null }, origin);
  return applyEdits(text, [addSection(indexSpec(text), 'metadata', facts)]);
}

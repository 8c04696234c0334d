import {
  kiroCriterion,
  kiroRequirement,
  openSpecRequirement,
  specKitRequirement,
  specKitTag,
} from '../layout-requirements';
import { joinBlocks } from '../markdown-builder';
import type { Wording } from '../parser/node-text';
import { roleEntries } from '../parser/parse-entries';
import { documentToSpec } from '../parser/parse-markdown-spec';
import { ancestry, type SpecDocument, type SpecPart } from '../parser/spec-document';
import {
  CHECKBOX_PATTERN,
  CRITERION_ID_PATTERN,
  dropMatch,
  isPlaceholder,
} from '../parser/spec-entry';
import type { SectionKey } from '../spec-headings';
import { headingName, type SpecLayout } from '../spec-layouts';
import { addEntries, appendItems, contentEnd, findSection } from './add-entries';
import { insertAt, type TextEdit } from './text-edits';

type Kind = 'criteria' | 'constraints';
type RequirementWriter = (
  document: SpecDocument,
  kind: Kind,
  lines: readonly Wording[],
) => TextEdit | undefined;

function highestNumber(text: string, prefix: string): number {
  const numbers = [...text.matchAll(new RegExp(String.raw`\b${prefix}(\d+)`, 'gi'))];
  return numbers.reduce((most, [, number]) => Math.max(most, Number(number)), 0);
}

/** Below the last of the parts that pass the test, and what stands in it. */
function appendAfterParts(
  { parts }: SpecDocument,
  isWanted: (part: SpecPart) => boolean,
  blocks: string[],
): TextEdit | undefined {
  const last = parts.findLast((part) => ancestry(part).some(isWanted));
  return last && insertAt(contentEnd(last), `\n\n${joinBlocks(...blocks)}`);
}

const addToSpecKit: RequirementWriter = (document, kind, lines) => {
  const part = document.parts.findLast(({ title }) =>
    /^(functional )?requirements$/.test(headingName(title)),
  );
  const first = highestNumber(document.text, 'FR-') + 1;
  const items = lines.map(({ markdown }, index) =>
    specKitRequirement(specKitTag('FR', first + index), kind, markdown),
  );
  return part && appendItems(document, part, items);
};

const addToKiro: RequirementWriter = (document, kind, lines) => {
  const number = highestNumber(document.text, 'Requirement ') + 1;
  const heading = `${number}: ${kind === 'criteria' ? 'Further criteria' : 'Constraints'}`;
  const block = kiroRequirement(
    heading,
    '',
    lines.map(({ markdown }) => kiroCriterion(kind, markdown)),
  );
  return appendAfterParts(document, ({ role }) => role === 'story', [block]);
};

const addToOpenSpec: RequirementWriter = (document, kind, lines) => {
  const prefix = kind === 'criteria' ? 'AC' : 'Constraint ';
  const first =
    Math.max(highestNumber(document.text, prefix), documentToSpec(document)[kind].length) + 1;
  const blocks = lines.map((line, index) =>
    openSpecRequirement(`${prefix}${first + index}`, kind, line),
  );
  return appendAfterParts(
    document,
    ({ title }) => /^(added )?requirements$/.test(headingName(title)),
    blocks,
  );
};

const WRITERS: Record<SpecLayout['id'], RequirementWriter | undefined> = {
  'spec-kit': addToSpecKit,
  kiro: addToKiro,
  openspec: addToOpenSpec,
  plain: undefined,
};

/** New criteria get a box and an id where the others have them, and where there are no others. */
function markCriteria(
  document: SpecDocument,
  lines: readonly Wording[],
  lowestId: number,
): string[] {
  const heads = roleEntries(document, 'criteria')
    .map(({ head }) => head)
    .filter(({ text }) => !isPlaceholder(text));
  const hasBoxes = heads.length === 0 || heads.some(({ text }) => CHECKBOX_PATTERN.test(text));
  const ids = heads.flatMap(
    (head) => CRITERION_ID_PATTERN.exec(dropMatch(head, CHECKBOX_PATTERN).text)?.[1] ?? [],
  );
  const first = ids.reduce((most, id) => Math.max(most, Number(id)), lowestId - 1) + 1;
  const hasIds = heads.length === 0 || ids.length > 0;
  return lines.map(
    ({ markdown }, index) =>
      `${hasBoxes ? '[ ] ' : ''}${hasIds ? `AC${first + index} ` : ''}${markdown}`,
  );
}

/** Adds statements to one list of a spec, written as its layout writes them. */
export function addStatements(
  document: SpecDocument,
  key: SectionKey,
  lines: readonly Wording[],
  lowestId = 1,
): TextEdit {
  const hasOwnSection = key === 'constraints' && findSection(document, key) !== undefined;
  const isRequirement = key === 'criteria' || key === 'constraints';
  const native =
    isRequirement && !hasOwnSection
      ? WRITERS[document.layout.id]?.(document, key, lines)
      : undefined;
  const items =
    key === 'criteria'
      ? markCriteria(document, lines, lowestId)
      : lines.map(({ markdown }) => markdown);
  return native ?? addEntries(document, key, items);
}

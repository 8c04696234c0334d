import { joinBlocks } from '../markdown-builder';
import { isListRole } from '../parser/classify-entries';
import { nodeSpan } from '../parser/markdown-blocks';
import { indexSpec, partBody, type SpecDocument, type SpecPart } from '../parser/spec-document';
import { SECTION_KEYS, type SectionKey } from '../spec-headings';
import { addSection, contentEnd } from './add-entries';
import { comparedLines } from './match-lines';
import { mergeLines, type LineConflict, type MergeOptions, type SpecVersions } from './merge-lines';
import { applyEdits, insertAt, type TextEdit } from './text-edits';

// Writing a spec again applies our changes to the file as it is. No other byte of it is touched.

export interface MergedSpec {
  text: string;
  conflicts: LineConflict[];
}

const ROUND_HEADING = /^### Round \d+$/gm;

function roleParts({ parts }: SpecDocument, key: SectionKey): SpecPart[] {
  return parts.filter(({ role }) => role === key);
}

function sectionText(document: SpecDocument, key: SectionKey): string {
  return joinBlocks(...roleParts(document, key).map((part) => partBody(document, part)));
}

/** The rounds that the user has edited stay, and the new ones go below them. */
function appendRounds({ base, theirs, ours }: SpecVersions, part: SpecPart): TextEdit[] {
  const known = sectionText(base, 'transcript').match(ROUND_HEADING)?.length ?? 0;
  const now = sectionText(ours, 'transcript');
  const first = [...now.matchAll(ROUND_HEADING)][known];
  if (!first) return [];
  const rounds = now.slice(first.index, now.lastIndexOf('</details>')).trimEnd();
  const fold = theirs.text.lastIndexOf('</details>', part.end);
  return [
    fold > part.start
      ? insertAt(fold, `${rounds}\n\n`)
      : insertAt(contentEnd(part), `\n\n${rounds}`),
  ];
}

/** The edits for a section that can be taken whole. Undefined for one to merge line by line. */
function mergeWhole(versions: SpecVersions, key: SectionKey): TextEdit[] | undefined {
  const { base, theirs, ours } = versions;
  const [part, ...others] = roleParts(theirs, key);
  const fresh = sectionText(ours, key);
  const isOneSection = others.length === 0 && roleParts(ours, key).length <= 1;
  if (part && isOneSection && partBody(theirs, part) === sectionText(base, key)) {
    if (fresh === '') return [{ start: part.start, end: part.end, insert: '' }];
    const start = part.blocks[0] ? nodeSpan(part.blocks[0]).start : undefined;
    return [
      start === undefined
        ? insertAt(contentEnd(part), `\n\n${fresh}`)
        : { start, end: contentEnd(part), insert: fresh },
    ];
  }
  if (key === 'transcript' && part) return appendRounds(versions, others.at(-1) ?? part);
  if (part || comparedLines(theirs, key).length > 0) return undefined;
  if (roleParts(base, key).length === 0) return [addSection(theirs, key, fresh)];
  // The user deleted the section. Only a new requirement brings it back.
  return isListRole(key) && key !== 'assumptions' && key !== 'context' ? undefined : [];
}

export function mergeSpec(
  texts: Record<keyof SpecVersions, string>,
  options: MergeOptions,
): MergedSpec {
  const isSame = (a: string, b: string): boolean =>
    a.replace(/\r\n?/g, '\n') === b.replace(/\r\n?/g, '\n');
  if (isSame(texts.base, texts.theirs)) {
    return {
      text: applyEdits(texts.theirs, [{ start: 0, end: texts.theirs.length, insert: texts.ours }]),
      conflicts: [],
    };
  }
  const versions = {
    base: indexSpec(texts.base),
    theirs: indexSpec(texts.theirs),
    ours: indexSpec(texts.ours),
  };
  const conflicts: LineConflict[] = [];
  for (const key of SECTION_KEYS) {
    if (sectionText(versions.base, key) === sectionText(versions.ours, key)) continue;
    const edits = mergeWhole(versions, key);
    const merged = edits
      ? { text: applyEdits(versions.theirs.text, edits), conflicts: [] }
      : mergeLines(versions, key, options);
    conflicts.push(...merged.conflicts);
    versions.theirs = indexSpec(merged.text);
  }
  return { text: versions.theirs.text, conflicts };
}

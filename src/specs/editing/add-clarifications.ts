import { oneLine } from '../../common/text-helpers';
import type { Clarification } from '../../interview/user-prompter';
import { escapeInline } from '../markdown-builder';
import { roleEntries } from '../parser/parse-entries';
import { indexSpec } from '../parser/spec-document';
import { addEntries } from './add-entries';
import { applyEdits } from './text-edits';

const MARK = / \[gated [\d-]+\]$/;

function clarificationText({ question, answer, isDelegated }: Clarification): string {
  return oneLine(`${question} → ${isDelegated ? 'delegated — ' : ''}${answer}`);
}

/** One entry as Markdown, without its bullet. */
export function clarificationLine(entry: Clarification, date: string): string {
  return `${escapeInline(clarificationText(entry))} [gated ${date}]`;
}

/** Adds the entries that are not there yet, and changes no other byte. */
export function withClarifications(
  text: string,
  entries: readonly Clarification[],
  date: string,
): string {
  const document = indexSpec(text);
  const missing = new Map(entries.map((entry) => [clarificationText(entry), entry]));
  for (const { head } of roleEntries(document, 'clarifications'))
    missing.delete(head.text.replace(MARK, ''));
  const lines = [...missing.values()].map((entry) => clarificationLine(entry, date));
  return lines.length === 0
    ? text
    : applyEdits(text, [addEntries(document, 'clarifications', lines)]);
}

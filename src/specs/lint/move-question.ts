import type { RootContent } from 'mdast';
import { addEntries } from '../editing/add-entries';
import { findBlock, findLeadIn, removeStatement } from '../editing/remove-statement';
import { applyEdits } from '../editing/text-edits';
import { bulletList, escapeInline } from '../markdown-builder';
import { nodeSpan, type TextSpan } from '../parser/markdown-blocks';
import { nodeSource } from '../parser/node-text';
import { headingWording } from '../parser/parse-entries';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { CHECKBOX_PATTERN } from '../parser/spec-entry';
import { checkOpenQuestion, splitRemarks } from './gap-rules';
import { extractStatements, type SpecStatement } from './spec-statements';

/** What is written about a question, as Markdown, and where that ends. */
interface QuestionNotes {
  markdown: string;
  end: number;
}

function unindent(lines: string): string {
  const text = lines.replace(/\r\n?/g, '\n');
  const indent = /\n([ \t]*)\S/.exec(text)?.[1]?.length ?? 0;
  return text.replace(new RegExp(`\n[ \t]{0,${indent}}`, 'g'), '\n');
}

function asSubItems(notes: readonly string[]): string {
  return notes.length === 0 ? '' : `\n${bulletList(notes)}`;
}

/** The other cells of the question's row, each with its column's name. */
function rowNotes(text: string, block: RootContent | undefined, cell: TextSpan): string {
  const rows = block?.type === 'table' ? block.children : [];
  const [names = [], cells = []] = [
    rows[0],
    rows.findLast((row) => nodeSpan(row).start <= cell.start),
  ].map((row) => row?.children);
  const words = (node: RootContent | undefined): string =>
    node
      ? nodeSource(text, node)
          .replace(/^\s*\||(?<!\\)\|\s*$/g, '')
          .trim()
      : '';
  const notes = cells.flatMap((each, column) => {
    const { start, end } = nodeSpan(each);
    if (words(each) === '' || (start <= cell.start && cell.end <= end)) return [];
    return [[words(names[column]), words(each)].filter(Boolean).join(': ')];
  });
  return asSubItems(notes);
}

/** A question that is a paragraph owns what follows it, up to the next question. */
function paragraphEnd(text: string, { part, whole }: SpecStatement): number {
  const next = extractStatements(text, [part]).find(
    (each) => each.whole.start >= whole.end && checkOpenQuestion(each),
  );
  const nextBlock = next && findBlock(part, next.whole);
  const limit = nextBlock && (findLeadIn(text, part, nextBlock) ?? nodeSpan(nextBlock)).start;
  const last = part.blocks.findLast(
    (block) => block.type !== 'thematicBreak' && nodeSpan(block).end <= (limit ?? part.end),
  );
  return Math.max(whole.end, last ? nodeSpan(last).end : 0);
}

function findNotes(text: string, statement: SpecStatement): QuestionNotes {
  const { form, part, whole, wording } = statement;
  if (form === 'cell')
    return { markdown: rowNotes(text, findBlock(part, whole), wording), end: whole.end };
  const end = form === 'paragraph' ? paragraphEnd(text, statement) : whole.end;
  return { markdown: unindent(text.slice(statement.end, end)), end };
}

/** As it is written, with the author's own id. One of ours loses its id and the options that we offered. */
function writtenQuestion(text: string, { form, id, whole, wording }: SpecStatement): string {
  const isOurs = /^D\d/.test(id?.name ?? '');
  const start = form === 'cell' || isOurs ? wording.start : whole.start;
  const written = text.slice(start, wording.end).replace(/\s*[\r\n]\s*/g, ' ');
  if (isOurs) return written.replace(/ Options: .*?(?= Their (?:note|answer)|$)/, '');
  return written.replace(/^(?:[-*+]|\d+[.)])\s+/, '').replace(CHECKBOX_PATTERN, '');
}

function governingWords(document: SpecDocument, { part, whole }: SpecStatement): string[] {
  const heading = part.naming === 'named' ? '' : headingWording(document, part).markdown;
  const lead = findLeadIn(document.text, part, findBlock(part, whole))?.head.markdown ?? '';
  return [heading, lead]
    .filter(Boolean)
    .map((words) => (/[.:]\W*$/.test(words) ? words : `${words}:`));
}

/** Moves an open question to Clarifications, with its answer and all that is written about it. */
export function moveAnsweredQuestion(
  document: SpecDocument,
  statement: SpecStatement,
  answer: string,
): string {
  const { text } = document;
  const { question, note } = splitRemarks(writtenQuestion(text, statement));
  const notes = findNotes(text, statement);
  const head = [...governingWords(document, statement), question, '→', escapeInline(answer)];
  const entry = head.join(' ') + notes.markdown + asSubItems(note === '' ? [] : [note]);
  const rest = removeStatement(document, statement.part, { ...statement.whole, end: notes.end });
  return applyEdits(rest, [addEntries(indexSpec(rest), 'clarifications', [entry])]);
}

import { isSameText, truncate } from '../../common/text-helpers';
import type { FileEdits, Rewording } from '../../interview/review/written-lines';
import { escapeBlocks, escapeInline } from '../markdown-builder';
import { classifyEntries, type ClassifiedEntry } from '../parser/classify-entries';
import type { TextSpan } from '../parser/markdown-blocks';
import { documentToSpec } from '../parser/parse-markdown-spec';
import { bodySpan, indexSpec, type SpecDocument } from '../parser/spec-document';
import { composeWording, textAsWording } from '../parser/spec-entry';
import { contentEnd, findSection } from './add-entries';
import { addStatements } from './add-requirements';
import { patchWords } from './patch-words';
import { containsSpan, removeStatement } from './remove-statement';
import { replaceWords, setGoal, statementWords, untick } from './replace-line';
import { applyEdits } from './text-edits';

// What the user changed in the review, done to lines that a person wrote into the file.

/** A changed text, and what the user has to be told about the change. */
export interface EditedText {
  text: string;
  notes: string[];
}

export function quoteLine(line: string): string {
  return `“${truncate(line, 80)}”`;
}

export function lostEditNote(line: string): string {
  return `${quoteLine(line)} is not in the file as the review showed it, so it was not taken out.`;
}

function criteriaOf(document: SpecDocument): ClassifiedEntry[] {
  return classifyEntries(document).filter(({ key }) => key === 'criteria');
}

function findCriterion(document: SpecDocument, words: string): ClassifiedEntry | undefined {
  return criteriaOf(document).find(({ entry }) => isSameText(statementWords(entry), words));
}

/** A requirement whose scenarios stay keeps its heading, and a bullet whose own criteria stay, its line. */
function takeOut({ text, notes }: EditedText, words: string): EditedText {
  const document = indexSpec(text);
  const found = findCriterion(document, words);
  if (!found) return { text, notes: [...notes, lostEditNote(words)] };
  const { entry, part } = found;
  const isHeading = entry.form === 'heading';
  const holdsOthers = isHeading
    ? part.hasSubparts
    : criteriaOf(document).some((each) => each !== found && containsSpan(entry, each.entry));
  if (!holdsOthers) return { text: removeStatement(document, part, entry), notes };
  const note = `${quoteLine(entry.head.text)} stays, since criteria that you kept stand under it.`;
  const body = { start: entry.headSpan.end, end: entry.end, insert: '' };
  return { text: applyEdits(text, isHeading ? [body] : []), notes: [...notes, note] };
}

/** Undefined if the line cannot say this where it stands, as when its lead-in was changed. */
function rewordInPlace(text: string, { entry }: ClassifiedEntry, to: string): string | undefined {
  const lead = composeWording(entry.leads, textAsWording('…'), []).text.slice(0, -1);
  if (!to.startsWith(lead)) return undefined;
  const [old, fresh] = [statementWords(entry).slice(lead.length), to.slice(lead.length)];
  const span = { start: entry.headSpan.start, end: entry.end };
  const whole = applyEdits(text, [replaceWords(text, entry, escapeInline(fresh))]);
  const patched = [...patchWords(text, span, old, fresh), whole].find(
    (each) => findCriterion(indexSpec(each), to)?.entry.start === entry.start,
  );
  return patched && applyEdits(patched, untick(patched, entry.headSpan));
}

function reword(edited: EditedText, { from, to }: Rewording): EditedText {
  const found = findCriterion(indexSpec(edited.text), from);
  const inPlace = found && rewordInPlace(edited.text, found, to);
  if (inPlace !== undefined) return { ...edited, text: inPlace };
  const { text, notes } = takeOut(edited, from);
  const line = { text: to, markdown: escapeBlocks(to) };
  return { text: applyEdits(text, [addStatements(indexSpec(text), 'criteria', [line])]), notes };
}

/** The last line goes first, so that a line is never held by others that are about to go. */
export function applyReviewEdits(
  text: string,
  { reworded, takenOut, written }: FileEdits,
): EditedText {
  const isGoal = (words: string): boolean =>
    written.some((line) => line.section === 'goal' && line.text === words);
  const removals = takenOut.filter((words) => !isGoal(words));
  return removals.reduceRight(takeOut, reworded.reduce(reword, { text, notes: [] }));
}

function goalSpan(document: SpecDocument): TextSpan | undefined {
  const part = findSection(document, 'goal');
  if (part) return { start: bodySpan(part).start, end: contentEnd(part) };
  return classifyEntries(document).findLast(({ key }) => key === 'goal')?.entry;
}

/** Changes the words of the goal where they stand, or else puts the new goal in its place. */
export function rewordGoal(text: string, goal: string): string {
  const document = indexSpec(text);
  const [span, old] = [goalSpan(document), documentToSpec(document).goal];
  const patched = (span && old !== '' ? patchWords(text, span, old, goal) : []).find((each) =>
    isSameText(documentToSpec(indexSpec(each)).goal, goal),
  );
  return patched ?? applyEdits(text, [setGoal(document, escapeInline(goal))]);
}

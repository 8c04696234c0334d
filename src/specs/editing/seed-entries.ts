import { isMap, isScalar, isSeq, parse, type Scalar } from 'yaml';
import { isSameText, oneLine } from '../../common/text-helpers';
import { pairBest } from '../../common/word-matching';
import type { FileEdits } from '../../interview/review/written-lines';
import { addAnswer, fillPlaceholder } from '../lint/answer-wording';
import { findPlaceholders, formatNote } from '../lint/gap-rules';
import type { FindingReply, FixedText } from '../lint/lint-fix';
import { rewordingScore } from '../lint/locate-findings';
import type { TextSpan } from '../parser/markdown-blocks';
import { parseSpecLine, plainEntry } from '../parser/parse-lines';
import { withoutMarks } from '../parser/spec-entry';
import { lostEditNote, type EditedText } from './apply-review-edits';
import { appendToSeedList, findValue, valueSpan } from './edit-seed';
import { applyEdits, removeLines, type TextEdit } from './text-edits';

// Edits to the entries that a seed has already.

interface SeedEntry {
  value: string;
  write: (value: string) => TextEdit;
  remove: () => TextEdit;
}

const CRITERIA_KEY = 'acceptance_criteria';
const LINTED_KEYS = [
  ...['goal', CRITERIA_KEY, 'constraints', 'non_goals', 'out_of_scope'],
  ...['open_questions', 'assumptions', 'technical_context'],
];
const WORDING_KEYS = ['description', 'text', 'criterion'];

/** Without quotes if the entry had none, and YAML still reads it as that text. */
function writeScalar(text: string, node: Scalar, value: string, isInFlow: boolean): TextEdit {
  const readsBack = (): boolean => /^[\p{L}\p{N}][^:#\n]*$/u.test(value) && parse(value) === value;
  const isPlain = node.type === 'PLAIN' && !isInFlow && readsBack();
  return { ...valueSpan(text, node), insert: isPlain ? value : JSON.stringify(value) };
}

/** An item of a block list goes with the comment at the end of its line. */
function removeItem(text: string, { start, end }: TextSpan, isInFlow: boolean): TextEdit {
  const rest = (isInFlow ? /^\s*,\s*/ : /^[ \t]*#.*/).exec(text.slice(end))?.[0].length ?? 0;
  if (isInFlow) return { start, end: end + rest, insert: '' };
  return removeLines(text, { start: text.lastIndexOf('-', start - 1), end: end + rest });
}

/** A list that is a block of text has one entry to a line. */
function lineEntries(text: string, block: TextSpan): SeedEntry[] {
  const lines = text
    .slice(block.start, block.end)
    .matchAll(/(?<=\n)( *(?:[-*•] |\d+[.)] )?)(\S.*)/g);
  return [...lines].map(({ 1: bullet = '', 2: value = '', index }) => {
    const start = block.start + index;
    const end = start + bullet.length + value.length;
    return {
      value,
      write: (words) => ({ start: start + bullet.length, end, insert: oneLine(words) }),
      remove: () => removeLines(text, { start, end }),
    };
  });
}

function listEntries(text: string, key: string): SeedEntry[] {
  const list = findValue(text, key);
  if (isScalar(list) && list.type === 'BLOCK_LITERAL')
    return lineEntries(text, valueSpan(text, list));
  const isInFlow = isSeq(list) && list.flow === true;
  return (isSeq(list) ? list.items : [list]).flatMap((item): SeedEntry[] => {
    const node = isMap(item)
      ? WORDING_KEYS.map((name) => item.get(name, true)).find(Boolean)
      : item;
    if (!isScalar(node)) return [];
    const span = valueSpan(text, isMap(item) ? item : node);
    return [
      {
        value: String(node.value).trim(),
        write: (value) => writeScalar(text, node, value, isInFlow),
        remove: () => (isSeq(list) ? removeItem(text, span, isInFlow) : { ...span, insert: '' }),
      },
    ];
  });
}

/** An entry as the review shows it. */
function shownWords(value: string): string {
  const entry = plainEntry(value, 1);
  return parseSpecLine({ ...entry, head: withoutMarks(entry.head) }).text;
}

function matchScore(asked: string, { value }: SeedEntry): number {
  const [old = '', now = ''] = [asked, value].map((each) => shownWords(each).replaceAll('`', ''));
  return isSameText(old, now) ? 2 : findPlaceholders(now).length > 0 ? rewordingScore(old, now) : 0;
}

function withReply(
  line: string,
  { finding: { rule, blank = 0 }, answer, note }: FindingReply,
): string {
  if (rule === 'open-question') return note === undefined ? line : `${line} ${formatNote(note)}`;
  if (answer === undefined) return line;
  const placeholder = rule === 'placeholder' && findPlaceholders(line)[blank];
  return placeholder
    ? fillPlaceholder(line, placeholder, oneLine(answer))
    : addAnswer(line, undefined, oneLine(answer));
}

/** Works the replies into the seed's entries. An answered open question moves to `clarifications`. */
export function fillSeedGaps<Reply extends FindingReply>(
  text: string,
  replies: readonly Reply[],
): FixedText<Reply> {
  // The further blanks of a line follow its first.
  const groups: Reply[][] = [];
  for (const reply of replies) {
    if (reply.finding.blank) groups.at(-1)?.push(reply);
    else groups.push([reply]);
  }
  const entries = LINTED_KEYS.flatMap((key) => listEntries(text, key));
  const places = pairBest(groups, entries, ([first], entry) =>
    matchScore(first?.finding.text ?? '', entry),
  );
  const clarifications: string[] = [];
  const edits = [...places].flatMap(([group, entry]) => {
    const answer = group.find(({ finding }) => finding.rule === 'open-question')?.answer;
    if (answer !== undefined) clarifications.push(`${entry.value} → ${answer}`);
    if (answer !== undefined) return [entry.remove()];
    const value = group.reduceRight(withReply, entry.value);
    return value === entry.value ? [] : [entry.write(value)];
  });
  const isUnplaced = (group: Reply[], { finding, answer, note }: Reply): boolean =>
    places.has(group)
      ? note !== undefined && finding.rule !== 'open-question'
      : (answer ?? note) !== undefined;
  return {
    text: appendToSeedList(applyEdits(text, edits), 'clarifications', clarifications),
    unplaced: groups.flatMap((group) => group.filter((reply) => isUnplaced(group, reply))),
  };
}

/** Rewords and removes the criteria that the user changed in the review. */
export function applySeedReviewEdits(text: string, { reworded, takenOut }: FileEdits): EditedText {
  const changes = [...reworded, ...takenOut.map((from) => ({ from, to: undefined }))];
  return changes.reduce<EditedText>(
    ({ text: now, notes }, { from, to }) => {
      const entry = listEntries(now, CRITERIA_KEY).find(({ value }) =>
        isSameText(shownWords(value), from),
      );
      if (!entry) {
        const added = appendToSeedList(now, CRITERIA_KEY, to === undefined ? [] : [to]);
        return { text: added, notes: [...notes, lostEditNote(from)] };
      }
      const words = (): string => entry.value.replace(shownWords(entry.value), () => to ?? '');
      const value = to !== undefined && words() === entry.value ? to : words();
      return {
        text: applyEdits(now, [to === undefined ? entry.remove() : entry.write(value)]),
        notes,
      };
    },
    { text, notes: [] },
  );
}

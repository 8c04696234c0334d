import { isSameText } from '../../common/text-helpers';
import type { HandEdits } from '../../interview/review/apply-hand-edits';
import type { SpecEdit } from '../../interview/review/apply-spec-edits';
import type { WrittenLine } from '../../interview/review/written-lines';
import { documentToSpec } from '../parser/parse-markdown-spec';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { SPEC_HEADINGS } from '../spec-headings';
import type { Spec } from '../spec-types';
import { highestCriterion } from './criterion-ids';
import { comparedLines, linesByKey, matchLines } from './match-lines';
import { statementWords } from './replace-line';

const REVIEWED_KEYS = ['constraints', 'nonGoals', 'criteria'] as const;

/** A spec's own goal and requirements, for an interview that starts from it. */
export function listWrittenLines(spec: Spec): WrittenLine[] {
  const lines = REVIEWED_KEYS.flatMap((section) =>
    spec[section].map(({ text }) => ({ section, text, replaces: null })),
  );
  return spec.goal === ''
    ? lines
    : [{ section: 'goal', text: spec.goal, replaces: null }, ...lines];
}

function listEdits(
  base: SpecDocument,
  edited: SpecDocument,
  section: (typeof REVIEWED_KEYS)[number],
): Pick<HandEdits, 'written' | 'deleted'> {
  const [before, after] = [comparedLines(base, section), comparedLines(edited, section)];
  const pairs = matchLines(before, after);
  const originals = new Map([...pairs].map(([old, now]) => [now, old]));
  const written = after.flatMap((line): WrittenLine[] => {
    const [text, old] = [statementWords(line.entry), originals.get(line)];
    const replaces = old ? statementWords(old.entry) : null;
    if (replaces !== null && isSameText(replaces, text)) return [];
    return [{ section, text, replaces, itemIds: old?.itemIds }];
  });
  const deleted = before
    .filter((line) => !pairs.has(line) && !linesByKey(edited).has(line.key))
    .map(({ words, itemIds }): SpecEdit => ({
      section: SPEC_HEADINGS[section],
      change: 'removed',
      text: words,
      itemIds,
    }));
  return { written, deleted };
}

/** What the user changed by hand in the text that we wrote. */
export function findHandEdits(baseText: string, editedText: string): HandEdits {
  const [base, edited] = [indexSpec(baseText), indexSpec(editedText)];
  const [before, after] = [documentToSpec(base), documentToSpec(edited)];
  const lists = REVIEWED_KEYS.map((section) => listEdits(base, edited, section));
  const isNewGoal = after.goal !== '' && !isSameText(after.goal, before.goal);
  const goal: WrittenLine[] = isNewGoal
    ? [{ section: 'goal', text: after.goal, replaces: before.goal }]
    : [];
  const others = (spec: Spec): string[] => [
    ...[spec.decisions, spec.clarifications, spec.context].flat().map(({ text }) => text),
    ...spec.carried.map(({ title, markdown }) => `${title}\n${markdown}`.trim()),
  ];
  const known = new Set(others(before));
  return {
    written: [...goal, ...lists.flatMap(({ written }) => written)],
    deleted: lists.flatMap(({ deleted }) => deleted),
    notes: others(after).filter((text) => !known.has(text)),
    highestId: highestCriterion(base, edited),
  };
}

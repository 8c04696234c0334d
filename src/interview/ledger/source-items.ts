import { containsQuote, truncate } from '../../common/text-helpers';
import type { Dimension } from '../clarity/ambiguity-score';
import type { Interview } from '../interview-state';
import { freeTextQuestion } from '../question-schema';
import {
  writtenLineSchema,
  type SourceSpec,
  type SpecGap,
  type WrittenLine,
} from '../review/written-lines';
import { labelsForRole } from './item-roles';
import { isUserDecided, newItem, type Item } from './ledger-items';

const DIMENSIONS: Record<WrittenLine['section'], Dimension> = {
  goal: 'goal',
  constraints: 'constraints',
  nonGoals: 'constraints',
  criteria: 'criteria',
};

const GAP_TITLES: Record<SpecGap['rule'], string> = {
  'vague-word': 'Vague wording',
  'untestable-criterion': 'Untestable criterion',
  placeholder: 'Placeholder',
  'open-question': 'Open question',
  'missing-goal': 'Goal',
  'missing-criteria': 'Acceptance criteria',
};

export function sectionDimension(section: WrittenLine['section']): Dimension {
  return DIMENSIONS[section];
}

function gapDimension({ lines }: SourceSpec, { rule, text }: SpecGap): Dimension {
  if (rule === 'missing-goal') return 'goal';
  if (rule === 'missing-criteria') return 'criteria';
  return DIMENSIONS[lines.find((line) => containsQuote(text, line.text))?.section ?? 'constraints'];
}

/** The ledger of an interview on an existing spec: a question for each gap, and what the spec settles. */
export function createSourceItems(source: SourceSpec): Item[] {
  const items: Item[] = [];
  for (const gap of source.gaps) {
    const title =
      gap.text === '' ? GAP_TITLES[gap.rule] : `${GAP_TITLES[gap.rule]}: ${truncate(gap.text, 50)}`;
    const question = freeTextQuestion(gap.question, gap.message);
    const dimension = gapDimension(source, gap);
    items.push(
      newItem(items, {
        ...labelsForRole('spec-gap'),
        title,
        question,
        dimension,
        kind: 'user-fact',
        impact: 'high',
        raisedAfter: 0,
      }),
    );
  }
  for (const section of writtenLineSchema.shape.section.options) {
    const [first, ...rest] = source.lines.filter((line) => line.section === section);
    if (!first) continue;
    const quote = truncate(first.text, 200);
    const text = rest.length > 0 ? `${quote} (and ${rest.length} more)` : quote;
    const resolution = { text, source: { from: 'idea', quote }, unasked: false } as const;
    const question = freeTextQuestion('What does the spec say?', '');
    const fields = {
      ...labelsForRole('in-file'),
      title: 'In the spec',
      dimension: DIMENSIONS[section],
      question,
      resolution,
    };
    items.push(
      newItem(items, {
        ...fields,
        impact: 'high',
        raisedAfter: 0,
        isStatement: true,
        status: 'answered',
      }),
    );
  }
  return items;
}

/** Whether the spec's file says it already, so that no line is to be written for it. */
export function isInFile({ source }: Interview, item: Item): boolean {
  if (item.role === 'in-file' || item.role === 'spec-gap') return true;
  return source !== null && item.resolution?.source.from === 'idea';
}

/** The answer to each gap that the user has answered. */
export function gapAnswers({ source, items }: Interview): { gap: SpecGap; answer: string }[] {
  return (source?.gaps ?? []).flatMap((gap, index) => {
    const item = items[index];
    return item?.resolution && isUserDecided(item) ? [{ gap, answer: item.resolution.text }] : [];
  });
}

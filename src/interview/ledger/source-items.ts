import { containsQuote, oneLine, truncate } from '../../common/text-helpers';
import type { Dimension } from '../clarity/ambiguity-score';
import { exchangesByItem } from '../interview-selectors';
import type { Interview } from '../interview-state';
import { answerText, freeTextQuestion } from '../question-schema';
import {
  writtenLineSchema,
  type SourceSpec,
  type SpecGap,
  type WrittenLine,
} from '../review/written-lines';
import { detectIntent } from './answer-intents';
import { labelsForRole } from './item-roles';
import { isSettled, isUserDecided, newItem, type Item } from './ledger-items';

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

/** A gap, with its item's id, and the user's answer or the note that they gave in place of one. */
export interface GapReply {
  id: string;
  finding: SpecGap;
  answer?: string;
  note?: string;
}

/** What the user last wrote about an item that they did not settle, unless it was only "later". */
export function noteOn(interview: Interview, item: Item): string | undefined {
  const last = exchangesByItem(interview).get(item.id)?.at(-1)?.answer;
  const said = last ? oneLine(answerText(last)) : '';
  return said === '' || detectIntent(said) ? undefined : said;
}

export function gapReplies(interview: Interview): GapReply[] {
  return (interview.source?.gaps ?? []).flatMap((finding, index): GapReply[] => {
    const item = interview.items[index];
    if (!item) return [];
    return item.resolution && isUserDecided(item)
      ? [{ id: item.id, finding, answer: item.resolution.text }]
      : [{ id: item.id, finding, note: isSettled(item) ? undefined : noteOn(interview, item) }];
  });
}

import type { Dimension } from '../../clarity/scoring';
import type { Interview } from '../../interview';
import { QUICK_FACT_PREFIX } from '../../ledger/item-roles';
import { isSettled, newItem, type Item } from '../../ledger/items';
import { exchangesByItem } from '../../progress';
import type { Question } from '../../question';
import { stylePolicy } from '../style-policies';
import { SIDE_QUESTIONS, type Mode, type NeededFact, type Sort } from './modes';
import type { Quick } from './state';

export type QuickInterview = Interview & { quick: Quick };

const DIMENSIONS: Record<Sort, Dimension> = {
  clarify: 'goal',
  scope: 'constraints',
  boundary: 'constraints',
  success: 'criteria',
};

export function isQuick(interview: Interview): interview is QuickInterview {
  return stylePolicy(interview).asks === 'missing-fact' && interview.quick !== null;
}

export function modeOf({ quick }: QuickInterview): Mode {
  const mode = quick.modes.find(({ id }) => id === quick.mode) ?? quick.modes[0];
  if (!mode) throw new Error('A quick interview has at least one mode.');
  return mode;
}

export function findFact({ quick }: QuickInterview, id: string): NeededFact | undefined {
  const facts = [...quick.modes.flatMap((mode) => mode.facts), ...Object.values(SIDE_QUESTIONS)];
  return facts.find((fact) => fact.id === id);
}

/** A fact is kept as a ledger item, so the spec traces it like any other. */
export function itemFor({ items }: Interview, factId: string): Item | undefined {
  return items.find((item) => factIdOf(item) === factId);
}

export function factIdOf(item: Item): string | undefined {
  return item.role === 'quick-fact' ? item.concern.slice(QUICK_FACT_PREFIX.length) : undefined;
}

export function factItem(interview: Interview, fact: NeededFact, question: Question): Item {
  return newItem(interview.items, {
    title: fact.description,
    role: 'quick-fact',
    concern: QUICK_FACT_PREFIX + fact.id,
    dimension: DIMENSIONS[fact.sort],
    kind: question.recommended === null ? 'user-fact' : 'decision',
    impact: 'high',
    question,
    raisedAfter: interview.rounds.length,
  });
}

export function valueOf(interview: Interview, factId: string): string | undefined {
  const item = itemFor(interview, factId);
  return item && isSettled(item) && item.status !== 'withdrawn' ? item.resolution?.text : undefined;
}

export function unmetFacts(interview: QuickInterview, mode = modeOf(interview)): NeededFact[] {
  return mode.facts.filter(({ id }) => valueOf(interview, id) === undefined);
}

export function timesAsked(interview: Interview, factId: string): number {
  const item = itemFor(interview, factId);
  return (item && exchangesByItem(interview).get(item.id)?.length) ?? 0;
}

export function plainQuestion({ description, question, options = [] }: NeededFact): Question {
  return {
    text: question ?? `${description.replace(/[.?]$/, '')}?`,
    why: '',
    options: options.map((label) => ({ label, consequence: '' })),
    multiple: false,
    recommended: options[0] ?? null,
    citations: [],
  };
}

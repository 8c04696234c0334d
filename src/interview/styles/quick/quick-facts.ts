import type { Dimension } from '../../clarity/ambiguity-score';
import type { Interview } from '../../interview-state';
import { QUICK_FACT_PREFIX } from '../../ledger/item-roles';
import { isSettled, newItem, type Item } from '../../ledger/ledger-items';
import { exchangesByItem } from '../../interview-selectors';
import type { Question } from '../../question-schema';
import { stylePolicy } from '../style-policies';
import { SIDE_QUESTIONS, type QuickMode, type QuickFact, type FactCategory } from './quick-modes';
import type { QuickState } from './quick-state';

export type QuickInterview = Interview & { quick: QuickState };

const DIMENSIONS: Record<FactCategory, Dimension> = {
  clarify: 'goal',
  scope: 'constraints',
  boundary: 'constraints',
  success: 'criteria',
};

export function isQuick(interview: Interview): interview is QuickInterview {
  return stylePolicy(interview).asks === 'missing-fact' && interview.quick !== null;
}

export function currentMode({ quick }: QuickInterview): QuickMode {
  const mode = quick.modes.find(({ id }) => id === quick.mode) ?? quick.modes[0];
  if (!mode) throw new Error('A quick interview has at least one mode.');
  return mode;
}

export function findQuickFact({ quick }: QuickInterview, id: string): QuickFact | undefined {
  const facts = [...quick.modes.flatMap((mode) => mode.facts), ...Object.values(SIDE_QUESTIONS)];
  return facts.find((fact) => fact.id === id);
}

/** A fact is kept as a ledger item, so the spec traces it like any other. */
export function findFactItem({ items }: Interview, factId: string): Item | undefined {
  return items.find((item) => getFactId(item) === factId);
}

export function getFactId(item: Item): string | undefined {
  return item.role === 'quick-fact' ? item.concern.slice(QUICK_FACT_PREFIX.length) : undefined;
}

export function createFactItem(interview: Interview, fact: QuickFact, question: Question): Item {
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

export function getFactValue(interview: Interview, factId: string): string | undefined {
  const item = findFactItem(interview, factId);
  return item && isSettled(item) && item.status !== 'withdrawn' ? item.resolution?.text : undefined;
}

export function unmetFacts(interview: QuickInterview, mode = currentMode(interview)): QuickFact[] {
  return mode.facts.filter(({ id }) => getFactValue(interview, id) === undefined);
}

export function timesAsked(interview: Interview, factId: string): number {
  const item = findFactItem(interview, factId);
  return (item && exchangesByItem(interview).get(item.id)?.length) ?? 0;
}

export function defaultFactQuestion({ description, question, options = [] }: QuickFact): Question {
  return {
    text: question ?? `${description.replace(/[.?]$/, '')}?`,
    why: '',
    options: options.map((label) => ({ label, consequence: '' })),
    multiple: false,
    recommended: options[0] ?? null,
    citations: [],
  };
}

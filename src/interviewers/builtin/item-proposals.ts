import type { Item } from '../../interview/ledger/ledger-items';
import type { Evidence, ProposedFinding, ItemProposal } from '../../interview/interviewer-port';
import type { Question } from '../../interview/question-schema';
import type { Concern } from './catalogue/catalogue-schema';
import type { SubjectNoun } from './extract-entities';
import type { ConcernCandidate } from './rank-concerns';

function about(subject: SubjectNoun, text: string): string {
  return text.replaceAll('{things}', subject.things).replaceAll('{thing}', subject.thing);
}

function questionOf(concern: Concern, subject: SubjectNoun): Question {
  return {
    text: about(subject, concern.ask),
    why: concern.why,
    options: concern.choices.map(({ label, sentence, section }) => ({
      label,
      consequence: `${section === 'nonGoals' ? NON_GOAL_PREFIX : ''}${about(subject, sentence)}`,
    })),
    multiple: concern.multiple ?? false,
    recommended: concern.userFact ? null : (concern.choices[0]?.label ?? null),
    citations: [],
  };
}

/** Starts the consequence of an option whose sentence is a non-goal. */
export const NON_GOAL_PREFIX = 'Left out: ';

export function proposeItem(
  { concern, component }: ConcernCandidate,
  subject: SubjectNoun,
  impact: Item['impact'],
): ItemProposal {
  return {
    key: concern.id,
    title: concern.title,
    component,
    concern: concern.id,
    dimension: concern.dimension,
    kind: concern.userFact ? 'user-fact' : 'decision',
    class: concern.class ?? 'visible',
    impact,
    required: false,
    dependsOn: [],
    question: questionOf(concern, subject),
    challenge: null,
  };
}

export function proposeFinding(
  { concern, component }: ConcernCandidate,
  decision: string,
  evidence: Evidence,
): ProposedFinding {
  const { title, id, dimension } = concern;
  return { title, component, concern: id, dimension, decision, evidence };
}

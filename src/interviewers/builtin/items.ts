import type { Item } from '../../interview/ledger/items';
import type { Evidence, Finding, ItemProposal } from '../../interview/proposal';
import type { Question } from '../../interview/question';
import type { Entry } from './agenda';
import type { Concern } from './catalogue/concern';
import type { Subject } from './entities';

function about(subject: Subject, text: string): string {
  return text.replaceAll('{things}', subject.things).replaceAll('{thing}', subject.thing);
}

function questionOf(concern: Concern, subject: Subject): Question {
  return {
    text: about(subject, concern.ask),
    why: concern.why,
    options: concern.choices.map(({ label, sentence, section }) => ({
      label,
      consequence: `${section === 'nonGoals' ? LEFT_OUT : ''}${about(subject, sentence)}`,
    })),
    multiple: concern.multiple ?? false,
    recommended: concern.userFact ? null : (concern.choices[0]?.label ?? null),
    citations: [],
  };
}

/** Starts the consequence of an option whose sentence is a non-goal. */
export const LEFT_OUT = 'Left out: ';

export function itemFor(
  { concern, component }: Entry,
  subject: Subject,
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

export function findingFor(
  { concern, component }: Entry,
  decision: string,
  evidence: Evidence,
): Finding {
  const { title, id, dimension } = concern;
  return { title, component, concern: id, dimension, decision, evidence };
}

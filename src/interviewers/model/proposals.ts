import type { Entity } from '../../interview/clarity/ontology';
import type { LookUp } from '../../interview/context';
import type { Interview } from '../../interview/interview';
import { findItem, type ChallengeMode } from '../../interview/ledger/items';
import { latestAssessment } from '../../interview/progress';
import type { Finding, ItemProposal, Proposal } from '../../interview/proposal';
import type { Question } from '../../interview/question';
import { sameWords } from '../../interview/words';
import {
  itemReplySchema,
  type AssessmentReply,
  type EntityReply,
  type ItemReply,
  type KnownReply,
  type LookUpReply,
  type OpeningReply,
  type WhereReply,
} from './replies';

type Wording = Pick<ItemReply, 'ask' | 'options' | 'many' | 'default'>;

export function toWording(reply: Wording): Omit<Question, 'why' | 'citations'> {
  return {
    text: reply.ask,
    options: reply.options.map(({ label, means }) => ({ label, consequence: means })),
    multiple: reply.many,
    recommended: reply.default || null,
  };
}

export function toItem(reply: ItemReply, challenge: ChallengeMode | null = null): ItemProposal {
  const { key, title, component, dimension, kind } = reply;
  return {
    ...{ key, title, component, dimension, kind },
    concern: reply.concern,
    class: reply.class,
    impact: reply.impact === 'low' ? 'low' : 'high',
    required: reply.impact === 'required',
    dependsOn: reply.after,
    challenge: reply.concern === 'challenge' ? challenge : null,
    question: { ...toWording(reply), why: reply.why, citations: reply.cite },
  };
}

export function toLookUp({ search, path, from, to }: WhereReply): LookUp | undefined {
  if (path !== '') return { path, from: Math.trunc(from) || 1, to: Math.trunc(to || from + 80) };
  return search.trim() === '' ? undefined : { search };
}

function toLookUpItem(reply: LookUpReply): ItemProposal {
  const item = itemReplySchema.parse({ key: reply.key, ask: reply.find, dimension: 'context' });
  return { ...toItem(item), kind: 'workspace-fact', where: toLookUp(reply) };
}

function toFinding({ title, dimension, decision, quote, path, line }: KnownReply): Finding {
  const evidence = path === '' ? { quote } : { citation: { path, line, quote } };
  return { title, dimension, decision, evidence, component: '', concern: 'stated' };
}

function toEntity({ name, type, fields, relations }: EntityReply): Entity {
  const toField = (field: string): Entity['fields'][number] => {
    const [fieldName = '', fieldType = '', ...rest] = field.split(':').map((part) => part.trim());
    return { name: fieldName, type: fieldType, description: rest.join(': ') };
  };
  return { name, type, fields: fields.map(toField), relationships: relations };
}

function mergeEntities(interview: Interview, reply: AssessmentReply): Entity[] {
  const before = latestAssessment(interview)?.ontology.entities ?? [];
  const changed = reply.entities.map(toEntity);
  const kept = before.filter(({ name }) => !reply.dropEntities.some((n) => sameWords(n, name)));
  return [...kept, ...changed];
}

function toContradiction(reply: AssessmentReply['contradictions'][number]): ItemProposal {
  const { ask, options, earlier, later, title } = reply;
  const item = itemReplySchema.parse({
    ask,
    options,
    title: title || 'Contradiction',
    class: 'scope',
  });
  return { ...toItem(item), conflicting: [earlier, later] };
}

export function openingProposal(reply: OpeningReply): Proposal {
  return {
    title: reply.title,
    components: reply.components,
    items: [...reply.items.map((item) => toItem(item)), ...reply.lookUps.map(toLookUpItem)],
    findings: reply.known.map(toFinding),
    changes: [],
    rewordings: [],
    raise: [],
    scores: reply.scores,
    entities: reply.entities.map(toEntity),
  };
}

export function assessmentProposal(
  reply: AssessmentReply,
  interview: Interview,
  challenge: ChallengeMode | null,
): Proposal {
  return {
    items: [
      ...reply.contradictions.map(toContradiction),
      ...reply.items.map((item) => toItem(item, challenge)),
      ...reply.lookUps.map(toLookUpItem),
    ],
    findings: reply.known.map(toFinding),
    changes: reply.settled.map(({ id, as, decision, quote }) => ({
      itemId: id,
      to: as,
      decision,
      evidence: { quote },
    })),
    rewordings: reply.reword.flatMap(({ id, ...wording }) => {
      const item = findItem(interview.items, id);
      return item ? [{ itemId: id, question: { ...item.question, ...toWording(wording) } }] : [];
    }),
    raise: reply.raise,
    scores: reply.scores,
    entities: mergeEntities(interview, reply),
  };
}

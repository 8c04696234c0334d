import type { Entity } from '../../interview/clarity/entity-ontology';
import type { LookUpQuery } from '../../interview/workspace-context';
import type { Interview } from '../../interview/interview-state';
import { findItem, type ChallengeMode } from '../../interview/ledger/ledger-items';
import { latestAssessment } from '../../interview/interview-selectors';
import type { ProposedFinding, ItemProposal, Proposal } from '../../interview/interviewer-port';
import type { Question } from '../../interview/question-schema';
import { isSameText } from '../../common/text-helpers';
import {
  itemReplySchema,
  type AssessmentReply,
  type EntityReply,
  type ItemReply,
  type KnownReply,
  type LookUpReply,
  type OpeningReply,
  type LookUpTargetReply,
} from './reply-schemas';

type Wording = Pick<ItemReply, 'ask' | 'options' | 'many' | 'default'>;

export function toQuestionFields(reply: Wording): Omit<Question, 'why' | 'citations'> {
  return {
    text: reply.ask,
    options: reply.options.map(({ label, means }) => ({ label, consequence: means })),
    multiple: reply.many,
    recommended: reply.default || null,
  };
}

export function toItemProposal(
  reply: ItemReply,
  challenge: ChallengeMode | null = null,
): ItemProposal {
  const { key, title, component, dimension, kind } = reply;
  return {
    ...{ key, title, component, dimension, kind },
    concern: reply.concern,
    class: reply.class,
    impact: reply.impact === 'low' ? 'low' : 'high',
    required: reply.impact === 'required',
    dependsOn: reply.after,
    challenge: reply.concern === 'challenge' ? challenge : null,
    question: { ...toQuestionFields(reply), why: reply.why, citations: reply.cite },
  };
}

export function toLookUpQuery({
  search,
  path,
  from,
  to,
}: LookUpTargetReply): LookUpQuery | undefined {
  if (path !== '') return { path, from: Math.trunc(from) || 1, to: Math.trunc(to || from + 80) };
  return search.trim() === '' ? undefined : { search };
}

function toLookUpItem(reply: LookUpReply): ItemProposal {
  const item = itemReplySchema.parse({ key: reply.key, ask: reply.find, dimension: 'context' });
  return { ...toItemProposal(item), kind: 'workspace-fact', where: toLookUpQuery(reply) };
}

function toFinding({ title, dimension, decision, quote, path, line }: KnownReply): ProposedFinding {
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
  const kept = before.filter(({ name }) => !reply.dropEntities.some((n) => isSameText(n, name)));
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
  return { ...toItemProposal(item), conflicting: [earlier, later] };
}

export function openingReplyToProposal(reply: OpeningReply): Proposal {
  return {
    title: reply.title,
    components: reply.components,
    items: [...reply.items.map((item) => toItemProposal(item)), ...reply.lookUps.map(toLookUpItem)],
    findings: reply.known.map(toFinding),
    changes: [],
    rewordings: [],
    raise: [],
    scores: reply.scores,
    entities: reply.entities.map(toEntity),
  };
}

export function assessmentReplyToProposal(
  reply: AssessmentReply,
  interview: Interview,
  challenge: ChallengeMode | null,
): Proposal {
  return {
    items: [
      ...reply.contradictions.map(toContradiction),
      ...reply.items.map((item) => toItemProposal(item, challenge)),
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
      return item
        ? [{ itemId: id, question: { ...item.question, ...toQuestionFields(wording) } }]
        : [];
    }),
    raise: reply.raise,
    scores: reply.scores,
    entities: mergeEntities(interview, reply),
  };
}

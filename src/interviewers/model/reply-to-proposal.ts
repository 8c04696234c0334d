import { isSameText } from '../../common/text-helpers';
import type { Entity } from '../../interview/clarity/entity-ontology';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { exchangesByItem, latestAssessment } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import type {
  ItemProposal,
  Proposal,
  ProposedFinding,
  ReadingProposal,
} from '../../interview/interviewer-port';
import type { AnswerReading } from '../../interview/ledger/apply-answer-reading';
import { type ChallengeMode, findItem } from '../../interview/ledger/ledger-items';
import type { Question } from '../../interview/question-schema';
import type { LookUpQuery } from '../../interview/workspace-context';
import {
  type AnswersReadReply,
  type AssessmentReply,
  type EntityReply,
  type ExaminationReply,
  type ItemReply,
  itemReplySchema,
  type KnownReply,
  type LookUpReply,
  type LookUpTargetReply,
  type OpeningReply,
  type RewordReply,
} from './reply-schemas';

const MAX_FINDINGS = 2;

type Wording = Pick<ItemReply, 'ask' | 'options' | 'many' | 'default'>;

export function toQuestionFields(reply: Wording): Omit<Question, 'why' | 'citations'> {
  return {
    text: reply.ask,
    options: reply.options.map(({ label, means }) => ({ label, consequence: means })),
    multiple: reply.many,
    recommended: reply.default || null,
  };
}

/** What the prompt gave the model to refer to. */
export interface PromptTerms {
  challenge: ChallengeMode | null;
  /** In the order in which they were numbered. */
  decisions: readonly EarlierDecision[];
}

export function toItemProposal(
  reply: ItemReply,
  { challenge = null, decisions = [] }: Partial<PromptTerms> = {},
): ItemProposal {
  const { key, title, component, dimension, kind } = reply;
  return {
    ...{ key, title, component, dimension, kind },
    concern: reply.concern,
    class: reply.class,
    impact: reply.impact === 'low' ? 'low' : 'high',
    required: reply.impact === 'required',
    dependsOn: reply.after,
    conflictsWith: decisions[Number(/\d+/.exec(reply.against)?.[0]) - 1],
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
  const where =
    reply.path !== '' && reply.to === 0
      ? { path: reply.path, from: 0, to: 0 }
      : toLookUpQuery(reply);
  return { ...toItemProposal(item), kind: 'workspace-fact', where };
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

export function openingReplyToProposal(
  reply: OpeningReply,
  terms: Partial<PromptTerms> = {},
): Proposal {
  return {
    title: reply.title,
    components: reply.components,
    items: [
      ...reply.items.map((item) => toItemProposal(item, terms)),
      ...reply.lookUps.map(toLookUpItem),
    ],
    findings: reply.known.map(toFinding),
    changes: [],
    rewordings: [],
    raise: [],
    scores: reply.scores,
    entities: reply.entities.map(toEntity),
  };
}

/** An empty quote stands for the whole of the item's own last answer. */
export function toAnswerReading(
  { asked, dropped, settled }: AnswersReadReply,
  interview: Interview,
): AnswerReading {
  const changes = settled.map(({ id, as, decision, quote }) => ({
    itemId: id,
    to: as,
    decision,
    evidence: { quote: quote || (exchangesByItem(interview).get(id)?.at(-1)?.answer.text ?? '') },
  }));
  return { asked, dropped, changes };
}

function toRewordings(replies: RewordReply[], { items }: Interview): Proposal['rewordings'] {
  return replies.flatMap(({ id, ...wording }) => {
    const item = findItem(items, id);
    return item
      ? [{ itemId: id, question: { ...item.question, ...toQuestionFields(wording) } }]
      : [];
  });
}

export function assessmentReplyToProposal(
  reply: AssessmentReply,
  interview: Interview,
  terms: PromptTerms,
): Proposal {
  return {
    ...toAnswerReading(reply, interview),
    items: [
      ...reply.contradictions.map(toContradiction),
      ...reply.items.map((item) => toItemProposal(item, terms)),
      ...reply.lookUps.map(toLookUpItem),
    ],
    findings: reply.known.map(toFinding),
    rewordings: toRewordings(reply.reword, interview),
    raise: reply.raise,
    scores: reply.scores,
    entities: mergeEntities(interview, reply),
  };
}

export function examinationReplyToProposal(
  reply: ExaminationReply,
  interview: Interview,
): ReadingProposal {
  return {
    changes: reply.settled.map(({ id, as, decision, ...citation }) => ({
      itemId: id,
      to: as,
      decision,
      evidence: { citation },
    })),
    tell: reply.tell.slice(0, MAX_FINDINGS).map(({ text, cite }) => ({ text, citations: cite })),
    rewordings: toRewordings(reply.reword, interview),
    items: reply.items.map((item) => toItemProposal(item)),
  };
}

import { MAX_ITEMS, MAX_LOOK_UPS } from '../../common/limits';
import { memoize } from '../../common/memoize';
import { isSameText, normaliseText, oneLine, truncate } from '../../common/text-helpers';
import type { EarlierDecision } from '../earlier-decision';
import type { Interview } from '../interview-state';
import type { ItemProposal, ProposedFinding } from '../interviewer-port';
import { freeTextQuestion, MAX_OPTIONS, type Question } from '../question-schema';
import { hasRoomForChecklist } from '../styles/closing-checklist';
import { findEvidence, verifiedWording } from './find-evidence';
import { type ItemRole, labelsForRole, roleNamedBy } from './item-roles';
import {
  type ChallengeMode,
  findDependentIds,
  findItem,
  isChecklist,
  isForUser,
  isOptional,
  isSettled,
  type Item,
  newItem,
  sortByImportance,
  updateItem,
} from './ledger-items';
import { conflictQuestion, isPremise, withPremiseOptions } from './premise-questions';

const MAX_NEW_QUESTIONS = 3;
const MAX_ITEM_TITLE = 80;

/** The roles that an interviewer may ask for, by naming one as an item's concern. */
const PROPOSABLE_ROLES: readonly ItemRole[] = [
  'ordinary',
  'already-exists',
  'out-of-scope',
  'closing-checklist',
];

type Labels = Pick<Item, 'role' | 'concern'>;
type LabelledProposal = ItemProposal & Labels;

/** Every other role is for code to give, because it changes how the spec treats an item. */
export function admitConcern(concern: string): Labels {
  const role = roleNamedBy(concern);
  return PROPOSABLE_ROLES.includes(role) ? { role, concern } : { role: 'ordinary', concern: '' };
}

/**
 * Drops empty and repeated options, and a recommendation that is not an option or is for a fact
 * that only the user knows.
 */
export function normaliseQuestion(question: Question, kind: Item['kind']): Question {
  const options = question.options
    .map((option) => ({ ...option, label: oneLine(option.label) }))
    .filter(({ label }, index, all) => {
      return label !== '' && all.findIndex((other) => isSameText(other.label, label)) === index;
    })
    .slice(0, MAX_OPTIONS);
  const wanted = kind === 'user-fact' ? '' : oneLine(question.recommended ?? '');
  const recommended =
    options.length > 0 ? options.find(({ label }) => isSameText(label, wanted))?.label : wanted;
  return {
    ...question,
    options,
    multiple: question.multiple && options.length > 1,
    recommended: recommended === undefined || recommended === '' ? null : recommended,
  };
}

/** Each earlier decision is asked about once. */
function asConflict(
  { items }: Interview,
  proposal: LabelledProposal,
  earlier: EarlierDecision,
): LabelledProposal | undefined {
  const isAsked = items.some(
    ({ conflictsWith }) =>
      conflictsWith?.spec === earlier.spec && conflictsWith.text === earlier.text,
  );
  if (isAsked) return undefined;
  return {
    ...proposal,
    ...labelsForRole('conflict'),
    ...{ kind: 'decision', required: true, challenge: null, dependsOn: [] },
    question: conflictQuestion(proposal.question, earlier),
  };
}

/** Code writes both statements into the question, so a contradiction cannot be made up. */
function asContradiction(
  interview: Interview,
  proposal: LabelledProposal,
): LabelledProposal | undefined {
  if (proposal.conflictsWith) return asConflict(interview, proposal, proposal.conflictsWith);
  if (!proposal.conflicting) return proposal;
  const [earlier, later] = proposal.conflicting;
  const isSaid = (quote: string): boolean =>
    findEvidence(interview, { quote }, interview.rounds.length) !== undefined;
  if (!isSaid(earlier) || !isSaid(later)) return undefined;
  const text = `“${truncate(earlier, 200)}” ↔ “${truncate(later, 200)}”\n${proposal.question.text}`;
  const question = { ...proposal.question, text };
  return {
    ...proposal,
    question,
    ...labelsForRole('contradiction'),
    required: true,
    dependsOn: [],
  };
}

const NONE_OF_THESE = { label: 'None of these', consequence: 'Nothing is added.' };

/**
 * A checklist allows several picks and defaults to "None of these". A full list whose last option
 * is its default keeps that option instead, because it is in the user's language.
 */
function checklistQuestion(question: Question): Question {
  const { options, recommended } = question;
  const last = options.slice(-1).find(({ label }) => isSameText(label, recommended ?? ''));
  const none = last && options.length >= MAX_OPTIONS ? last : NONE_OF_THESE;
  const wishes = options
    .filter((option) => option !== last && !isSameText(option.label, NONE_OF_THESE.label))
    .slice(0, MAX_OPTIONS - 1);
  return { ...question, options: [...wishes, none], recommended: none.label, multiple: true };
}

/** Adapts a new or reworded question to the rules for its kind of item. */
export function fitQuestionToItem(
  question: Question,
  item: Pick<Item, 'kind' | 'role' | 'challenge' | 'raisedAfter'>,
): Question {
  const worded = isChecklist(item) ? checklistQuestion(question) : question;
  return withPremiseOptions(normaliseQuestion(worded, item.kind), item);
}

/** A checklist is always low-impact and optional, whatever the interviewer proposed. */
function asChecklist(proposal: LabelledProposal): LabelledProposal {
  return {
    ...proposal,
    ...{ kind: 'decision', class: 'scope', impact: 'low', required: false, challenge: null },
  };
}

function toItem(items: Item[], proposal: LabelledProposal, raisedAfter: number): Item {
  const { kind, component, concern, role, dimension, challenge } = proposal;
  const required = proposal.required && challenge === null && kind !== 'workspace-fact';
  const itemClass = required && proposal.class === 'internal' ? 'scope' : proposal.class;
  const question = fitQuestionToItem(proposal.question, { ...proposal, raisedAfter });
  return newItem(items, {
    ...{ kind, component, concern, role, dimension, challenge, required, question, raisedAfter },
    title: truncate(proposal.title.trim() || question.text, MAX_ITEM_TITLE),
    class: itemClass,
    ...(proposal.conflictsWith && { conflictsWith: proposal.conflictsWith }),
    lookUp: proposal.where ? { where: proposal.where, state: 'pending' } : null,
    // An item that is never asked must not block the gate, because nobody could settle it.
    impact: itemClass === 'internal' || kind === 'workspace-fact' ? 'low' : proposal.impact,
  });
}

/** Adds the prerequisites that exist, can be settled and close no cycle. */
export function addPrerequisites(items: Item[], id: string, prerequisites: string[]): Item[] {
  const waiting = findDependentIds(items, [id]);
  const dependsOn = [
    ...new Set([...(findItem(items, id)?.dependsOn ?? []), ...prerequisites]),
  ].filter((other) => {
    const item = findItem(items, other);
    const canSettle =
      item !== undefined &&
      item.class !== 'internal' &&
      ((item.challenge === null && !isChecklist(item)) || isSettled(item));
    return canSettle && other !== id && !waiting.has(other);
  });
  return dependsOn.length > 0 ? updateItem(items, id, { dependsOn }) : items;
}

function holdOverflow(items: Item[], firstNew: number): Item[] {
  const counted = items
    .slice(firstNew)
    .filter(
      (item) =>
        isForUser(item) && !isOptional(item) && item.role !== 'contradiction' && !isPremise(item),
    );
  const overflow = new Set(sortByImportance(counted).slice(MAX_NEW_QUESTIONS));
  return items.map((item) => (overflow.has(item) ? { ...item, held: true } : item));
}

interface AdmissionOptions {
  /** The last round that the interviewer saw. */
  through: number;
  /** When true, three new questions are added at most. Any more are held for the review. */
  isLimited: boolean;
  /** The item whose answer raised these, so that changing that answer reopens them. */
  raisedBy?: string;
  /** The only challenge mode whose item may be added. */
  challenge: ChallengeMode | null;
}

const normalText = memoize(({ text }: Question) => normaliseText(text));

/** The ledger with the proposed items that pass. A question already in it is not added again. */
export function admitItems(
  interview: Interview,
  proposals: ItemProposal[],
  admission: AdmissionOptions,
): Item[] {
  let items = [...interview.items];
  const byText = new Map(items.map((item) => [normalText(item.question), item.id]));
  const ids = new Map<string, string>();
  const admitted = new Map<string, LabelledProposal>();
  for (const proposed of proposals) {
    const raw = { ...proposed, ...admitConcern(proposed.concern) };
    const proposal = isChecklist(raw) ? asChecklist(raw) : asContradiction(interview, raw);
    const text = normaliseText(proposal?.question.text ?? '');
    if (!proposal || !/[\p{L}\p{N}]/u.test(text)) continue;
    if (!hasRoomFor({ ...interview, items }, proposal, admission)) continue;
    // Checklists share their question text and differ in their options, so they are not duplicates.
    if ((!byText.has(text) || isChecklist(proposal)) && items.length < MAX_ITEMS) {
      const item = toItem(items, proposal, admission.through);
      items.push(item);
      byText.set(text, item.id);
      admitted.set(item.id, proposal);
    }
    const id = byText.get(text);
    if (id !== undefined) ids.set(proposal.key, id);
  }
  for (const [id, proposal] of admitted) {
    const known = (key: string): string => ids.get(key) ?? findItem(interview.items, key)?.id ?? '';
    if (proposal.challenge === null && !isChecklist(proposal))
      items = addPrerequisites(items, id, [
        ...proposal.dependsOn.map(known),
        admission.raisedBy ?? '',
      ]);
  }
  return admission.isLimited ? holdOverflow(items, interview.items.length) : items;
}

/** Look-ups and checklists are bounded, and so is each challenge mode, to one. */
function hasRoomFor(
  interview: Interview,
  proposal: LabelledProposal,
  admission: AdmissionOptions,
): boolean {
  const { items } = interview;
  const { challenge, kind, where } = proposal;
  if (isChecklist(proposal)) return hasRoomForChecklist(interview);
  if (kind === 'workspace-fact') {
    return where !== undefined && items.filter((item) => item.lookUp).length < MAX_LOOK_UPS;
  }
  if (challenge === null) return true;
  return challenge === admission.challenge && !items.some((item) => item.challenge === challenge);
}

/** The ledger with the findings whose evidence code can find. */
export function admitFindings(
  interview: Interview,
  findings: ProposedFinding[],
  through: number,
): Item[] {
  const items = [...interview.items];
  for (const { decision, evidence, title, ...labels } of findings) {
    const found = findEvidence(interview, evidence, through);
    const isKnown = items.some((item) => isSameText(item.resolution?.text ?? '', decision));
    if (!found || decision.trim() === '' || isKnown || items.length >= MAX_ITEMS) continue;
    const { source, answering } = found;
    const observed = source.from === 'workspace';
    items.push(
      newItem(items, {
        ...labels,
        ...admitConcern(labels.concern),
        title: truncate(title.trim() || decision, MAX_ITEM_TITLE),
        kind: observed ? 'workspace-fact' : 'decision',
        question: freeTextQuestion(title, ''),
        raisedAfter: through,
        isStatement: true,
        dependsOn: answering ? [answering] : [],
        status: observed ? 'observed' : 'answered',
        resolution: { text: verifiedWording(decision, found), source, unasked: true },
      }),
    );
  }
  return items;
}

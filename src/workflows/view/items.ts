import { toAsked } from '../../interview/ledger/answers';
import { canChange } from '../../interview/ledger/changed-answers';
import { isAboutLook } from '../../interview/sketch';
import type { Asked } from '../../interview/interview';
import {
  canDelegate,
  isOptional,
  isWeighty,
  type Item,
  type Status,
} from '../../interview/ledger/items';
import { DIMENSION_NAMES } from '../../interview/clarity/scoring';
import type { ItemView, QuestionView } from '../../interview/view';
import { remembered } from '../../interview/remembered';

const GROUPS: Record<Status, ItemView['group']> = {
  open: 'open',
  'partly-answered': 'open',
  deferred: 'open',
  answered: 'user',
  accepted: 'user',
  observed: 'workspace',
  delegated: 'builder',
  assumed: 'builder',
  withdrawn: 'withdrawn',
};

export function questionView(item: Item, asked: Asked): QuestionView {
  return {
    ...asked.question,
    id: item.id,
    title: item.title,
    targeting: DIMENSION_NAMES[asked.dimension],
    reason: asked.reason,
    challenge: asked.challenge,
    required: item.required,
    weighty: isWeighty(item),
    canDelegate: canDelegate(item),
    isFact: item.kind === 'user-fact',
    isAboutLook: isAboutLook(item),
    status: item.status,
  };
}

/** Null for an item that is not the user's to answer, such as one withdrawn meanwhile. */
export function questionToChange(item: Item | undefined): QuestionView | null {
  return item && canChange(item) ? questionView(item, toAsked(item)) : null;
}

export const itemView = remembered((item: Item): ItemView => {
  const { id, title, status, resolution, question } = item;
  return {
    ...{ id, title, status },
    dependsOn: item.dependsOn,
    canChange: canChange(item),
    question: GROUPS[status] === 'open' ? questionToChange(item) : null,
    group: GROUPS[status],
    weighty: isWeighty(item),
    decision: (status === 'assumed' ? question.recommended : resolution?.text) ?? '',
    source: status === 'assumed' ? null : (resolution?.source ?? null),
  };
});

/** A challenge that nobody answered is not something left open. */
export function ledgerView(items: readonly Item[]): ItemView[] {
  const isVoid = (item: Item): boolean => isOptional(item) || item.status === 'withdrawn';
  return items.filter((item) => !isVoid(item) || item.resolution !== null).map(itemView);
}

import { toAskedQuestion } from '../../interview/ledger/apply-answers';
import { canChangeAnswer } from '../../interview/ledger/change-answer';
import { findNoneOption } from '../../interview/ledger/none-option';
import { isAboutAppearance } from '../../interview/option-sketch';
import type { AskedQuestion } from '../../interview/interview-state';
import {
  canDelegate,
  isOptional,
  isImportant,
  type Item,
  type ItemStatus,
} from '../../interview/ledger/ledger-items';
import { DIMENSION_NAMES } from '../../interview/clarity/ambiguity-score';
import type { ItemView, QuestionView } from '../../interview/view-schema';
import { memoize } from '../../common/memoize';

const GROUPS: Record<ItemStatus, ItemView['group']> = {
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

export function questionView(item: Item, asked: AskedQuestion): QuestionView {
  return {
    ...asked.question,
    id: item.id,
    title: item.title,
    targeting: DIMENSION_NAMES[asked.dimension],
    reason: asked.reason,
    challenge: asked.challenge,
    required: item.required,
    weighty: isImportant(item),
    canDelegate: canDelegate(item),
    isFact: item.kind === 'user-fact',
    isAboutLook: isAboutAppearance(item),
    noneOption: findNoneOption(asked.question, item),
    status: item.status,
  };
}

/** Null for an item that is not the user's to answer, such as one withdrawn meanwhile. */
export function questionToChange(item: Item | undefined): QuestionView | null {
  return item && canChangeAnswer(item) ? questionView(item, toAskedQuestion(item)) : null;
}

export const itemView = memoize((item: Item): ItemView => {
  const { id, title, status, resolution, question } = item;
  return {
    ...{ id, title, status },
    dependsOn: item.dependsOn,
    canChange: canChangeAnswer(item),
    question: GROUPS[status] === 'open' ? questionToChange(item) : null,
    group: GROUPS[status],
    weighty: isImportant(item),
    decision: (status === 'assumed' ? question.recommended : resolution?.text) ?? '',
    source: status === 'assumed' ? null : (resolution?.source ?? null),
  };
});

/** A challenge that nobody answered is not something left open. */
export function ledgerView(items: readonly Item[]): ItemView[] {
  const isVoid = (item: Item): boolean => isOptional(item) || item.status === 'withdrawn';
  return items.filter((item) => !isVoid(item) || item.resolution !== null).map(itemView);
}

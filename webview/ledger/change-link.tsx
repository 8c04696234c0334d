import type { JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view-schema';
import { postChangeItem } from '../host/post-message';

interface ChangeLinkProps {
  view: InterviewView;
  itemId: string;
  /** It stands beside an answer, whose item stays open until the answer is assessed. */
  answered?: boolean;
}

export function ChangeLink({ view, itemId, answered }: ChangeLinkProps): JSX.Element | null {
  const item = view.ledger.find(({ id }) => id === itemId);
  const isHandedBack = view.quick?.writesSpec === false && view.screen.at === 'done';
  if (!item?.canChange || isHandedBack) return null;
  const verb = item.group === 'open' && !answered ? 'Answer' : 'Change';
  const change = (): void => {
    postChangeItem(itemId);
  };
  return (
    <button
      type="button"
      class="link change-link"
      aria-label={`${verb}: ${item.title}`}
      onClick={change}
    >
      {verb}
    </button>
  );
}

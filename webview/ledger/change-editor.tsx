import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../src/interview/question-schema';
import type { InterviewView, QuestionView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { Callout } from '../components/callout';
import { formatCount } from '../components/format-numbers';
import { BulletList, InlineText } from '../components/inline-text';
import { Button } from '../controls/button';
import type { Submit } from '../host/host-connection';
import { getPersistedState, persistState } from '../host/persisted-state';
import { postChangeItem } from '../host/post-message';
import { useEnterKey, useEscapeKey, useSendKey } from '../panel/keyboard-shortcuts';
import { answerSummary, blankAnswer } from '../question/answer-helpers';
import { SkipButtons } from '../question/question-buttons';
import { QuestionCard } from '../question/question-card';
import { useAnswerKeys } from '../question/use-answer-keys';
import { findDependentItems } from './dependency-tree';

const MAX_NAMED = 8;

interface ChangeProps {
  view: InterviewView;
  question: QuestionView;
  screenKey: string;
  submit: Submit;
}

function Consequences({ view, question }: ChangeProps): JSX.Element {
  const reopened = findDependentItems(view.ledger, question.id).filter(
    ({ group, canChange }) => group !== 'open' && (canChange || group === 'withdrawn'),
  );
  const names = reopened.slice(0, MAX_NAMED).map(({ id, title }) => `${id} ${title}`);
  const more = reopened.length - names.length;
  const hasSpec = view.screen.at === 'done' && view.screen.spec !== null;
  return (
    <Callout tone={reopened.length > 0 ? 'warning' : 'info'}>
      <p>
        {reopened.length > 0
          ? `This reopens ${formatCount(reopened.length, 'item')} that rested on it:`
          : 'No other answer rests on this one, so nothing reopens.'}
      </p>
      <BulletList points={more > 0 ? [...names, `and ${more} more`] : names} />
      {hasSpec && <p>You see the difference before the spec is replaced.</p>}
    </Callout>
  );
}

/** Where there is nothing to pick, the user's own words come back to be edited. */
function typedBefore({ rounds }: InterviewView, { id, options }: QuestionView): Answer {
  const answers = rounds.flatMap(({ exchanges }) => exchanges.map(({ answer }) => answer));
  const last = answers.findLast(({ itemId }) => itemId === id);
  const text = options.length === 0 && last?.action === 'answer' ? last.text : '';
  return { ...blankAnswer(id), text };
}

/** Takes the place of the current screen, which comes back as it was left. */
export function ChangeEditor(props: ChangeProps): JSX.Element {
  const { view, question, submit } = props;
  const item = view.ledger.find(({ id }) => id === question.id);
  const isOpen = item?.group === 'open';
  // With the round in it, an answer that was sent is not offered again.
  const screenKey = `${props.screenKey}/${view.rounds.length}`;
  const typed = typedBefore(view, question);
  const [answer, setAnswer] = useState(() => {
    const { change } = getPersistedState();
    return change?.place === screenKey ? change.answer : typed;
  });
  const edit = (next: Answer): void => {
    setAnswer(next);
    persistState({ change: { place: screenKey, answer: next } });
  };
  const isNew = (given: Answer): boolean =>
    isAnswered(given) && (isOpen || answerSummary(given) !== answerSummary(typed));
  const sendAnswer = (given: Answer): void => {
    if (isNew(given)) submit({ type: 'act', action: { type: 'change', answer: given } });
  };
  const send = (): void => {
    sendAnswer(answer);
  };
  const pass = (passed: Answer): void => {
    sendAnswer(passed.text === typed.text ? { ...passed, text: '' } : passed);
  };
  const cancel = (): void => {
    postChangeItem(null);
  };
  useSendKey(send);
  useEnterKey(send);
  useEscapeKey(cancel);
  useAnswerKeys(() => ({ question, answer }), edit);

  return (
    <section class="screen round" aria-label="Change an answer">
      <div class="round-heading">
        <p>
          <strong>
            {isOpen ? 'Answering' : 'Changing'} {question.id}
          </strong>{' '}
          · <InlineText text={question.title} />
        </p>
        {item?.decision && (
          <p class="muted">
            Now: <InlineText text={item.decision} />
          </p>
        )}
      </div>
      <QuestionCard first question={question} answer={answer} onChange={edit} />
      <Consequences {...props} />
      <div class="actions">
        <Button look="primary" disabled={!isNew(answer)} onPress={send}>
          {isOpen ? 'Send' : 'Change answer'}
        </Button>
        <SkipButtons question={question} answer={answer} onChange={pass} />
        <span class="actions-end">
          <Button look="quiet" onPress={cancel}>
            Cancel
          </Button>
        </span>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import type { Action } from '../../src/interview/actions';
import type { Answer } from '../../src/interview/question';
import type { QuestionView } from '../../src/interview/view';
import { Button } from '../controls/button';
import { Spinner, Tag } from '../controls/marks';
import { SendKeyHint } from '../panel/keys';
import { percent } from '../parts/figures';
import { Prose } from '../parts/prose';
import { useAnswering } from '../question/answering';
import { QuestionButtons } from '../question/buttons';
import { QuestionCard } from '../question/card';
import { DeepLink, QuickHeading } from '../quick/heading';
import { StopButton } from './buttons';
import type { ScreenProps } from './screen-props';

const CHALLENGE_NAMES = {
  contrarian: 'Contrarian challenge',
  simplifier: 'Simplifier challenge',
  ontologist: 'Ontologist challenge',
} as const;

function RoundHeading({ view, screen }: ScreenProps<'round'>): JSX.Element {
  const { questions, number } = screen;
  const targets = [...new Set(questions.map(({ targeting }) => targeting))].join(', ');
  const only = questions.length === 1 ? questions[0] : undefined;
  return (
    <div class="round-heading">
      <p class="round-line">
        <span>
          <strong>Round {number}</strong> · Targeting: {targets} · Ambiguity{' '}
          {percent(view.clarity.ambiguity)}
        </span>
        {only?.challenge && <Tag look="solid">{CHALLENGE_NAMES[only.challenge]}</Tag>}
        {view.clarity.scoring && <Spinner />}
      </p>
      {only?.reason && (
        <p class="muted">
          <Prose text={only.reason} />
        </p>
      )}
    </div>
  );
}

export function Round(props: ScreenProps<'round'>): JSX.Element {
  const { view, screen } = props;
  const { questions } = screen;
  const { quick } = view;
  const { unsent, complete, send, sendAnswers } = useAnswering(props, view.unsent);

  const leave = (action: Action) => (): void => {
    unsent.flush();
    props.submit({ type: 'act', action });
  };

  /** Passing on a lone question sends it. Among several, it waits for the rest. */
  const alone = questions.length === 1;
  const pass = (answer: Answer): void => {
    if (alone) sendAnswers([answer]);
    else unsent.change(answer);
  };
  const buttonsOf = (question: QuestionView): JSX.Element => (
    <QuestionButtons question={question} answer={unsent.answerTo(question)} onChange={pass} />
  );

  return (
    <section class="screen round" aria-label={`Round ${screen.number}`}>
      {quick ? (
        <QuickHeading quick={quick} reason={questions[0]?.reason ?? ''} />
      ) : (
        <RoundHeading {...props} />
      )}
      {questions.map((question, index) => (
        <QuestionCard
          key={question.id}
          question={question}
          answer={unsent.answerTo(question)}
          onChange={unsent.change}
          explanation={view.explanations.find(({ itemId }) => itemId === question.id)}
          first={index === 0}
        >
          {!alone && <div class="actions">{buttonsOf(question)}</div>}
        </QuestionCard>
      ))}
      <div class="actions">
        <Button look="primary" disabled={!complete} onPress={send}>
          Send
        </Button>
        {alone && questions.map(buttonsOf)}
        <span class="actions-end">
          {view.canFinish && (
            <Button
              look="quiet"
              icon="check"
              hint={quick ? 'What is missing is listed as open' : undefined}
              onPress={leave({ type: 'finish' })}
            >
              {quick ? 'File the rough draft' : 'Finish'}
            </Button>
          )}
          <StopButton onPress={leave({ type: 'stop' })} />
        </span>
      </div>
      <p class="keys">
        {questions.some(({ options }) => options.length > 0) && 'Number keys pick · '}
        <SendKeyHint /> sends
        {quick?.writesSpec && !quick.needsSurvey && (
          <span class="keys-end">
            <DeepLink />
          </span>
        )}
      </p>
    </section>
  );
}

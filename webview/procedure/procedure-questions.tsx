import type { JSX } from 'preact';
import type { QuestionView } from '../../src/interview/view-schema';
import { Button } from '../controls/button';
import { SendKeyHint } from '../panel/keyboard-shortcuts';
import { useRoundAnswers, type RoundProps } from '../question/use-round-answers';
import { QuestionCard } from '../question/question-card';
import { StopButton } from '../screens/screen-buttons';

/** A procedure's questions, as one batch. Nothing comes after it to defer them to. */
export function ProcedureQuestions(props: RoundProps & { heading: string }): JSX.Element {
  const { questions } = props.screen;
  const { unsent, complete, send, sendAnswers } = useRoundAnswers(props, {
    unsent: [],
    replies: [],
  });
  const alone = questions.length === 1;

  const delegation = (question: QuestionView): JSX.Element => {
    const answer = unsent.answerTo(question);
    const delegate = (): void => {
      const delegated = { ...answer, action: 'delegate' as const, options: [] };
      if (alone) sendAnswers([delegated]);
      else unsent.change(delegated);
    };
    const hint = question.recommended ? `Takes “${question.recommended}”` : 'Left to the builder';
    return (
      <>
        <Button hint={hint} onPress={delegate}>
          You decide
        </Button>
        {answer.action !== 'answer' && <span role="status">{hint}</span>}
      </>
    );
  };

  return (
    <section class="screen round" aria-label="Questions">
      <p class="round-line">
        <strong>{props.heading}</strong>
      </p>
      {questions.map((question, index) => (
        <QuestionCard
          key={question.id}
          question={question}
          answer={unsent.answerTo(question)}
          onChange={unsent.change}

          first={index === 0}
        >
          {!alone && <div class="actions">{delegation(question)}</div>}
        </QuestionCard>
      ))}
      <div class="actions">
        <Button look="primary" disabled={!complete} onPress={send}>
          Send
        </Button>
        {alone && questions.map(delegation)}
        <span class="actions-end">
          <StopButton />
        </span>
      </div>
      <p class="keys">
        {questions.some(({ options }) => options.length > 0) && 'Number keys pick · '}
        <SendKeyHint /> sends
      </p>
    </section>
  );
}

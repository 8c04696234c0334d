import type { JSX } from 'preact';
import type { Answer } from '../../src/interview/question-schema';
import type { InterviewView } from '../../src/interview/view-schema';
import { EXPLAIN_QUESTION } from '../../src/protocol';
import { Button } from '../controls/button';
import { postAction } from '../host/post-message';
import { AskBack } from '../replies/ask-back';
import { ShowMeButton } from '../sketch/option-sketches';
import type { AnswerProps } from './answer-fields';
import { answerSummary } from './answer-helpers';

/** The buttons that delegate or defer a question. They clear picked options and keep typed text. */
export function SkipButtons({ question, answer, onChange }: AnswerProps): JSX.Element {
  const pass = (action: Answer['action']) => (): void => {
    onChange({ ...answer, action, options: [] });
  };
  const later = 'Leaves it open, and goes on';
  if (!question.canDelegate) {
    return (
      <Button hint={later} onPress={pass('defer')}>
        I don't know
      </Button>
    );
  }
  const taken = question.recommended ? `Takes “${question.recommended}”` : 'Left to the builder';
  return (
    <>
      <Button hint={`${taken}, and is not asked again`} onPress={pass('delegate')}>
        You decide
      </Button>
      <Button hint={later} onPress={pass('defer')}>
        Decide later
      </Button>
    </>
  );
}

export function QuestionButtons(props: AnswerProps & { view: InterviewView }): JSX.Element {
  const { question, answer } = props;
  const explain = (): void => {
    postAction({ type: 'ask', text: EXPLAIN_QUESTION, itemId: question.id });
  };
  return (
    <>
      <SkipButtons {...props} />
      <Button look="quiet" icon="question" hint="Rephrases it. Costs no round." onPress={explain}>
        Explain
      </Button>
      <AskBack key={question.id} itemId={question.id} />
      <ShowMeButton view={props.view} question={question} />
      {answer.action !== 'answer' && (
        <span role="status">{answerSummary({ ...answer, text: '' })}</span>
      )}
    </>
  );
}

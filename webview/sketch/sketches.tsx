import type { JSX } from 'preact';
import type { Answer } from '../../src/interview/question';
import type { InterviewView, QuestionView } from '../../src/interview/view';
import { Button } from '../controls/button';
import { Spinner } from '../controls/marks';
import { post } from '../host/editor';
import { Prose } from '../parts/prose';
import { Wireframe } from './wireframe';

export function ShowMeButton(props: {
  view: InterviewView;
  question: QuestionView;
}): JSX.Element | null {
  const { view, question } = props;
  if (!question.isAboutLook || view.interviewer.kind !== 'model') return null;
  const sketch = (): void => {
    post({ type: 'sketch', itemId: question.id });
  };
  return (
    <Button
      look="quiet"
      icon="layout"
      hint="Sketches each option. Costs no round."
      onPress={sketch}
    >
      Show me
    </Button>
  );
}

/** The wireframes of the question that this answer is to, once they are asked for. */
export function Sketches({
  view,
  answer,
}: {
  view: InterviewView;
  answer: Answer;
}): JSX.Element | null {
  const sketch = view.sketches.find(({ itemId }) => itemId === answer.itemId)?.sketch;
  if (sketch === undefined) return null;
  if (sketch === null || sketch.length === 0) {
    return (
      <p class="explanation" role="status">
        {sketch === null && <Spinner />}
        {sketch === null ? 'Sketching the options…' : 'The model drew none of these options.'}
      </p>
    );
  }
  return (
    <div class="sketches">
      {sketch.map(({ option, shapes }) => (
        <figure key={option} class={answer.options.includes(option) ? 'picked' : undefined}>
          <Wireframe shapes={shapes} />
          <figcaption>
            <Prose text={option} />
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

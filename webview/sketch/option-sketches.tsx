import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sketch } from '../../src/interview/option-sketch';
import type { InterviewView, QuestionView } from '../../src/interview/view-schema';
import { Button } from '../controls/button';
import { Icon, Spinner } from '../controls/indicators';
import { postToHost } from '../host/post-message';
import { InlineText } from '../components/inline-text';
import { togglePick } from '../question/answer-helpers';
import type { AnswerProps } from '../question/answer-fields';
import { Wireframe } from './wireframe';

export function ShowMeButton(props: {
  view: InterviewView;
  question: QuestionView;
}): JSX.Element | null {
  const { view, question } = props;
  if (!question.isAboutLook || view.interviewer.kind !== 'model') return null;
  const sketch = (): void => {
    postToHost({ type: 'sketch', itemId: question.id });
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

/** A click picks its option. The keyboard has the options below it. */
function Drawing(props: AnswerProps & Sketch[number]): JSX.Element {
  const { question, answer, option, shapes } = props;
  const isPicked = answer.options.includes(option);
  const pick = (): void => {
    props.onChange(togglePick(question, answer, option));
  };
  return (
    <figure class={isPicked ? 'picked' : undefined} onClick={pick}>
      <Wireframe shapes={shapes} />
      <figcaption>
        <Icon name={isPicked ? 'pass-filled' : 'circle-large'} />
        <InlineText text={option} />
      </figcaption>
    </figure>
  );
}

/** The wireframes of a question's options, once they are asked for. */
export function OptionSketches({
  view,
  ...fields
}: AnswerProps & { view: InterviewView }): JSX.Element | null {
  const sketch = view.sketches.find(({ itemId }) => itemId === fields.question.id)?.sketch;
  const drawings = useRef<HTMLDivElement>(null);
  const wasSketching = useRef(false);
  // They arrive above the button that asked for them, which may be out of sight.
  useLayoutEffect(() => {
    if (wasSketching.current) drawings.current?.scrollIntoView({ block: 'nearest' });
    wasSketching.current = sketch === null;
  }, [sketch === null]);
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
    <div class="sketches" ref={drawings}>
      {sketch.map((drawing) => (
        <Drawing key={drawing.option} {...fields} {...drawing} />
      ))}
    </div>
  );
}

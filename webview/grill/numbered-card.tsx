import type { JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view';
import { LinkButton } from '../controls/button';
import { Icon, Tag } from '../controls/marks';
import { keepFocusInCard } from '../panel/keys';
import { Prose } from '../parts/prose';
import { isGiven, togglePick } from '../question/answers';
import { QuestionButtons } from '../question/buttons';
import { Asking } from '../question/card';
import { AnswerFields, type AnswerProps } from '../question/fields';
import { Sketches } from '../sketch/sketches';

/** One that is none of the options gets its line from the fields. */
function Recommendation({ question, answer, onChange }: AnswerProps): JSX.Element | null {
  const label = question.options.find((option) => option.label === question.recommended)?.label;
  if (label === undefined) return null;
  const accept = (): void => {
    keepFocusInCard();
    onChange(togglePick(question, answer, label));
  };
  return (
    <p class="recommendation">
      <Icon name="arrow-right" />
      <span>
        <span class="muted">Recommended:</span> <Prose text={label} />
      </span>
      {!answer.options.includes(label) && <LinkButton onPress={accept}>Accept</LinkButton>}
    </p>
  );
}

type CardProps = AnswerProps & { view: InterviewView; number: number };

export function NumberedCard({ view, number, ...fields }: CardProps): JSX.Element {
  const { question, answer } = fields;
  const explanation = view.explanations.find(({ itemId }) => itemId === question.id);
  return (
    <div class="numbered" data-item={question.id} role="group" aria-label={question.title}>
      <h4 tabIndex={-1}>
        <span class={isGiven(answer) ? 'number given' : 'number'}>{number}</span>
        <Prose text={question.title} />
        {question.required && <Tag look="solid">Required</Tag>}
        {isGiven(answer) && <Icon name="pass" />}
      </h4>
      <Asking question={question} explanation={explanation}>
        <p class="asked">
          <Prose text={question.text} />
        </p>
      </Asking>
      <Recommendation {...fields} />
      <Sketches {...fields} view={view} />
      <AnswerFields {...fields} label={`Your answer on ${question.title}`} />
      <div class="actions">
        <QuestionButtons {...fields} view={view} />
      </div>
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view';
import { Icon, Spinner } from '../controls/marks';
import { Headline } from '../panel/stage';
import { QuotedLine } from '../parts/evidence';
import { Prose } from '../parts/prose';
import { AnswerFields, type AnswerProps } from './fields';

type Explanation = InterviewView['explanations'][number];

interface CardProps extends AnswerProps {
  explanation: Explanation | undefined;
  /** Stands between the question and its options. */
  sketches?: ComponentChildren;
  /** It is the first question of its round. */
  first: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

function Explained({ text }: Pick<Explanation, 'text'>): JSX.Element {
  return (
    <p class="explanation">
      {text === null ? <Spinner /> : <Icon name="lightbulb" />}
      <Prose text={text ?? 'Putting it another way…'} />
    </p>
  );
}

type AskingProps = Pick<CardProps, 'question' | 'explanation' | 'children'>;

/** The question's words, which are its children, with why it is asked and what it rests on. */
export function Asking({ question, explanation, children }: AskingProps): JSX.Element {
  return (
    <div class="asking">
      {children}
      {question.why && (
        <p class="muted">
          <Prose text={question.why} />
        </p>
      )}
      {question.citations.map((citation, index) => (
        <QuotedLine key={index} citation={citation} />
      ))}
      <div aria-live="polite">{explanation && <Explained text={explanation.text} />}</div>
    </div>
  );
}

export function QuestionCard({
  explanation,
  sketches,
  children,
  ...fields
}: CardProps): JSX.Element {
  const { question } = fields;
  return (
    <div class="question" data-item={question.id}>
      <Asking question={question} explanation={explanation}>
        <Headline>
          <Prose text={question.text} />
        </Headline>
      </Asking>
      {sketches}
      <AnswerFields {...fields} label="Your answer" />
      {children}
    </div>
  );
}

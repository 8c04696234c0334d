import type { ComponentChildren, JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view-schema';
import { Icon, Spinner } from '../controls/indicators';
import { Headline } from '../panel/screen-container';
import { QuotedLine } from '../components/evidence-quote';
import { InlineText } from '../components/inline-text';
import { AnswerFields, type AnswerProps } from './answer-fields';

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
      <InlineText text={text ?? 'Putting it another way…'} />
    </p>
  );
}

type QuestionTextProps = Pick<CardProps, 'question' | 'explanation' | 'children'>;

/** The question's words, which are its children, with why it is asked and what it rests on. */
export function QuestionText({ question, explanation, children }: QuestionTextProps): JSX.Element {
  return (
    <div class="asking">
      {children}
      {question.why && (
        <p class="muted">
          <InlineText text={question.why} />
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
      <QuestionText question={question} explanation={explanation}>
        <Headline>
          <InlineText text={question.text} />
        </Headline>
      </QuestionText>
      {sketches}
      <AnswerFields {...fields} label="Your answer" />
      {children}
    </div>
  );
}

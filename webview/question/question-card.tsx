import type { ComponentChildren, JSX } from 'preact';
import { QuotedLine } from '../components/evidence-quote';
import { InlineText } from '../components/inline-text';
import { Headline } from '../panel/screen-container';
import { AnswerFields, type AnswerProps } from './answer-fields';

interface CardProps extends AnswerProps {
  /** The interviewer's replies about this question. */
  replies?: ComponentChildren;
  /** Stands between the question and its options. */
  sketches?: ComponentChildren;
  /** It is the first question of its round. */
  first: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

type QuestionTextProps = Pick<CardProps, 'question' | 'replies' | 'children'>;

/** The question's words, which are its children, with why it is asked and what it rests on. */
export function QuestionText({ question, replies, children }: QuestionTextProps): JSX.Element {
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
      {replies}
    </div>
  );
}

export function QuestionCard({ replies, sketches, children, ...fields }: CardProps): JSX.Element {
  const { question } = fields;
  return (
    <div class="question" data-item={question.id}>
      <QuestionText question={question} replies={replies}>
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

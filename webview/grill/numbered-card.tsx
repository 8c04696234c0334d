import type { JSX } from 'preact';
import type { InterviewView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { InlineText } from '../components/inline-text';
import { LinkButton } from '../controls/button';
import { Icon, Tag } from '../controls/indicators';
import { keepFocusInCard } from '../panel/keyboard-shortcuts';
import { AnswerFields, type AnswerProps } from '../question/answer-fields';
import { togglePick } from '../question/answer-helpers';
import { QuestionButtons } from '../question/question-buttons';
import { QuestionText } from '../question/question-card';
import { QuestionReplies } from '../replies/reply-list';
import { OptionSketches } from '../sketch/option-sketches';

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
        <span class="muted">Recommended:</span> <InlineText text={label} />
      </span>
      {!answer.options.includes(label) && <LinkButton onPress={accept}>Accept</LinkButton>}
    </p>
  );
}

type CardProps = AnswerProps & { view: InterviewView; number: number };

export function NumberedCard({ view, number, ...fields }: CardProps): JSX.Element {
  const { question, answer } = fields;

  return (
    <div class="numbered" data-item={question.id} role="group" aria-label={question.title}>
      <h4 tabIndex={-1}>
        <span class={isAnswered(answer) ? 'number given' : 'number'}>{number}</span>
        {view.caller?.role !== 'asks' && <InlineText text={question.title} />}
        {question.required && <Tag look="solid">Required</Tag>}
        {isAnswered(answer) && <Icon name="pass" />}
      </h4>
      <QuestionText
        question={question}
        replies={<QuestionReplies view={view} itemId={question.id} />}
      >
        <p class="asked">
          <InlineText text={question.text} />
        </p>
      </QuestionText>
      <Recommendation {...fields} />
      <OptionSketches {...fields} view={view} />
      <AnswerFields {...fields} label={`Your answer on ${question.title}`} />
      <div class="actions">
        <QuestionButtons {...fields} view={view} />
      </div>
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { ItemView, QuestionView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { Icon, Tag } from '../controls/indicators';
import { EvidenceQuote, QuotedLine } from '../components/evidence-quote';
import { Collapsible } from '../components/collapsible';
import { InlineText } from '../components/inline-text';
import { answerSummary } from '../question/answer-helpers';
import { AnswerFields } from '../question/answer-fields';
import type { UnsentAnswers } from '../question/use-unsent-answers';

interface RowProps {
  question: QuestionView;
  unsent: UnsentAnswers;
}

/** One line for an item, which unfolds into its question. `fallbackText` shows until it is answered. */
function ItemRow(props: RowProps & { fallbackText: string; mark: ComponentChildren }): JSX.Element {
  const { question, unsent } = props;
  const answer = unsent.answerTo(question);
  const given = isAnswered(answer);
  const summary = (
    <>
      <span class="item-words">
        <span class="item-title">
          <InlineText text={question.title} />
        </span>{' '}
        <span class={given ? 'item-answer' : 'muted'}>
          <InlineText text={given ? answerSummary(answer) : props.fallbackText} />
        </span>
      </span>
      {given ? <Icon name="pass" /> : props.mark}
    </>
  );
  return (
    <Collapsible
      class="item"
      summary={summary}
      open={question.required && question.status === 'open'}
    >
      <p>
        <InlineText text={question.text} />
      </p>
      {question.citations.map((citation, index) => (
        <QuotedLine key={index} citation={citation} />
      ))}
      <AnswerFields
        label={`Your answer on ${question.title}`}
        question={question}
        answer={answer}
        onChange={unsent.change}
      />
    </Collapsible>
  );
}

/** What the spec will say if the item is left as it is. */
function defaultOutcomeText({ status, required, recommended }: QuestionView): string {
  if (status === 'delegated') return `Left to the builder${recommended ? `: ${recommended}` : ''}`;
  if (required || status === 'deferred' || !recommended) return 'Not answered';
  return `Default: ${recommended}`;
}

export function OpenItem(props: RowProps): JSX.Element {
  const { required, weighty } = props.question;
  const mark = required ? <Tag look="solid">Required</Tag> : weighty && <Tag>High impact</Tag>;
  return (
    <li>
      <ItemRow {...props} fallbackText={defaultOutcomeText(props.question)} mark={mark} />
    </li>
  );
}

export function InferredItem({ item, ...row }: RowProps & { item: ItemView }): JSX.Element {
  const mark = <span class="item-action">Change</span>;
  return (
    <li>
      <ItemRow {...row} fallbackText={item.decision} mark={mark} />
      {item.source && <EvidenceQuote source={item.source} />}
    </li>
  );
}

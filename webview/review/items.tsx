import type { ComponentChildren, JSX } from 'preact';
import type { ItemView, QuestionView } from '../../src/interview/view';
import { Icon, Tag } from '../controls/marks';
import { Evidence, QuotedLine } from '../parts/evidence';
import { Fold } from '../parts/fold';
import { Prose } from '../parts/prose';
import { isGiven, wordsOf } from '../question/answers';
import { AnswerFields } from '../question/fields';
import type { Unsent } from '../question/unsent';

interface RowProps {
  question: QuestionView;
  unsent: Unsent;
}

/** One line for an item, which unfolds into its question. `standing` holds until it is answered. */
function ItemRow(props: RowProps & { standing: string; mark: ComponentChildren }): JSX.Element {
  const { question, unsent } = props;
  const answer = unsent.answerTo(question);
  const given = isGiven(answer);
  const summary = (
    <>
      <span class="item-words">
        <span class="item-title">
          <Prose text={question.title} />
        </span>{' '}
        <span class={given ? 'item-answer' : 'muted'}>
          <Prose text={given ? wordsOf(answer) : props.standing} />
        </span>
      </span>
      {given ? <Icon name="pass" /> : props.mark}
    </>
  );
  return (
    <Fold class="item" summary={summary} open={question.required && question.status === 'open'}>
      <p>
        <Prose text={question.text} />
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
    </Fold>
  );
}

/** What the spec will say if the item is left as it is. */
function standingOf({ status, required, recommended }: QuestionView): string {
  if (status === 'delegated') return `Left to the builder${recommended ? `: ${recommended}` : ''}`;
  if (required || status === 'deferred' || !recommended) return 'Not answered';
  return `Default: ${recommended}`;
}

export function OpenItem(props: RowProps): JSX.Element {
  const { required, weighty } = props.question;
  const mark = required ? <Tag look="solid">Required</Tag> : weighty && <Tag>High impact</Tag>;
  return (
    <li>
      <ItemRow {...props} standing={standingOf(props.question)} mark={mark} />
    </li>
  );
}

export function InferredItem({ item, ...row }: RowProps & { item: ItemView }): JSX.Element {
  const mark = <span class="item-action">Change</span>;
  return (
    <li>
      <ItemRow {...row} standing={item.decision} mark={mark} />
      {item.source && <Evidence source={item.source} />}
    </li>
  );
}

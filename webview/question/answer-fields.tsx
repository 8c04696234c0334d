import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Answer, QuestionOption } from '../../src/interview/question-schema';
import type { QuestionView } from '../../src/interview/view-schema';
import { LinkButton } from '../controls/button';
import { Tag } from '../controls/indicators';
import { TextBox } from '../controls/text-box';
import { focusedCard, keepFocusInCard } from '../panel/keyboard-shortcuts';
import { InlineText } from '../components/inline-text';
import { togglePick } from './answer-helpers';

export interface AnswerProps {
  question: QuestionView;
  answer: Answer;
  onChange: (answer: Answer) => void;
}

interface OptionProps extends AnswerProps {
  option: QuestionOption;
  number: number;
  group: string;
}

function OptionCard(props: OptionProps): JSX.Element {
  const { question, answer, option } = props;
  // A click, unlike a change, also comes from a radio that is already on, which clears it.
  const toggle = (): void => {
    props.onChange(togglePick(question, answer, option.label));
  };
  return (
    <label class="option">
      <input
        type={question.multiple ? 'checkbox' : 'radio'}
        name={props.group}
        checked={answer.options.includes(option.label)}
        onClick={toggle}
      />
      <span class="option-words">
        <span class="option-label">
          <InlineText text={option.label} />{' '}
          {option.label === question.recommended && <Tag>Recommended</Tag>}
        </span>{' '}
        {option.consequence && (
          <span class="muted">
            <InlineText text={option.consequence} />
          </span>
        )}
      </span>
      <kbd aria-hidden>{props.number}</kbd>
    </label>
  );
}

function Options(props: AnswerProps): JSX.Element {
  const { question, answer, onChange } = props;
  const group = useId();
  const clear = (): void => {
    keepFocusInCard();
    onChange({ ...answer, options: [] });
  };
  return (
    <div class="options">
      <p class="options-lead">
        <span>{question.multiple ? 'Pick all that apply' : 'Pick one'}</span>
        {answer.options.length > 0 && <LinkButton onPress={clear}>Clear</LinkButton>}
      </p>
      <fieldset aria-label={question.text}>
        {question.options.map((option, index) => (
          <OptionCard key={index} {...props} option={option} number={index + 1} group={group} />
        ))}
      </fieldset>
    </div>
  );
}

/** A recommendation that is none of the options. Taking it fills the box, where it can be edited. */
function Proposal({ question, answer, onChange }: AnswerProps): JSX.Element | null {
  const { recommended, options } = question;
  if (!recommended || options.some(({ label }) => label === recommended)) return null;
  const take = (): void => {
    const text = [answer.text.trimEnd(), recommended].filter(Boolean).join('\n');
    focusedCard()?.querySelector<HTMLElement>('vscode-text-area')?.focus();
    onChange({ ...answer, action: 'answer', text });
  };
  return (
    <p class="proposal">
      <Tag>Recommended</Tag> <InlineText text={recommended} />{' '}
      {!answer.text.includes(recommended) && <LinkButton onPress={take}>Use this</LinkButton>}
    </p>
  );
}

function placeholderFor({ question, answer }: AnswerProps): string {
  if (answer.action === 'defer') return 'Add a note to the open question';
  if (answer.options.length > 0) return 'Add anything that your pick leaves out';
  return question.options.length > 0 ? 'Or answer in your own words' : 'Answer in your own words';
}

/** The options and the text box of one question. `first` lets a box with no options take the focus. */
export function AnswerFields(props: AnswerProps & { label: string; first?: boolean }): JSX.Element {
  const { question, answer, onChange } = props;
  const hasOptions = question.options.length > 0;
  const isDeferred = answer.action === 'defer';
  const answerNow = (): void => {
    keepFocusInCard();
    onChange({ ...answer, action: 'answer' });
  };
  return (
    <>
      {hasOptions && <Options {...props} />}
      <Proposal {...props} />
      <TextBox
        bare
        label={props.label}
        first={props.first && !hasOptions}
        value={answer.text}
        placeholder={placeholderFor(props)}
        onInput={(text) => {
          onChange({ ...answer, action: isDeferred ? 'defer' : 'answer', text });
        }}
      />
      {isDeferred && (
        <p class="muted">
          What you type is a note, and the question stays open.{' '}
          <LinkButton onPress={answerNow}>Answer it now</LinkButton>
        </p>
      )}
    </>
  );
}

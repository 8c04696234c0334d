import type { JSX } from 'preact';
import type { AnswerMode } from '../../src/interview/interview-state';
import type { Style } from '../../src/interview/styles/style-policies';
import { stylePolicy } from '../../src/protocol';

const CHOICES: { id: AnswerMode; name: string; summary: string }[] = [
  { id: 'user', name: 'Me', summary: '' },
  {
    id: 'delegated',
    name: 'Delegated',
    summary:
      'Decisions are made for you, and labelled so. You are asked only what nobody else can say.',
  },
  {
    id: 'nobody',
    name: 'No questions',
    summary: 'What the idea and the workspace do not settle is listed as open in the spec.',
  },
];

export function isAnswerModeOffered(answering: AnswerMode, style: Style | undefined): boolean {
  return (
    answering !== 'delegated' || style === undefined || stylePolicy({ style }).allowsDelegation
  );
}

interface WhoAnswersProps {
  style: Style | undefined;
  chosen: AnswerMode;
  onChoose: (answering: AnswerMode) => void;
}

export function WhoAnswers({ style, chosen, onChoose }: WhoAnswersProps): JSX.Element {
  return (
    <div class="who-answers" role="radiogroup" aria-label="Who answers">
      <span class="muted" aria-hidden>
        Who answers
      </span>
      {CHOICES.filter(({ id }) => isAnswerModeOffered(id, style)).map(({ id, name }) => (
        <label key={id}>
          <input
            type="radio"
            name="answering"
            checked={id === chosen}
            onChange={() => {
              onChoose(id);
            }}
          />
          {name}
        </label>
      ))}
      <p class="muted" aria-live="polite">
        {CHOICES.find(({ id }) => id === chosen)?.summary}
      </p>
    </div>
  );
}

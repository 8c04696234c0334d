import type { JSX } from 'preact';
import type { QuestionView } from '../../src/interview/view-schema';
import { formatScore } from '../components/format-numbers';
import { InlineText } from '../components/inline-text';
import { Button } from '../controls/button';
import { Spinner, Tag } from '../controls/indicators';
import { SendKeyHint } from '../panel/keyboard-shortcuts';
import { QuestionButtons } from '../question/question-buttons';
import { QuestionCard } from '../question/question-card';
import { useRoundAnswers } from '../question/use-round-answers';
import { QuickHeading, SwitchToDeepLink } from '../quick/quick-heading';
import { QuestionReplies } from '../replies/reply-list';
import { OptionSketches } from '../sketch/option-sketches';
import { LeaveButtons, StyleSwitch } from './leave-buttons';
import type { ScreenProps } from './screen-props';

const CHALLENGE_NAMES = {
  contrarian: 'Contrarian challenge',
  simplifier: 'Simplifier challenge',
  ontologist: 'Ontologist challenge',
} as const;

type RoundProps = ScreenProps<'round'> & { question: QuestionView };

function RoundHeading({ view, screen, question }: RoundProps): JSX.Element {
  const { targeting, challenge, reason } = question;
  return (
    <div class="round-heading">
      <p class="round-line">
        <span>
          <strong>Round {screen.number}</strong> · Targeting: {targeting} ·{' '}
          {formatScore(view.clarity)}
        </span>
        {challenge && <Tag look="solid">{CHALLENGE_NAMES[challenge]}</Tag>}
        {view.clarity.scoring && <Spinner />}
      </p>
      {reason && (
        <p class="muted">
          <InlineText text={reason} />
        </p>
      )}
    </div>
  );
}

/** A round of one question. Passing on it sends it. */
export function RoundScreen(props: RoundProps): JSX.Element {
  const { view, screen, question } = props;
  const { quick } = view;
  const { unsent, complete, send, sendAnswers, leave } = useRoundAnswers(props, view);
  const answer = unsent.answerTo(question);
  return (
    <section class="screen round" aria-label={`Round ${screen.number}`}>
      {quick ? (
        <QuickHeading quick={quick} reason={question.reason} />
      ) : (
        <RoundHeading {...props} />
      )}
      <QuestionCard
        key={question.id}
        first
        question={question}
        answer={answer}
        onChange={unsent.change}
        replies={<QuestionReplies view={view} itemId={question.id} />}
        sketches={
          <OptionSketches
            view={view}
            question={question}
            answer={answer}
            onChange={unsent.change}
          />
        }
      />
      <div class="actions">
        <Button look="primary" disabled={!complete} onPress={send}>
          Send
        </Button>
        <QuestionButtons
          view={view}
          question={question}
          answer={answer}
          onChange={(passed) => {
            sendAnswers([passed]);
          }}
        />
        <LeaveButtons view={view} leave={leave} />
      </div>
      <p class="keys">
        {question.options.length > 0 && 'Number keys pick, Enter sends a pick · '}
        <SendKeyHint /> sends
        <span class="keys-end">
          {quick?.writesSpec && !quick.needsSurvey && <SwitchToDeepLink />}
          <StyleSwitch view={view} leave={leave} />
        </span>
      </p>
    </section>
  );
}

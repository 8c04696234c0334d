import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { InterviewView } from '../../src/interview/view-schema';
import { Button } from '../controls/button';
import { Icon, Spinner } from '../controls/indicators';
import { postToHost, postSelectModel } from '../host/post-message';
import { Headline } from '../panel/screen-container';
import { formatDuration } from '../components/format-numbers';
import { CodeBlock } from '../components/code-block';
import { BulletList, InlineText } from '../components/inline-text';
import { StopButton, SubmitButton } from './screen-buttons';
import type { ScreenProps, SharedScreenProps } from './screen-props';

function Elapsed({ since }: { since: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => {
      setNow(Date.now());
    }, 500);
    return () => {
      window.clearInterval(timer);
    };
  }, []);
  return (
    <span class="muted" role="timer">
      {formatDuration(now - since)}
    </span>
  );
}

type WaitingProps = SharedScreenProps<'waiting'> & {
  stopLabel?: string;
  /** The work is another program's, so there is no call here to cancel. */
  onlyStops?: boolean;
};

export function WaitingScreen({
  screen,
  stopLabel = 'Cancel',
  onlyStops,
}: WaitingProps): JSX.Element {
  const cancel = (): void => {
    postToHost({ type: 'cancel' });
  };
  return (
    <section class="waiting">
      <Spinner />
      <Headline>{screen.doing}</Headline>
      <Elapsed since={screen.since} />
      <span class="actions-end">
        {onlyStops ? <StopButton /> : <Button onPress={cancel}>{stopLabel}</Button>}
      </span>
    </section>
  );
}

type FailureProps = SharedScreenProps<'failure'> & { needsModel?: boolean; retryLabel?: string };

/** A provider's own words follow a full stop or a colon, and may run on for lines. */
function splitCause(cause: string): [lead: string, rest: string] {
  const end = /(?<=[.!?])\s|:\s|\n/.exec(cause);
  if (!end) return [cause, ''];
  return [cause.slice(0, end.index), cause.slice(end.index + end[0].length).trim()];
}

export function FailureScreen(props: FailureProps): JSX.Element {
  const { screen, submit, needsModel, retryLabel = 'Retry' } = props;
  const [lead, rest] = splitCause(screen.problem.cause);
  return (
    <section class="screen card failure">
      <Headline>
        <Icon name="warning" />
        <InlineText text={lead} />
      </Headline>
      {rest && (
        <p class="muted">
          <InlineText text={rest} />
        </p>
      )}
      <p>
        <InlineText text={screen.problem.remedy} />
      </p>
      <div class="actions">
        <SubmitButton primary submit={submit} message={{ type: 'retry' }}>
          {retryLabel}
        </SubmitButton>
        {screen.aboutModel && <Button onPress={postSelectModel}>Change model</Button>}
        {screen.aboutModel && !needsModel && (
          <SubmitButton submit={submit} message={{ type: 'use-builtin' }}>
            Use built-in interviewer
          </SubmitButton>
        )}
        <span class="actions-end">
          <StopButton />
        </span>
      </div>
    </section>
  );
}

function isListing(point: string): boolean {
  return point.includes('\n') || point.startsWith('{');
}

export function PromptScreen({ screen, submit }: SharedScreenProps<'prompt'>): JSX.Element {
  return (
    <section class="screen card">
      <Headline>
        <InlineText text={screen.title} />
      </Headline>
      <p>
        <InlineText text={screen.text} />
      </p>
      <BulletList points={screen.points.filter((point) => !isListing(point))} />
      {screen.points.filter(isListing).map((point, index) => (
        <CodeBlock key={index} label="Details" text={point} />
      ))}
      <div class="actions">
        {screen.actions.map(({ id, label }, index) => (
          <SubmitButton
            key={id}
            primary={index === 0}
            submit={submit}
            message={{ type: 'act', action: { type: 'choose', action: id } }}
          >
            {label}
          </SubmitButton>
        ))}
        <span class="actions-end">
          <StopButton />
        </span>
      </div>
    </section>
  );
}

/**
 * The questions that a delegated interview is waiting on, because only the user can answer them.
 */
function questionsOnlyUserCanAnswer({ answering, ledger, rounds }: InterviewView): string[] {
  const open = ledger.filter(({ group }) => group === 'open');
  const userOnly = open.filter(({ question }) => question?.canDelegate === false);
  const isAsked = (id: string): boolean =>
    rounds.some(({ exchanges }) => exchanges.some(({ answer }) => answer.itemId === id));
  const isWaiting = answering === 'delegated' && userOnly.every(({ id }) => isAsked(id));
  return isWaiting ? userOnly.map(({ question, title }) => question?.text ?? title) : [];
}

export function StoppedScreen({ view, submit }: ScreenProps<'stopped'>): JSX.Element {
  const awaited = questionsOnlyUserCanAnswer(view);
  return (
    <section class="screen card">
      <Headline>
        <Icon name="debug-pause" />
        {awaited.length > 0 ? 'The interview waits for you' : 'The interview is stopped'}
      </Headline>
      <p>
        {awaited.length > 0
          ? 'Nobody can answer this in your place, and the spec needs it. Resume when you know.'
          : 'Your answers are kept. Resume to carry on where you left off.'}
      </p>
      <BulletList points={awaited} />
      <div class="actions">
        <SubmitButton primary submit={submit} message={{ type: 'act', action: { type: 'resume' } }}>
          Resume
        </SubmitButton>
        <SubmitButton submit={submit} message={{ type: 'new' }}>
          New interview
        </SubmitButton>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { InterviewView } from '../../src/interview/view';
import { Button } from '../controls/button';
import { Icon, Spinner } from '../controls/marks';
import { post, selectModel } from '../host/editor';
import { Headline } from '../panel/stage';
import { duration } from '../parts/figures';
import { Listing } from '../parts/listing';
import { Points, Prose } from '../parts/prose';
import { StopButton, SubmitButton } from './buttons';
import type { ScreenProps, SharedProps } from './screen-props';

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
      {duration(now - since)}
    </span>
  );
}

type WaitingProps = SharedProps<'waiting'> & { stopLabel?: string };

export function Waiting({ screen, stopLabel = 'Cancel' }: WaitingProps): JSX.Element {
  const cancel = (): void => {
    post({ type: 'cancel' });
  };
  return (
    <section class="waiting">
      <Spinner />
      <Headline>{screen.doing}</Headline>
      <Elapsed since={screen.since} />
      <span class="actions-end">
        <Button onPress={cancel}>{stopLabel}</Button>
      </span>
    </section>
  );
}

type FailureProps = SharedProps<'failure'> & { needsModel?: boolean; retryLabel?: string };

/** A provider's own words follow a full stop or a colon, and may run on for lines. */
function splitCause(cause: string): [lead: string, rest: string] {
  const end = /(?<=[.!?])\s|:\s|\n/.exec(cause);
  if (!end) return [cause, ''];
  return [cause.slice(0, end.index), cause.slice(end.index + end[0].length).trim()];
}

export function Failure(props: FailureProps): JSX.Element {
  const { screen, submit, needsModel, retryLabel = 'Retry' } = props;
  const [lead, rest] = splitCause(screen.problem.cause);
  return (
    <section class="screen card failure">
      <Headline>
        <Icon name="warning" />
        <Prose text={lead} />
      </Headline>
      {rest && (
        <p class="muted">
          <Prose text={rest} />
        </p>
      )}
      <p>
        <Prose text={screen.problem.remedy} />
      </p>
      <div class="actions">
        <SubmitButton primary submit={submit} message={{ type: 'retry' }}>
          {retryLabel}
        </SubmitButton>
        {screen.aboutModel && <Button onPress={selectModel}>Change model</Button>}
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

export function Prompt({ screen, submit }: SharedProps<'prompt'>): JSX.Element {
  return (
    <section class="screen card">
      <Headline>
        <Prose text={screen.title} />
      </Headline>
      <p>
        <Prose text={screen.text} />
      </p>
      <Points points={screen.points.filter((point) => !isListing(point))} />
      {screen.points.filter(isListing).map((point, index) => (
        <Listing key={index} label="Details" text={point} />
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

/** What a delegated interview waits for, once all that can be decided in the user's place is. */
function owedIn({ answering, ledger, rounds }: InterviewView): string[] {
  const open = ledger.filter(({ group }) => group === 'open');
  const theirs = open.filter(({ question }) => question?.canDelegate === false);
  const isAsked = (id: string): boolean =>
    rounds.some(({ exchanges }) => exchanges.some(({ answer }) => answer.itemId === id));
  const isWaiting = answering === 'delegated' && theirs.every(({ id }) => isAsked(id));
  return isWaiting ? theirs.map(({ question, title }) => question?.text ?? title) : [];
}

export function Stopped({ view, submit }: ScreenProps<'stopped'>): JSX.Element {
  const owed = owedIn(view);
  return (
    <section class="screen card">
      <Headline>
        <Icon name="debug-pause" />
        {owed.length > 0 ? 'The interview waits for you' : 'The interview is stopped'}
      </Headline>
      <p>
        {owed.length > 0
          ? 'Nobody can answer this in your place, and the spec needs it. Resume when you know.'
          : 'Your answers are kept. Resume to carry on where you left off.'}
      </p>
      <Points points={owed} />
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

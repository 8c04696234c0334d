import type { JSX } from 'preact';
import type { Caller } from '../../src/interview/agents/caller-state';
import type { InterviewView } from '../../src/interview/view-schema';
import { Notices } from '../components/callout';
import { BulletList } from '../components/inline-text';
import { Icon } from '../controls/indicators';
import { postAction } from '../host/post-message';
import { ResultCard } from '../screens/result-card';
import type { ScreenProps } from '../screens/screen-props';

/** In place of an interview's header: who is asking, and where the answers go. */
export function BatchHeader({
  view,
  caller,
}: {
  view: InterviewView;
  caller: Caller;
}): JSX.Element {
  const dismiss = (): void => {
    postAction({ type: 'dismiss-notices' });
  };
  return (
    <header class="header">
      <h1>
        <Icon name="hubot" /> <span dir="auto">{view.title}</span>
      </h1>
      <p class="muted">
        Your coding agent has paused to ask you.
        {caller.spec !== null && (
          <>
            {' '}
            The answers go under Clarifications in <code>{caller.spec}</code>.
          </>
        )}
      </p>
      <Notices notices={view.notices} onDismiss={dismiss} />
    </header>
  );
}

export function BatchDone({ view, submit }: ScreenProps<'done'>): JSX.Element {
  const points = view.ledger.map(({ title, decision }) => `${title} → ${decision || 'left open'}`);
  const title = `Your answers are ready for ${view.caller?.name ?? ''}`;
  return (
    <ResultCard
      icon="pass"
      title={title}
      submit={submit}
      summary={<BulletList points={points} />}
      buttons={null}
    >
      {null}
    </ResultCard>
  );
}

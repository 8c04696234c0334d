import type { JSX } from 'preact';
import type { QuickView } from '../../src/interview/view-schema';
import { LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { postAction } from '../host/post-message';
import { Callout } from '../components/callout';
import { Collapsible } from '../components/collapsible';
import { InlineText } from '../components/inline-text';
import { FactChecklist, formatKnownCount } from './fact-checklist';

/** In a panel this narrow, an open checklist would push the question out of sight. */
const NARROW = '(max-width: 400px)';

/** Buttons and not radios: an arrow key would pass through a mode that may end the interview. */
function Modes({ quick }: { quick: QuickView }): JSX.Element {
  return (
    <div class="modes" role="group" aria-label="Mode">
      {quick.modes.map(({ id, description }) => (
        <button
          key={id}
          type="button"
          title={description}
          aria-pressed={id === quick.mode}
          onClick={() => {
            postAction({ type: 'set-mode', mode: id });
          }}
        >
          {id}
        </button>
      ))}
    </div>
  );
}

function goDeep(): void {
  postAction({ type: 'set-style', style: 'deep' });
}

const DEEP_HINT = 'Explores the workspace and asks until the idea is clear. Your answers are kept.';

export function SwitchToDeepLink(): JSX.Element {
  return (
    <LinkButton hint={DEEP_HINT} onPress={goDeep}>
      Switch to a deep interview
    </LinkButton>
  );
}

/** What stands above a quick question. `reason` says why it comes now. */
export function QuickHeading({ quick, reason }: { quick: QuickView; reason: string }): JSX.Element {
  return (
    <>
      <section class="draft" aria-label="Rough draft">
        <Collapsible
          open={!window.matchMedia(NARROW).matches}
          summary={
            <span>
              <strong>Rough draft</strong> <span class="muted">· {formatKnownCount(quick)}</span>
            </span>
          }
        >
          <FactChecklist facts={quick.facts} />
        </Collapsible>
        <Modes quick={quick} />
      </section>
      {quick.needsSurvey && (
        <Callout tone="info">
          <p>
            This needs more of the code than a quick interview reads. <SwitchToDeepLink />
          </p>
        </Callout>
      )}
      {quick.note && (
        <p class="explanation" role="note">
          <Icon name="lightbulb" />
          <InlineText text={quick.note} />
        </p>
      )}
      {reason && (
        <p class="muted quick-reason">
          <InlineText text={reason} />
        </p>
      )}
    </>
  );
}

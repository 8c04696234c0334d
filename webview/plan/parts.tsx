import type { JSX } from 'preact';
import type { PlanProgress } from '../../src/plans/progress';
import { LinkButton } from '../controls/button';
import { post } from '../host/editor';
import { Prose } from '../parts/prose';
import type { EndingProps, KindParts } from '../procedure/kind-parts';
import { EndingCard } from '../screens/ending';
import { ExportButton, Ways } from '../screens/ways';
import { Reviews } from './reviews';

const STANDINGS = {
  'in-review': 'in review',
  consensus: 'agreed',
  'no-consensus': 'no consensus',
  outline: 'outline, not reviewed',
};

const ENDINGS = {
  approved: { icon: 'pass', status: 'approved', title: 'The plan is approved' },
  'agent-plans': {
    icon: 'arrow-right',
    status: 'left to the agent',
    title: 'Your agent will make the plan',
  },
  reopen: {
    icon: 'comment-discussion',
    status: 'set aside',
    title: 'The spec needs more answers first',
  },
};

function openDraft(): void {
  post({ type: 'open-plan', which: 'draft' });
}

function Progress({ steps, reviews, draft, outcome }: PlanProgress): JSX.Element {
  return (
    <>
      {steps.length > 0 && (
        <section class="plan-part">
          <div class="plan-part-title">
            <h2>Steps</h2>
            {draft !== null && (
              <LinkButton hint={draft} onPress={openDraft}>
                Open the draft
              </LinkButton>
            )}
          </div>
          <ol class="steps">
            {steps.map((step, index) => (
              <li key={index}>
                <Prose text={step} />
              </li>
            ))}
          </ol>
        </section>
      )}
      {reviews.length > 0 && (
        <section class="plan-part">
          <h2>Reviews</h2>
          <Reviews reviews={reviews} isOver={outcome !== null} />
        </section>
      )}
    </>
  );
}

function Ending({
  is,
  prospects,
  submit,
}: EndingProps & { is: keyof typeof ENDINGS }): JSX.Element {
  const { icon, title } = ENDINGS[is];
  return (
    <EndingCard icon={icon} title={title} submit={submit} buttons={<ExportButton />}>
      {prospects && <Ways prospects={prospects} />}
    </EndingCard>
  );
}

export function planParts(detail: PlanProgress): KindParts {
  const { outcome, standing, steps } = detail;
  const going =
    standing === 'in-review' && steps.length === 0 ? 'first draft' : STANDINGS[standing];
  return {
    name: 'Planning',
    icon: 'checklist',
    spec: detail.spec,
    stopLabel: 'Cancel',
    stopped: {
      title: 'Planning is stopped',
      text: 'The work so far is kept, and no model is called until you resume.',
    },
    status: outcome ? ENDINGS[outcome.is].status : going,
    asking: standing === 'in-review' ? 'What the spec leaves open' : 'Before the next draft',
    progress: <Progress {...detail} />,
    ending: (props) => <Ending {...props} is={outcome?.is ?? 'agent-plans'} />,
  };
}

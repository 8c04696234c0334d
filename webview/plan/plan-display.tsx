import type { JSX } from 'preact';
import type { PlanProgress } from '../../src/plans/plan-progress';
import { LinkButton } from '../controls/button';
import { postToHost } from '../host/post-message';
import { InlineText } from '../components/inline-text';
import type { ResultProps, ProcedureDisplay } from '../procedure/display-types';
import { ResultCard } from '../screens/result-card';
import { ExportButton, BuildOptionList } from '../screens/build-option-list';
import { CodeRead } from './plan-reading';
import { PlanReviews } from './plan-reviews';

const STATUS_LABELS = {
  'in-review': 'in review',
  consensus: 'agreed',
  'no-consensus': 'no consensus',
  outline: 'outline, not reviewed',
};

const RESULTS = {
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
  postToHost({ type: 'open-plan', which: 'draft' });
}

function Progress(progress: PlanProgress): JSX.Element {
  const { steps, reviews, draft, outcome } = progress;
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
                <InlineText text={step} />
              </li>
            ))}
          </ol>
        </section>
      )}
      {reviews.length > 0 && (
        <section class="plan-part">
          <h2>Reviews</h2>
          <PlanReviews reviews={reviews} isOver={outcome !== null} />
        </section>
      )}
      <CodeRead {...progress} />
    </>
  );
}

function PlanResult({
  is,
  prospects,
  submit,
}: ResultProps & { is: keyof typeof RESULTS }): JSX.Element {
  const { icon, title } = RESULTS[is];
  return (
    <ResultCard icon={icon} title={title} submit={submit} buttons={<ExportButton />}>
      {prospects && <BuildOptionList prospects={prospects} />}
    </ResultCard>
  );
}

export function planDisplay(detail: PlanProgress): ProcedureDisplay {
  const { outcome, standing, steps } = detail;
  const going =
    standing === 'in-review' && steps.length === 0 ? 'first draft' : STATUS_LABELS[standing];
  return {
    name: 'Planning',
    icon: 'checklist',
    spec: detail.spec,
    stopLabel: 'Cancel',
    stopped: {
      title: 'Planning is stopped',
      text: 'The work so far is kept, and no model is called until you resume.',
    },
    status: outcome ? RESULTS[outcome.is].status : going,
    asking: standing === 'in-review' ? 'What the spec leaves open' : 'Before the next draft',
    progress: <Progress {...detail} />,
    ending: (props) => <PlanResult {...props} is={outcome?.is ?? 'agent-plans'} />,
  };
}

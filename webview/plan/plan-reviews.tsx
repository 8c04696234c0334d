import type { ComponentChildren, JSX } from 'preact';
import type { PlanReview } from '../../src/plans/plan-schema';
import { Icon } from '../controls/indicators';
import { formatCount } from '../components/format-numbers';
import { Collapsible } from '../components/collapsible';
import { BulletList, InlineText } from '../components/inline-text';

interface Opinion {
  who: string;
  verdict: string;
  agrees: boolean;
  objections: string[];
  remarks?: ComponentChildren;
}

const CRITICS_VERDICTS = { approve: 'Approves', revise: 'Asks for changes', reject: 'Rejects' };

function Remark({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <p class="muted">
      {label}: <InlineText text={text} />
    </p>
  );
}

function listOpinions({ architect, critic, faults }: PlanReview): Opinion[] {
  const isSound = architect.objections.length === 0;
  const hasReservations = critic.verdict === 'approve' && critic.objections.length > 0;
  return [
    {
      who: 'Architect',
      verdict: isSound ? 'No objection' : 'Objects',
      agrees: isSound,
      objections: architect.objections,
      remarks: (
        <>
          <Remark label="The case against" text={architect.caseAgainst} />
          <Remark label="The trade-off" text={architect.tradeOff} />
        </>
      ),
    },
    {
      who: 'Critic',
      verdict: hasReservations ? 'Approves, but objects' : CRITICS_VERDICTS[critic.verdict],
      agrees: critic.verdict === 'approve' && !hasReservations,
      objections: critic.objections,
    },
    {
      who: 'Checks',
      verdict:
        faults.length === 0
          ? 'Criteria and files are accounted for'
          : formatCount(faults.length, 'fault'),
      agrees: faults.length === 0,
      objections: faults,
    },
  ];
}

function Mark({ agrees }: { agrees: boolean }): JSX.Element {
  return <Icon name={agrees ? 'pass' : 'warning'} />;
}

function Round({
  review,
  number,
  open,
}: {
  review: PlanReview;
  number: number;
  open: boolean;
}): JSX.Element {
  const opinions = listOpinions(review);
  const objections = opinions.flatMap((opinion) => opinion.objections).length;
  const agrees = opinions.every((opinion) => opinion.agrees);
  const dissent = objections > 0 ? formatCount(objections, 'objection') : 'Not agreed';
  const summary = (
    <>
      <span>Draft {number}</span>
      <span class="muted">· {agrees ? 'Agreed' : dissent}</span>
      <span class="marks">
        {opinions.map(({ who, agrees }) => (
          <Mark key={who} agrees={agrees} />
        ))}
      </span>
    </>
  );
  return (
    <Collapsible class="plan-round" summary={summary} open={open}>
      <dl class="opinions">
        {opinions.map(({ who, verdict, agrees, objections, remarks }) => (
          <div key={who}>
            <dt>
              <Mark agrees={agrees} />
              {who}
            </dt>
            <dd>
              <p>{verdict}</p>
              <BulletList points={objections} />
              {remarks}
            </dd>
          </div>
        ))}
      </dl>
    </Collapsible>
  );
}

/** The latest round is open while it matters, and folds when the next one arrives. */
export function PlanReviews({
  reviews,
  isOver,
}: {
  reviews: PlanReview[];
  isOver: boolean;
}): JSX.Element {
  return (
    <div>
      {reviews.map((review, index) => {
        const open = !isOver && index === reviews.length - 1;
        return (
          <Round key={`${index}/${String(open)}`} review={review} number={index + 1} open={open} />
        );
      })}
    </div>
  );
}

import { MAX_TITLE_LENGTH } from '../begin';
import { ledgerScores } from '../clarity/ledger-scores';
import { takeSnapshot } from '../clarity/ontology';
import {
  ambiguityOf,
  dimensionsOf,
  scoreSchema,
  type ProjectType,
  type Scores,
} from '../clarity/scoring';
import type { Assessment, Interview, InterviewerTag } from '../interview';
import { MAX_ITEMS } from '../limits';
import { withNotice } from '../notices';
import { ProblemError } from '../problem';
import { exchangesOf, isOpened, latestAssessment, unscoredRounds } from '../progress';
import type { Proposal } from '../proposal';
import { stylePolicy } from '../styles/style-policies';
import { clip } from '../words';
import { admitFindings, admitItems } from './admission';
import { findItem, isUserDecided, type ChallengeMode } from './items';
import { applyChanges } from './proposed-changes';

const MAX_COMPONENTS = 6;

/** A proposal, with what the interviewer knew when it was made. */
export interface Assessed {
  proposal: Proposal;
  through: number;
  projectType: ProjectType;
  challenge: ChallengeMode | null;
  by: InterviewerTag;
}

function checkedScores(scores: Scores, type: ProjectType): Scores {
  const bad = dimensionsOf(type).find((name) => !scoreSchema.safeParse(scores[name]).success);
  if (bad === undefined) return scores;
  throw new ProblemError(
    'model-failed',
    `The interviewer gave no score from 0 to 1 for "${bad}".`,
    'Retry, or change the model.',
  );
}

/** Another window, or a call that outlived its Cancel, has covered the same rounds. */
function isStale(interview: Interview, { through, projectType }: Assessed): boolean {
  const latest = latestAssessment(interview);
  if (through > interview.rounds.length) return true;
  if (!latest) return false;
  return through < latest.through || (through === latest.through && projectType === latest.type);
}

function withOpening(interview: Interview, { title, components }: Proposal): Interview {
  return {
    ...interview,
    title: clip(title ?? '', MAX_TITLE_LENGTH) || interview.title,
    components: (components ?? []).filter((name) => name.trim() !== '').slice(0, MAX_COMPONENTS),
  };
}

/** The one settled item that was answered in the rounds under assessment, if there is just one. */
function raiserOf(interview: Interview, through: number): string | undefined {
  const answered = exchangesOf(unscoredRounds(interview)).filter(({ round }) => round <= through);
  const item =
    answered.length === 1 ? findItem(interview.items, answered[0]?.answer.itemId ?? '') : undefined;
  return item && isUserDecided(item) ? item.id : undefined;
}

function withLedger(interview: Interview, { proposal, through, challenge }: Assessed): Interview {
  const isLimited =
    isOpened(interview) &&
    stylePolicy(interview).limitsNewQuestions &&
    interview.answering === 'user';
  let next = { ...interview, items: applyChanges(interview, proposal, through) };
  const terms = { through, challenge, isLimited, raisedBy: raiserOf(next, through) };
  next = { ...next, items: admitItems(next, proposal.items, terms) };
  next = { ...next, items: admitFindings(next, proposal.findings, through) };
  if (next.items.length < MAX_ITEMS) return next;
  return withNotice(next, `The ledger is at its limit of ${MAX_ITEMS} items, and takes no more.`);
}

export function applyAssessment(interview: Interview, assessed: Assessed): Interview {
  if (isStale(interview, assessed)) return interview;
  const { proposal, through, projectType: type, by } = assessed;
  const next = withLedger(
    isOpened(interview) ? interview : withOpening(interview, proposal),
    assessed,
  );
  const scores =
    proposal.scores === 'ledger'
      ? ledgerScores(next.items, type)
      : checkedScores(proposal.scores, type);
  const previous = interview.assessments.findLast((a) => a.through > 0 && a.through < through);
  const assessment: Assessment = {
    through,
    by,
    type,
    scores,
    challenge: assessed.challenge,
    ambiguity: ambiguityOf(scores, type),
    ontology: takeSnapshot(proposal.entities, previous?.ontology),
  };
  // Only a change of project type scores a round twice, and then the second score stands.
  const earlier = interview.assessments.filter((other) => other.through < through);
  return { ...next, assessments: [...earlier, assessment] };
}

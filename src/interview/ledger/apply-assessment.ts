import { MAX_ITEMS } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import {
  computeAmbiguity,
  type ProjectType,
  scoredDimensions,
  type Scores,
  scoreSchema,
} from '../clarity/ambiguity-score';
import { takeOntologySnapshot } from '../clarity/entity-ontology';
import { scoreFromLedger } from '../clarity/ledger-scores';
import { MAX_TITLE_LENGTH } from '../create-interview';
import { withNotice } from '../interview-notices';
import {
  hasAssessment,
  latestAssessment,
  listExchanges,
  unscoredRounds,
} from '../interview-selectors';
import type { Assessment, Interview, InterviewerTag } from '../interview-state';
import type { Proposal } from '../interviewer-port';
import { withFindings } from '../replies/apply-replies';
import { openingChallenge } from '../styles/challenge-schedule';
import { fallbackChallenge } from '../styles/fallback-challenges';
import { stylePolicy } from '../styles/style-policies';
import { admitFindings, admitItems } from './admit-items';
import { applyAnswerReading } from './apply-answer-reading';
import { type ChallengeMode, findItem, isUserDecided } from './ledger-items';
import { applyProposedChanges } from './proposed-changes';

const MAX_COMPONENTS = 6;

/** A proposal, with what the interviewer knew when it was made. */
export interface AssessmentResult {
  proposal: Proposal;
  through: number;
  projectType: ProjectType;
  challenge: ChallengeMode | null;
  by: InterviewerTag;
}

function checkedScores(scores: Scores, type: ProjectType): Scores {
  const bad = scoredDimensions(type).find((name) => !scoreSchema.safeParse(scores[name]).success);
  if (bad === undefined) return scores;
  throw new ProblemError(
    'model-failed',
    `The interviewer gave no score from 0 to 1 for "${bad}".`,
    'Retry, or change the model.',
  );
}

/**
 * True when these rounds were already assessed, by another window or by a call that finished after
 * Cancel.
 */
function isStale(interview: Interview, { through, projectType }: AssessmentResult): boolean {
  const latest = latestAssessment(interview);
  if (through > interview.rounds.length) return true;
  if (!latest) return false;
  if (interview.isRereadDue) return through < latest.through;
  return through < latest.through || (through === latest.through && projectType === latest.type);
}

function withOpening(interview: Interview, { title, components }: Proposal): Interview {
  return {
    ...interview,
    title: (!interview.source?.title && truncate(title ?? '', MAX_TITLE_LENGTH)) || interview.title,
    components: (components ?? []).filter((name) => name.trim() !== '').slice(0, MAX_COMPONENTS),
  };
}

/** The one settled item that was answered in the rounds under assessment, if there is just one. */
function findRaisingItem(interview: Interview, through: number): string | undefined {
  const answered = listExchanges(unscoredRounds(interview)).filter(({ round }) => round <= through);
  const item =
    answered.length === 1 ? findItem(interview.items, answered[0]?.answer.itemId ?? '') : undefined;
  return item && isUserDecided(item) ? item.id : undefined;
}

function withLedger(
  interview: Interview,
  { proposal, through, challenge }: AssessmentResult,
): Interview {
  const isLimited =
    hasAssessment(interview) &&
    !interview.isRereadDue &&
    stylePolicy(interview).limitsNewQuestions &&
    interview.answering === 'user';
  let next: Interview = { ...interview, items: applyProposedChanges(interview, proposal, through) };
  const raisedBy = findRaisingItem(next, through);
  const admission = {
    through,
    isLimited,
    raisedBy,
    challenge: challenge ?? openingChallenge(interview),
  };
  const fallback = challenge ? [fallbackChallenge(interview, challenge)] : [];
  next = { ...next, items: admitItems(next, [...proposal.items, ...fallback], admission) };
  next = withFindings(next, proposal.tell);
  next = { ...next, items: admitFindings(next, proposal.findings, through) };
  if (next.items.length < MAX_ITEMS) return next;
  return withNotice(next, `The ledger is at its limit of ${MAX_ITEMS} items, and takes no more.`);
}

export function applyAssessment(interview: Interview, assessed: AssessmentResult): Interview {
  if (isStale(interview, assessed)) return interview;
  const { proposal, through, projectType: type, by } = assessed;
  const read = hasAssessment(interview)
    ? applyAnswerReading(interview, proposal, through)
    : withOpening(interview, proposal);
  const next = withLedger(read, assessed);
  const scores =
    proposal.scores === 'ledger'
      ? scoreFromLedger(next.items, type)
      : checkedScores(proposal.scores, type);
  const previous = interview.assessments.findLast((a) => a.through > 0 && a.through < through);
  const assessment: Assessment = {
    through,
    by,
    type,
    scores,
    challenge: assessed.challenge,
    ambiguity: computeAmbiguity(scores, type),
    ontology: takeOntologySnapshot(proposal.entities, previous?.ontology),
  };
  // A round is scored twice after a change of project type, or for a model's rereading.
  const earlier = interview.assessments.filter((other) => other.through < through);
  return { ...next, isRereadDue: false, assessments: [...earlier, assessment] };
}

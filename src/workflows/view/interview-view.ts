import { colleagueMessage } from '../../interview/ledger/deferred';
import type { Sketch } from '../../interview/sketch';
import { gateHolds } from '../../interview/clarity/gate';
import type { Assessment, Interview, Round } from '../../interview/interview';
import { ontologyLine } from '../../interview/clarity/ontology';
import type { Problem } from '../../interview/problem';
import { canFinish, currentAmbiguity, currentRows } from '../../interview/progress';
import { latestAssessment, scoredThrough } from '../../interview/progress';
import type { Citation } from '../../interview/question';
import { isQuick, modeOf, valueOf, type QuickInterview } from '../../interview/styles/quick/facts';
import { scoreRows } from '../../interview/clarity/scoring';
import type { Clarity, InterviewView, QuickView, Report } from '../../interview/view';
import type { Activity } from './activity';
import { ledgerView } from './items';
import { remembered } from '../../interview/remembered';
import { screenOf } from './screen';

/** What is true of an interview in this process alone. */
interface Passing {
  activity: Activity;
  explanations: ReadonlyMap<string, string | null>;
  sketches: ReadonlyMap<string, Sketch | null>;
  isColdReading: boolean;
  stale: Citation[];
  /** Why the workspace does not hold the latest save. */
  unsaved: Problem | null;
}

function reportOf({ ambiguity, scores, type, ontology }: Assessment): Report {
  return { ambiguity, rows: scoreRows(scores, type), ontology: ontologyLine(ontology) };
}

type RoundView = InterviewView['rounds'][number];

const unscoredView = remembered((round: Round): RoundView => ({
  ...round,
  exchanges: round.exchanges.map(({ asked, answer }) => ({
    question: asked.question.text,
    answer,
  })),
  report: null,
}));

/** A round's view stays the same object until its assessment changes, so that it is sent once. */
const scoredView = remembered((round: Round) =>
  remembered((assessment: Assessment): RoundView => ({
    ...unscoredView(round),
    report: reportOf(assessment),
  })),
);

function roundViews({ rounds, assessments }: Interview): RoundView[] {
  const byRound = new Map(assessments.map((each) => [each.through, each]));
  return rounds.map((round) => {
    const assessment = byRound.get(round.number);
    return assessment ? scoredView(round)(assessment) : unscoredView(round);
  });
}

function clarityOf(interview: Interview, activity: Activity): Clarity {
  const snapshot = latestAssessment(interview)?.ontology;
  return {
    ambiguity: currentAmbiguity(interview),
    threshold: interview.rules.ambiguityThreshold,
    thresholdSource: interview.rules.thresholdSource,
    scoredThrough: scoredThrough(interview),
    scoring: activity.is === 'running' && ['open', 'assess'].includes(activity.effect.type),
    rows: currentRows(interview),
    history: interview.assessments.map(({ through, ambiguity }) => ({ round: through, ambiguity })),
    holds: gateHolds(interview),
    entities: snapshot?.entities ?? [],
    ontology: snapshot ? ontologyLine(snapshot) : '',
  };
}

function quickView(interview: QuickInterview): QuickView {
  const { modes, note, needsSurvey, writesSpec } = interview.quick;
  const mode = modeOf(interview);
  return {
    ...{ mode: mode.id, note, needsSurvey: needsSurvey && writesSpec, writesSpec },
    modes: modes.map(({ id, description }) => ({ id, description })),
    facts: mode.facts.map(({ id, description }) => ({
      id,
      description,
      value: valueOf(interview, id) ?? null,
    })),
  };
}

/** A call that fails behind a question does not take the screen, so it is mentioned instead. */
function noticesOf(interview: Interview, { activity, unsaved }: Passing): string[] {
  const isBehind = activity.is === 'failed' && interview.stage.at !== 'working';
  const problems = [unsaved, isBehind ? activity.problem : null].filter((each) => each !== null);
  return [...problems.map(({ cause, remedy }) => `${cause} ${remedy}`), ...interview.notices];
}

export function viewOf(interview: Interview, passing: Passing): InterviewView {
  const { id, title, idea, style, answering, interviewer, origin, context, unsent, usage } =
    interview;
  return {
    ...{ id, title, idea, style, answering, interviewer, origin, context, unsent, usage },
    rounds: roundViews(interview),
    quick: isQuick(interview) ? quickView(interview) : null,
    isResearch: interview.research !== null,
    stale: passing.stale,
    screen: screenOf(interview, passing.activity),
    canFinish: canFinish(interview),
    explanations: [...passing.explanations].map(([itemId, text]) => ({ itemId, text })),
    sketches: [...passing.sketches].map(([itemId, sketch]) => ({ itemId, sketch })),
    isColdReading: passing.isColdReading,
    colleagueMessage: colleagueMessage(interview),
    clarity: clarityOf(interview, passing.activity),
    ledger: ledgerView(interview.items),
    notices: noticesOf(interview, passing),
  };
}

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

const reportOf = remembered(({ ambiguity, scores, type, ontology }: Assessment): Report => ({
  ambiguity,
  rows: scoreRows(scores, type),
  ontology: ontologyLine(ontology),
}));

const exchangesIn = remembered(({ exchanges }: Round) =>
  exchanges.map(({ asked, answer }) => ({ question: asked.question.text, answer })),
);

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
  const reports = new Map(interview.assessments.map((each) => [each.through, reportOf(each)]));
  return {
    ...{ id, title, idea, style, answering, interviewer, origin, context, unsent, usage },
    rounds: interview.rounds.map((round) => ({
      ...round,
      exchanges: exchangesIn(round),
      report: reports.get(round.number) ?? null,
    })),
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

import { memoize } from '../../common/memoize';
import type { Problem } from '../../common/problem-error';
import { scoreRows } from '../../interview/clarity/ambiguity-score';
import { gateBlockers } from '../../interview/clarity/clarity-gate';
import { describeOntology } from '../../interview/clarity/entity-ontology';
import {
  canFinish,
  currentAmbiguity,
  currentScoreRows,
  isReadByModel,
  latestAssessment,
  scoredThrough,
} from '../../interview/interview-selectors';
import type { Assessment, Interview, Round } from '../../interview/interview-state';
import { formatColleagueMessage } from '../../interview/ledger/colleague-message';
import type { Sketch } from '../../interview/option-sketch';
import type { Citation } from '../../interview/question-schema';
import {
  currentMode,
  getFactValue,
  isQuick,
  type QuickInterview,
} from '../../interview/styles/quick/quick-facts';
import type {
  ClarityView,
  InterviewView,
  QuickView,
  ScoreReport,
} from '../../interview/view-schema';
import { buildScreen } from './build-screen';
import type { EffectStatus } from './effect-status';
import { ledgerView } from './item-views';

/** What is true of an interview in this process alone. */
interface TransientState {
  activity: EffectStatus;
  reading: string;
  sketches: ReadonlyMap<string, Sketch | null>;
  isColdReading: boolean;
  stale: Citation[];
  isSpecMissing: boolean;
  /** Why the workspace does not hold the latest save. */
  unsaved: Problem | null;
}

function scoreReport({ ambiguity, scores, type, ontology, by }: Assessment): ScoreReport {
  return {
    isChecklist: by.kind === 'builtin',
    ambiguity,
    rows: scoreRows(scores, type),
    ontology: describeOntology(ontology),
  };
}

type RoundView = InterviewView['rounds'][number];

const unscoredView = memoize((round: Round): RoundView => ({
  ...round,
  exchanges: round.exchanges.map(({ asked, answer }) => ({
    question: asked.question.text,
    answer,
  })),
  report: null,
}));

/** A round's view stays the same object until its assessment changes, so that it is sent once. */
const scoredView = memoize((round: Round) =>
  memoize((assessment: Assessment): RoundView => ({
    ...unscoredView(round),
    report: scoreReport(assessment),
  })),
);

function roundViews({ rounds, assessments }: Interview): RoundView[] {
  const byRound = new Map(assessments.map((each) => [each.through, each]));
  return rounds.map((round) => {
    const assessment = byRound.get(round.number);
    return assessment ? scoredView(round)(assessment) : unscoredView(round);
  });
}

function clarityView(interview: Interview, activity: EffectStatus): ClarityView {
  const snapshot = latestAssessment(interview)?.ontology;
  return {
    isChecklist: !isReadByModel(interview),
    ambiguity: currentAmbiguity(interview),
    threshold: interview.rules.ambiguityThreshold,
    thresholdSource: interview.rules.thresholdSource,
    scoredThrough: scoredThrough(interview),
    scoring: activity.is === 'running' && ['open', 'assess'].includes(activity.effect.type),
    rows: currentScoreRows(interview),
    history: interview.assessments.map(({ through, ambiguity }) => ({ round: through, ambiguity })),
    holds: gateBlockers(interview),
    entities: snapshot?.entities ?? [],
    ontology: snapshot ? describeOntology(snapshot) : '',
  };
}

function quickView(interview: QuickInterview): QuickView {
  const { modes, note, needsSurvey, writesSpec } = interview.quick;
  const mode = currentMode(interview);
  return {
    ...{ mode: mode.id, note, needsSurvey: needsSurvey && writesSpec, writesSpec },
    isFix: interview.quick.fixes !== undefined,
    modes: modes.map(({ id, description }) => ({ id, description })),
    facts: mode.facts.map(({ id, description }) => ({
      id,
      description,
      value: getFactValue(interview, id) ?? null,
    })),
  };
}

/** A call that fails behind a question does not take the screen, so it is mentioned instead. */
function collectNotices(interview: Interview, { activity, unsaved }: TransientState): string[] {
  const isBehind = activity.is === 'failed' && interview.stage.at !== 'working';
  const problems = [unsaved, isBehind ? activity.problem : null].filter((each) => each !== null);
  return [...problems.map(({ cause, remedy }) => `${cause} ${remedy}`), ...interview.notices];
}

export function buildInterviewView(interview: Interview, transient: TransientState): InterviewView {
  const { id, title, idea, style, answering, interviewer, origin, context, unsent, usage } =
    interview;
  return {
    ...{ id, title, idea, style, answering, interviewer, origin, context, unsent, usage },
    unsentWording:
      interview.unsentWording?.afterRound === interview.rounds.length
        ? interview.unsentWording
        : null,
    rounds: roundViews(interview),
    quick: isQuick(interview) ? quickView(interview) : null,
    caller: interview.caller,
    isResearch: interview.research !== null,
    refines: interview.source?.path ?? null,
    stale: transient.stale,
    isSpecMissing: transient.isSpecMissing,
    screen: buildScreen(interview, transient.activity),
    canFinish: canFinish(interview),
    replies: interview.replies,
    reading: transient.reading,
    attachments: interview.attachments.map(({ name }) => name),
    sketches: [...transient.sketches].map(([itemId, sketch]) => ({ itemId, sketch })),
    isColdReading: transient.isColdReading,
    colleagueMessage: formatColleagueMessage(interview),
    clarity: clarityView(interview, transient.activity),
    ledger: ledgerView(interview.items),
    notices: collectNotices(interview, transient),
  };
}

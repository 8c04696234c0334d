import { MAX_TITLE_LENGTH } from '../../create-interview';
import { applyProposedChanges } from '../../ledger/proposed-changes';
import type { ProposedChange, QuickAssessment } from '../../interviewer-port';
import { formatLocation } from '../../question-schema';
import { truncate } from '../../../common/text-helpers';
import {
  createFactItem,
  findQuickFact,
  findFactItem,
  defaultFactQuestion,
  type QuickInterview,
} from './quick-facts';

/** A fact that nobody has been asked for gets an item only if its quote is found. */
function withFact(
  interview: QuickInterview,
  { id, to, value, quote }: QuickAssessment['facts'][number],
  through: number,
): QuickInterview {
  const fact = findQuickFact(interview, id);
  if (!fact) return interview;
  const known = findFactItem(interview, id);
  const item = known ?? createFactItem(interview, fact, defaultFactQuestion(fact));
  const candidate = known ? interview : { ...interview, items: [...interview.items, item] };
  const change: ProposedChange = { itemId: item.id, to, decision: value, evidence: { quote } };
  const items = applyProposedChanges(
    candidate,
    { changes: [change], rewordings: [], raise: [] },
    through,
  );
  return known || items.at(-1)?.status === 'answered' ? { ...interview, items } : interview;
}

export function applyQuickAssessment(
  interview: QuickInterview,
  assessment: QuickAssessment,
  through: number,
): QuickInterview {
  const { quick, context } = interview;
  if (!context || (quick.through !== null && through <= quick.through)) return interview;
  const { next, note, needsSurvey } = assessment;
  const mayMove = !quick.isModeChosen && quick.modes.some(({ id }) => id === assessment.mode);
  const cited = new Set(context.facts.map(formatLocation));
  const seen = assessment.seen.filter((fact) => !cited.has(formatLocation(fact)));
  return {
    ...assessment.facts.reduce((current, fact) => withFact(current, fact, through), interview),
    title:
      (quick.through === null && truncate(assessment.title, MAX_TITLE_LENGTH)) || interview.title,
    context: { ...context, facts: [...context.facts, ...seen] },
    quick: {
      ...{ ...quick, through, next, note, needsSurvey },
      mode: mayMove ? assessment.mode : quick.mode,
      goal: assessment.goal.trim() || quick.goal,
    },
  };
}

import { MAX_TITLE_LENGTH } from '../../begin';
import { applyChanges } from '../../ledger/proposed-changes';
import type { Change, Gauging } from '../../proposal';
import { locationOf } from '../../question';
import { clip } from '../../words';
import { factItem, findFact, itemFor, plainQuestion, type QuickInterview } from './facts';

/** A fact that nobody has been asked for gets an item only if its quote is found. */
function withFact(
  interview: QuickInterview,
  { id, to, value, quote }: Gauging['facts'][number],
  through: number,
): QuickInterview {
  const fact = findFact(interview, id);
  if (!fact) return interview;
  const known = itemFor(interview, id);
  const item = known ?? factItem(interview, fact, plainQuestion(fact));
  const candidate = known ? interview : { ...interview, items: [...interview.items, item] };
  const change: Change = { itemId: item.id, to, decision: value, evidence: { quote } };
  const items = applyChanges(candidate, { changes: [change], rewordings: [], raise: [] }, through);
  return known || items.at(-1)?.status === 'answered' ? { ...interview, items } : interview;
}

export function applyGauging(
  interview: QuickInterview,
  gauging: Gauging,
  through: number,
): QuickInterview {
  const { quick, context } = interview;
  if (!context || (quick.through !== null && through <= quick.through)) return interview;
  const { next, note, needsSurvey } = gauging;
  const mayMove = !quick.isModeChosen && quick.modes.some(({ id }) => id === gauging.mode);
  const cited = new Set(context.facts.map(locationOf));
  const seen = gauging.seen.filter((fact) => !cited.has(locationOf(fact)));
  return {
    ...gauging.facts.reduce((current, fact) => withFact(current, fact, through), interview),
    title: (quick.through === null && clip(gauging.title, MAX_TITLE_LENGTH)) || interview.title,
    context: { ...context, facts: [...context.facts, ...seen] },
    quick: {
      ...{ ...quick, through, next, note, needsSurvey },
      mode: mayMove ? gauging.mode : quick.mode,
      goal: gauging.goal.trim() || quick.goal,
    },
  };
}

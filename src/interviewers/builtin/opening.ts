import type { Interview } from '../../interview/interview';
import { CONCERNS } from '../../interview/ledger/items';
import type { Finding, Proposal } from '../../interview/proposal';
import { dimensionsOf } from '../../interview/clarity/scoring';
import { agendaOf, budgetOf, leastOf, type Entry } from './agenda';
import { AWKWARD, EXAMPLE, keepWorking } from './catalogue/common';
import { finding } from './catalogue/kinds/screens';
import { entitiesIn } from './entities';
import { findingFor, itemFor } from './items';
import { repliesOf, saidSoFar, statesWish } from './replies';
import { clauseSaying } from './statements';
import { capabilitiesIn, recognise, type Work } from './work';
import { earlierDecision, withCitations, workspaceFindings } from './workspace';

const MAX_COMPONENTS = 6;

const CONCRETE = /[\d"`“]/;
const AWKWARD_CASE =
  /\b(invalid|empty|missing|malformed|unknown|duplicate|expired|wrong|errors?|fails?|rejects?|rejected|exceeds?|4\d\d)\b/i;

/** A document's criteria stand in for the two probes, where one is exact and one is a failure. */
function quoteInDocument(id: string, { idea }: Work): string | undefined {
  if (id === EXAMPLE) return idea.criteria.find((line) => CONCRETE.test(line));
  if (id === AWKWARD) return idea.criteria.find((line) => AWKWARD_CASE.test(line));
  return id === CONCERNS.outOfScope ? idea.nonGoals[0] : undefined;
}

function alreadySaid(entry: Entry, work: Work, said: string, interview: Interview): Finding | null {
  const { id, said: pattern } = entry.concern;
  const quote = quoteInDocument(id, work) ?? (pattern && clauseSaying(said, pattern));
  return quote ? findingFor(entry, quote, { quote }) : earlierDecision(entry, interview.context);
}

function documentFindings({ idea, kind }: Work): Finding[] {
  if (!idea.isDocument) return [];
  const stated = [
    { title: 'Stated goal', dimension: 'goal', quote: idea.goal },
    { title: 'Stated constraints', dimension: 'constraints', quote: idea.constraints[0] },
    { title: 'Stated criteria', dimension: 'criteria', quote: idea.criteria[0] },
  ] as const;
  return stated.flatMap(({ title, dimension, quote }) =>
    quote
      ? {
          title,
          dimension,
          component: kind.name,
          concern: `idea.${dimension}`,
          decision: quote,
          evidence: { quote },
        }
      : [],
  );
}

/** The concerns that a challenge will ask. A simplifier with none of its own covers the boundary. */
function leftToChallenges(work: Work, { rules, style, answering }: Interview): string[] {
  if (!rules.enableChallengeAgents || style !== 'deep' || answering !== 'user') return [];
  return [finding.id, leastOf(work)?.concern.id ?? CONCERNS.outOfScope];
}

function isBoundary({ concern }: Entry): boolean {
  return concern.id === CONCERNS.outOfScope;
}

/** What must be asked, one for each dimension that would have nothing, then the best that fit. */
function chooseWeighty(
  open: Entry[],
  findings: Finding[],
  work: Work,
  interview: Interview,
): Set<Entry> {
  const isMust = ({ concern }: Entry): boolean =>
    concern.always === true && !(work.idea.isDocument && concern === keepWorking);
  const chosen = new Set(open.filter(isMust));
  for (const dimension of dimensionsOf(interview.context?.type ?? 'greenfield')) {
    const covered = [...findings, ...[...chosen].map(({ concern }) => concern)];
    if (covered.some((other) => other.dimension === dimension)) continue;
    const entry = open.find(({ concern }) => concern.dimension === dimension);
    if (entry) chosen.add(entry);
  }
  for (const entry of open) {
    if (chosen.size < budgetOf(work).opening && !isBoundary(entry)) chosen.add(entry);
  }
  return chosen;
}

/** More spare items than weighty ones in a dimension would hold the gate, and so be asked. */
function fitsBeside(weighty: Entry[], spare: Entry[], { concern }: Entry): boolean {
  const count = (entries: Entry[]): number =>
    entries.filter((entry) => entry.concern.dimension === concern.dimension).length;
  return count(spare) <= count(weighty);
}

/** What no simplifier will ask comes first, then the next best, which may yet be asked. */
function chooseSpare(open: Entry[], weighty: Set<Entry>): Entry[] {
  const rest = open.filter((entry) => !weighty.has(entry) && !entry.concern.userFact);
  const least = rest.filter(({ concern }) => concern.least);
  const ordered = new Set([...least, ...rest.slice(0, 1), ...rest.filter(isBoundary), ...rest]);
  return [...ordered].filter((entry, place, all) =>
    fitsBeside([...weighty], all.slice(0, place + 1), entry),
  );
}

function withImportedAnswers(work: Work, interview: Interview): Work {
  const typed = repliesOf(interview)
    .filter(statesWish)
    .map(({ text }) => text);
  const named = capabilitiesIn(typed.join('\n'), work.kind);
  return { ...work, capabilities: [...new Set([...work.capabilities, ...named])] };
}

export function openLedger(interview: Interview): Proposal {
  const work = withImportedAnswers(recognise(interview), interview);
  const said = saidSoFar(interview, work);
  const findings = [
    ...documentFindings(work),
    ...workspaceFindings(interview.context, work.kind.name),
  ];
  const challenged = leftToChallenges(work, interview);
  const open: Entry[] = [];
  for (const entry of agendaOf(work, interview.context?.type === 'brownfield')) {
    if (interview.items.some((item) => item.concern === entry.concern.id)) continue;
    const found = alreadySaid(entry, work, said, interview);
    if (found) findings.push(found);
    else if (!challenged.includes(entry.concern.id)) open.push(entry);
  }

  const weighty = chooseWeighty(open, findings, work, interview);
  const spare = chooseSpare(open, weighty).slice(0, budgetOf(work).spare);
  const items = [...open.filter((entry) => weighty.has(entry)), ...spare].map((entry) => {
    const item = itemFor(entry, work.subject, weighty.has(entry) ? 'high' : 'low');
    const topic = work.capabilities.find(({ concerns }) => concerns.includes(entry.concern));
    return withCitations(item, topic?.cue, interview.context);
  });

  const components = [...new Set([...items, ...findings].map(({ component }) => component))];
  return {
    title: work.idea.title,
    components: components.slice(0, MAX_COMPONENTS),
    items,
    findings,
    changes: [],
    rewordings: [],
    raise: [],
    scores: 'ledger',
    entities: entitiesIn(said),
  };
}

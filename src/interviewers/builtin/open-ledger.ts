import { scoredDimensions } from '../../interview/clarity/ambiguity-score';
import type { Interview } from '../../interview/interview-state';
import type { Proposal, ProposedFinding } from '../../interview/interviewer-port';
import { STANDARD_CONCERNS } from './catalogue/load-catalogue';
import { PATTERNS } from './catalogue/load-phrases';
import { classifyIdea, findCapabilities, type WorkProfile } from './classify-idea';
import { extractEntities } from './extract-entities';
import { proposeFinding, proposeItem } from './item-proposals';
import {
  type ConcernCandidate,
  questionBudget,
  rankConcerns,
  simplifierConcern,
} from './rank-concerns';
import { rateReplies, statesRequirement, userTextSoFar } from './rated-replies';
import { findClause } from './text-matching';
import { withCitations, workspaceFindings } from './workspace-findings';

const MAX_COMPONENTS = 6;
/** The contrarian's question about an interface. */
const SEARCH_CONCERN = 'ui.finding';

const CONCRETE = /[\d"`“]/;

/** A document's criteria stand in for the two example questions, where one is exact and one is a failure. */
function quoteInDocument(id: string, { idea }: WorkProfile): string | undefined {
  if (id === STANDARD_CONCERNS.example.id) return idea.criteria.find((line) => CONCRETE.test(line));
  if (id === STANDARD_CONCERNS.awkwardInput.id)
    return idea.criteria.find((line) => PATTERNS.awkwardCase.test(line));
  return id === 'out-of-scope' ? idea.nonGoals[0] : undefined;
}

/** Only the idea can settle a concern unasked. An earlier spec is shown beside the question. */
function statedInIdea(entry: ConcernCandidate, work: WorkProfile): ProposedFinding | null {
  const { id, answeredBy: pattern } = entry.concern;
  const quote = quoteInDocument(id, work) ?? (pattern && findClause(work.idea.wanted, pattern));
  return quote ? proposeFinding(entry, quote, { quote }) : null;
}

function documentFindings({ idea, kind }: WorkProfile): ProposedFinding[] {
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

/** The concerns that a challenge will ask. A simplifier with none of its own covers what is out of scope. */
function leftToChallenges(work: WorkProfile, { rules, style, answering }: Interview): string[] {
  if (!rules.enableChallengeAgents || style !== 'deep' || answering !== 'user') return [];
  return [SEARCH_CONCERN, simplifierConcern(work)?.concern.id ?? 'out-of-scope'];
}

function isOutOfScope({ concern }: ConcernCandidate): boolean {
  return concern.id === 'out-of-scope';
}

/** What must be asked, one for each dimension that would have nothing, then the best that fit. */
function chooseHighImpact(
  open: ConcernCandidate[],
  findings: ProposedFinding[],
  work: WorkProfile,
  interview: Interview,
): Set<ConcernCandidate> {
  const isMust = ({ concern }: ConcernCandidate): boolean =>
    concern.always === true && !(work.idea.isDocument && concern === STANDARD_CONCERNS.keepWorking);
  const chosen = new Set(open.filter(isMust));
  for (const dimension of scoredDimensions(interview.context?.type ?? 'greenfield')) {
    const covered = [...findings, ...[...chosen].map(({ concern }) => concern)];
    if (covered.some((other) => other.dimension === dimension)) continue;
    const entry = open.find(({ concern }) => concern.dimension === dimension);
    if (entry) chosen.add(entry);
  }
  for (const entry of open) {
    if (chosen.size < questionBudget(work).opening && !isOutOfScope(entry)) chosen.add(entry);
  }
  return chosen;
}

/** More spare items than high-impact ones in a dimension would hold the gate, and so be asked. */
function fitsBeside(
  highImpact: ConcernCandidate[],
  spare: ConcernCandidate[],
  { concern }: ConcernCandidate,
): boolean {
  const count = (entries: ConcernCandidate[]): number =>
    entries.filter((entry) => entry.concern.dimension === concern.dimension).length;
  return count(spare) <= count(highImpact);
}

/** What no simplifier will ask comes first, then the next best, which may yet be asked. */
function chooseSpare(
  open: ConcernCandidate[],
  highImpact: Set<ConcernCandidate>,
): ConcernCandidate[] {
  const rest = open.filter((entry) => !highImpact.has(entry) && !entry.concern.userFact);
  const least = rest.filter(({ concern }) => concern.simplifierAsk);
  const ordered = new Set([...least, ...rest.slice(0, 1), ...rest.filter(isOutOfScope), ...rest]);
  return [...ordered].filter((entry, place, all) =>
    fitsBeside([...highImpact], all.slice(0, place + 1), entry),
  );
}

function withImportedAnswers(work: WorkProfile, interview: Interview): WorkProfile {
  const typed = rateReplies(interview)
    .filter(statesRequirement)
    .map(({ text }) => text);
  const named = findCapabilities(typed.join('\n'), work.kind);
  return { ...work, capabilities: [...new Set([...work.capabilities, ...named])] };
}

export function openLedger(interview: Interview): Proposal {
  const work = withImportedAnswers(classifyIdea(interview), interview);
  const said = userTextSoFar(interview, work);
  const findings = [
    ...documentFindings(work),
    ...workspaceFindings(interview.context, work.kind.name),
  ];
  const challenged = leftToChallenges(work, interview);
  const open: ConcernCandidate[] = [];
  for (const entry of rankConcerns(work, interview.context?.type === 'brownfield')) {
    if (interview.items.some((item) => item.concern === entry.concern.id)) continue;
    const found = statedInIdea(entry, work);
    if (found) findings.push(found);
    else if (!challenged.includes(entry.concern.id)) open.push(entry);
  }

  const highImpact = chooseHighImpact(open, findings, work, interview);
  const spare = chooseSpare(open, highImpact).slice(0, questionBudget(work).spare);
  const items = [...open.filter((entry) => highImpact.has(entry)), ...spare].map((entry) => {
    const item = proposeItem(entry, work.subject, highImpact.has(entry) ? 'high' : 'low');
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
    entities: extractEntities(said),
  };
}

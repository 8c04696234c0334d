import type { WorkspaceContext, WorkspaceFact, FactTopic } from '../../interview/workspace-context';
import type { ProposedFinding, ItemProposal } from '../../interview/interviewer-port';
import { formatLocation, type Citation } from '../../interview/question-schema';
import { STANDARD_CONCERNS } from './catalogue/load-catalogue';
import { proposeFinding } from './item-proposals';
import type { ConcernCandidate } from './rank-concerns';
import { findClause } from './text-matching';

const TITLES: Partial<Record<FactTopic, string>> = {
  language: 'Language',
  framework: 'Framework',
  database: 'Database',
  'test-command': 'Test command',
};
const MAX_CITATIONS = 3;

function citationOf({ path, line, quote }: WorkspaceFact): Citation {
  return { path, line, quote };
}

/** The stack and the test command, which nobody need be asked for. */
export function workspaceFindings(
  context: WorkspaceContext | null,
  component: string,
): ProposedFinding[] {
  if (context?.type !== 'brownfield') return [];
  return Object.entries(TITLES).flatMap(([topic, title]) => {
    const fact = context.facts.find((candidate) => candidate.topic === topic);
    if (!fact) return [];
    const evidence = { citation: citationOf(fact) };
    return {
      title,
      component,
      concern: `workspace.${topic}`,
      dimension: 'context',
      decision: fact.text,
      evidence,
    };
  });
}

/** An earlier spec's answer to this concern. A README's words are only cited: they may be about anything. */
export function earlierDecision(
  entry: ConcernCandidate,
  context: WorkspaceContext | null,
): ProposedFinding | null {
  const { answeredBy, always } = entry.concern;
  if (!answeredBy || always) return null;
  const fact = context?.facts.find(
    ({ topic, text }) => topic === 'decision' && findClause(text, answeredBy) !== null,
  );
  return fact ? proposeFinding(entry, fact.text, { citation: citationOf(fact) }) : null;
}

/** Shows, beside a question, the code and the guidance that bear on it. */
export function withCitations(
  item: ItemProposal,
  cue: RegExp | undefined,
  context: WorkspaceContext | null,
): ItemProposal {
  const bears = (fact: WorkspaceFact): boolean =>
    item.concern === STANDARD_CONCERNS.keepWorking.id
      ? fact.topic === 'code' || fact.topic === 'test-command'
      : ['code', 'guide', 'decision'].includes(fact.topic) &&
        cue?.test(`${fact.value} ${fact.text}`) === true;
  const facts = (context?.facts ?? []).filter(bears).slice(0, MAX_CITATIONS);
  const [first] = facts;
  if (!first) return item;
  const why = `${item.question.why} Found at ${formatLocation(first)}: ${first.text}`;
  return { ...item, question: { ...item.question, why, citations: facts.map(citationOf) } };
}

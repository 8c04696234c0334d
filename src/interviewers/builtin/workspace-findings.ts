import type { ItemProposal, ProposedFinding } from '../../interview/interviewer-port';
import { type Citation, formatLocation } from '../../interview/question-schema';
import type { FactTopic, WorkspaceContext, WorkspaceFact } from '../../interview/workspace-context';
import { STANDARD_CONCERNS } from './catalogue/load-catalogue';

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

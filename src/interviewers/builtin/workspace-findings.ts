import type { Context, Fact, FactTopic } from '../../interview/context';
import type { Finding, ItemProposal } from '../../interview/proposal';
import { locationOf, type Citation } from '../../interview/question';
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

function citationOf({ path, line, quote }: Fact): Citation {
  return { path, line, quote };
}

/** The stack and the test command, which nobody need be asked for. */
export function workspaceFindings(context: Context | null, component: string): Finding[] {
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
export function earlierDecision(entry: ConcernCandidate, context: Context | null): Finding | null {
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
  context: Context | null,
): ItemProposal {
  const bears = (fact: Fact): boolean =>
    item.concern === STANDARD_CONCERNS.keepWorking.id
      ? fact.topic === 'code' || fact.topic === 'test-command'
      : ['code', 'guide', 'decision'].includes(fact.topic) &&
        cue?.test(`${fact.value} ${fact.text}`) === true;
  const facts = (context?.facts ?? []).filter(bears).slice(0, MAX_CITATIONS);
  const [first] = facts;
  if (!first) return item;
  const why = `${item.question.why} Found at ${locationOf(first)}: ${first.text}`;
  return { ...item, question: { ...item.question, why, citations: facts.map(citationOf) } };
}

import { truncate } from '../../common/text-helpers';
import type { Interview } from '../../interview/interview-state';
import type { Item } from '../../interview/ledger/ledger-items';
import { formatLocation, type Citation } from '../../interview/question-schema';
import type { WorkspaceFact } from '../../interview/workspace-context';
import { bulletList, codeSpan, escapeInline } from '../markdown-builder';

function entry(text: string, citation: Citation): string {
  return `${escapeInline(text)} (${codeSpan(formatLocation(citation))}: ${codeSpan(truncate(citation.quote, 100))})`;
}

function citedBy({ question, resolution, status }: Item): Citation[] {
  if (status === 'withdrawn') return [];
  const source = resolution?.source;
  return source?.from === 'workspace' ? [...question.citations, source] : question.citations;
}

/** Each place that a question or a look-up cites and no fact has, once. */
function ledgerEntries({ items }: Interview, facts: readonly WorkspaceFact[]): string[] {
  const listed = new Set(facts.map(formatLocation));
  return items.flatMap((item) =>
    citedBy(item).flatMap((citation) => {
      if (listed.has(formatLocation(citation))) return [];
      listed.add(formatLocation(citation));
      return entry(`Cited for ${item.id}, ${item.title}`, citation);
    }),
  );
}

/** That a name matches the idea tells a builder only which file to open. */
function isNameMatch({ topic, value }: WorkspaceFact): boolean {
  return topic === 'code' && value !== '';
}

export function renderTechnicalContext(interview: Interview): string {
  const { facts = [], notes = [] } = interview.context ?? {};
  const stated = facts.filter((fact) => !isNameMatch(fact));
  const files = [...new Set(facts.filter(isNameMatch).map(({ path }) => codeSpan(path)))];
  return bulletList([
    ...stated.map((fact) => entry(fact.text, fact)),
    ...ledgerEntries(interview, stated),
    ...(files.length > 0
      ? [`Related files, by a search for the idea’s words: ${files.join(', ')}`]
      : []),
    ...notes.map(escapeInline),
  ]);
}

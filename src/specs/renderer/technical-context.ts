import type { Interview } from '../../interview/interview-state';
import type { Item } from '../../interview/ledger/ledger-items';
import { formatLocation, type Citation } from '../../interview/question-schema';
import { truncate } from '../../common/text-helpers';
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
function ledgerEntries({ context, items }: Interview): string[] {
  const listed = new Set(context?.facts.map(formatLocation));
  return items.flatMap((item) =>
    citedBy(item).flatMap((citation) => {
      if (listed.has(formatLocation(citation))) return [];
      listed.add(formatLocation(citation));
      return entry(`Cited for ${item.id}, ${item.title}`, citation);
    }),
  );
}

export function renderTechnicalContext(interview: Interview): string {
  const { facts = [], notes = [] } = interview.context ?? {};
  return bulletList([
    ...facts.map((fact) => entry(fact.text, fact)),
    ...ledgerEntries(interview),
    ...notes.map(escapeInline),
  ]);
}

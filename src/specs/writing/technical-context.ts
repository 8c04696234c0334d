import type { Interview } from '../../interview/interview';
import type { Item } from '../../interview/ledger/items';
import { locationOf, type Citation } from '../../interview/question';
import { clip } from '../../interview/words';
import { bullets, code, inline } from '../markdown';

function entry(text: string, citation: Citation): string {
  return `${inline(text)} (${code(locationOf(citation))}: ${code(clip(citation.quote, 100))})`;
}

function citedBy({ question, resolution, status }: Item): Citation[] {
  if (status === 'withdrawn') return [];
  const source = resolution?.source;
  return source?.from === 'workspace' ? [...question.citations, source] : question.citations;
}

/** Each place that a question or a look-up cites and no fact has, once. */
function ledgerEntries({ context, items }: Interview): string[] {
  const listed = new Set(context?.facts.map(locationOf));
  return items.flatMap((item) =>
    citedBy(item).flatMap((citation) => {
      if (listed.has(locationOf(citation))) return [];
      listed.add(locationOf(citation));
      return entry(`Cited for ${item.id}, ${item.title}`, citation);
    }),
  );
}

export function technicalContext(interview: Interview): string {
  const { facts = [], notes = [] } = interview.context ?? {};
  return bullets([
    ...facts.map((fact) => entry(fact.text, fact)),
    ...ledgerEntries(interview),
    ...notes.map(inline),
  ]);
}

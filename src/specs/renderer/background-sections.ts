import { validExchanges } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { findEvidence } from '../../interview/ledger/find-evidence';
import { findItem } from '../../interview/ledger/ledger-items';
import { bulletList, escapeInline } from '../markdown-builder';

const LINK = /\bhttps?:\/\/[^\s<>"`]*[^\s<>"`.,;:!?)\]'’”]/g;
/** Addresses of this kind are examples in a requirement, and nothing to read. */
const EXAMPLE_HOST = /^https?:\/\/(?:localhost|127\.0\.0\.1)\b/;

/** Why the work is wanted. It is a quote, so wording that the user never used is left out. */
export function renderProblem(interview: Interview): string {
  const quote = interview.draft?.problem?.trim() ?? '';
  const source =
    quote === '' ? undefined : findEvidence(interview, { quote }, interview.rounds.length)?.source;
  const isInSource = interview.source !== null && source?.from === 'idea';
  return source && !isInSource ? escapeInline(quote) : '';
}

/** The links in the idea and the answers. None of them is opened. */
export function renderReferences(interview: Interview): string {
  const answers = validExchanges(interview).filter(
    ({ answer }) => findItem(interview.items, answer.itemId)?.role !== 'in-file',
  );
  const said = [
    interview.source ? '' : interview.idea,
    ...answers.map(({ answer }) => answer.text),
  ].join('\n');
  const links = [...new Set(said.match(LINK))].filter((link) => !EXAMPLE_HOST.test(link));
  return bulletList(links.map((link) => `<${link}> (not opened)`));
}

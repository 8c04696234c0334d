import { truncate } from '../../common/text-helpers';
import { findLinks } from '../../interview/attachments';
import { validExchanges } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { findEvidence } from '../../interview/ledger/find-evidence';
import { findItem } from '../../interview/ledger/ledger-items';
import { isSuperseding } from '../../interview/ledger/premise-questions';
import { bulletList, codeSpan, escapeInline } from '../markdown-builder';

/** Why the work is wanted. It is a quote, so wording that the user never used is left out. */
export function renderProblem(interview: Interview): string {
  const quote = interview.draft?.problem?.trim() ?? '';
  const source =
    quote === '' ? undefined : findEvidence(interview, { quote }, interview.rounds.length)?.source;
  const isInSource = interview.source !== null && source?.from === 'idea';
  return source && !isInSource ? escapeInline(quote) : '';
}

/** The attachments, and the links in the idea and the answers. No link is opened. */
export function renderReferences(interview: Interview): string {
  const answers = validExchanges(interview).filter(
    ({ answer }) => findItem(interview.items, answer.itemId)?.role !== 'in-file',
  );
  const said = [
    interview.source ? '' : interview.idea,
    ...answers.map(({ answer }) => answer.text),
  ].join('\n');
  return bulletList([
    ...interview.attachments.map(({ name }) => `${codeSpan(name)} (attached to the idea)`),
    ...findLinks(said).map((link) => `<${link}> (not opened)`),
  ]);
}

/** The earlier decisions that the user chose to replace. The decision index reads these lines. */
export function renderSupersedes({ items }: Interview): string {
  const lines = items.filter(isSuperseding).map(({ id, conflictsWith, resolution }) => {
    const earlier = escapeInline(truncate(conflictsWith?.text ?? '', 300));
    return `${codeSpan(conflictsWith?.spec ?? '')}: “${earlier}” → ${escapeInline(resolution?.text ?? '')} _(${id})_`;
  });
  return bulletList(lines);
}

import { normaliseText } from '../../common/text-helpers';
import { parseEntries } from '../parser/parse-entries';
import type { SpecDocument } from '../parser/spec-document';
import { isStruckOut } from '../parser/spec-entry';
import { headingName } from '../spec-layouts';
import { NON_GOAL_LABEL } from './decided-lines';
import { isLabelledAsDefault } from './default-labels';

/** A spec's word that a decision of another spec no longer holds. */
export interface Supersession {
  spec: string;
  /** The decision's text, or its start and "…". */
  quote: string;
}

/** "`.omc/specs/x.md`: “the earlier text” → what was decided instead (D3)" */
const BULLET = /^`([^`]+)`: ["“](.+)/;
const QUOTE_END = /["”](?= →|$)/g;

/** The quoted text may itself hold a closing quote and an arrow, so each possible end gives one. */
function parseBullet(text: string): Supersession[] {
  const [, spec = '', rest = ''] = BULLET.exec(text) ?? [];
  return [...rest.matchAll(QUOTE_END)]
    .filter(({ index }) => !isLabelledAsDefault(rest.slice(index)))
    .map(({ index }) => ({ spec, quote: rest.slice(0, index) }));
}

/** What stands under "Supersedes". A default cannot undo what a person decided. */
export function findSupersessions({ text, parts }: SpecDocument): Supersession[] {
  return parts
    .filter(({ title, role }) => headingName(title) === 'supersedes' && role !== 'transcript')
    .flatMap(({ blocks }) => parseEntries(text, blocks))
    .filter((entry) => !isStruckOut(entry))
    .flatMap(({ head }) => parseBullet(head.text));
}

/** A cut can fall inside a code span, and a person may quote a non-goal as its spec words it. */
function comparable(text: string): string {
  const own = text.startsWith(NON_GOAL_LABEL) ? text.slice(NON_GOAL_LABEL.length) : text;
  return normaliseText(own.replaceAll('`', '').replace(/[.…]$/, ''));
}

export function isQuoteOf(quote: string, text: string): boolean {
  const [quoted, whole] = [comparable(quote), comparable(text)];
  return quote.endsWith('…') ? quoted !== '' && whole.startsWith(quoted) : whole === quoted;
}

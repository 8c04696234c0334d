import { oneLine } from '../common/text-helpers';
import { shortHash } from '../storage/slugify';
import type { Spec, SpecLine } from './spec-types';

function wording(text: string): string {
  return oneLine(text.normalize('NFC').replaceAll('`', ''));
}

function requirementsDigest({ goal, constraints, nonGoals, criteria }: Spec): string {
  const tagged = ({ tag, text }: SpecLine): string => (tag === '' ? text : `${tag}: ${text}`);
  const lists = [
    constraints.map(tagged),
    nonGoals.map(tagged),
    criteria.map((line) => `${line.id} ${tagged(line)}`),
  ];
  return shortHash(JSON.stringify([wording(goal), lists.map((list) => list.map(wording).sort())]));
}

/** Only the words count, so that a formatter changes nothing. */
function carriedDigest({ carried }: Spec): string {
  const words = carried.map(({ title, markdown }) =>
    `${title} ${markdown}`.normalize('NFC').replace(/\[[xX]\]|[\s*_\\|`-]+/g, ''),
  );
  return shortHash(words.sort().join());
}

/** Changes with what is to be built. Criteria count with their ids, which plans refer to. */
export function specDigest(spec: Spec): string {
  return `${requirementsDigest(spec)}-${carriedDigest(spec)}`;
}

/** Release 0.1.0 saved only the first half, which leaves out the author's own sections. */
export function matchesDigest(spec: Spec, saved: string | undefined): boolean {
  return saved === specDigest(spec) || saved === requirementsDigest(spec);
}

export function hasSameRequirements(a: Spec, b: Spec): boolean {
  return requirementsDigest(a) === requirementsDigest(b);
}

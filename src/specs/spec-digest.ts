import { oneLine } from '../common/text-helpers';
import { shortHash } from '../storage/slugify';
import type { Spec } from './spec-types';

function wording(text: string): string {
  return oneLine(text.normalize('NFC').replaceAll('`', ''));
}

/** Changes with what is to be built. Criteria count with their ids, which plans refer to. */
export function specDigest({ goal, constraints, nonGoals, criteria }: Spec): string {
  const lists = [
    constraints.map(({ text }) => text),
    nonGoals.map(({ text }) => text),
    criteria.map(({ id, text }) => `${id} ${text}`),
  ];
  return shortHash(JSON.stringify([wording(goal), lists.map((list) => list.map(wording).sort())]));
}

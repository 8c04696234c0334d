import type { WorkspaceContext } from '../../interview/workspace-context';
import type { CatalogueTopic, WorkKind } from './catalogue/catalogue-schema';
import { kindById, PRODUCT_KINDS, REPAIR_KINDS } from './catalogue/load-catalogue';
import { KIND_HINTS, PATTERNS } from './catalogue/load-phrases';
import { firstMention, mentions } from './text-matching';

const webUi = kindById('web');
const site = kindById('site');
const calculator = kindById('calculator');
const general = kindById('general');

export function inOrderOfMention<T extends CatalogueTopic>(
  topics: readonly T[],
  text: string,
): T[] {
  return topics
    .map((topic) => ({ topic, at: firstMention(text, topic.cue) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ topic }) => topic);
}

export function detectRepairKind(
  goal: string,
  text: string,
  context: WorkspaceContext | null,
): WorkKind | undefined {
  const named = REPAIR_KINDS.find(({ cue }) => cue.test(goal));
  if (named || context?.type !== 'brownfield') return named;
  if (PATTERNS.wish.test(goal)) return undefined;
  const isComplaint =
    PATTERNS.symptom.test(goal) || (PATTERNS.remark.test(goal) && !PATTERNS.wish.test(text));
  return isComplaint || PATTERNS.askForFix.test(text) ? kindById('bug') : undefined;
}

function namedKind(text: string): WorkKind | undefined {
  const named = inOrderOfMention(PRODUCT_KINDS, text);
  const [first, second] = named;
  if (!first) return mentions(text, PATTERNS.impliesScreens) ? webUi : undefined;
  // "A script that loads CSVs nightly" is a data job, whatever starts it.
  if (first.id === 'cli' && second?.id === 'data' && /\bscript\b/i.test(text)) return second;
  const isCalculator = named.includes(calculator) && named.every(({ screens }) => screens);
  if (isCalculator) return calculator;
  return first === calculator ? named.find(({ screens }) => !screens) : first;
}

export function detectProductKind(text: string): WorkKind {
  const named = namedKind(text);
  if (named === site || named === webUi) {
    if (mentions(text, /\blanding page\b/i)) return site;
    return named === site && !mentions(text, PATTERNS.interactiveSite) ? site : webUi;
  }
  if (named) return named;
  const hint = KIND_HINTS.find(({ cue }) => mentions(text, cue));
  return hint ? kindById(hint.kind) : general;
}

/** The workspace's libraries do not decide: a project has many parts. The general kind asks. */
export function detectChangeKind(text: string): WorkKind {
  const named = namedKind(text) ?? general;
  return named === site || named === calculator ? webUi : named;
}

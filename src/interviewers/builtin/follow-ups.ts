import type { Asked, Interview } from '../../interview/interview';
import { isForUser, isWeighty, type Item } from '../../interview/ledger/items';
import type { Finding, ItemProposal } from '../../interview/proposal';
import { budgetOf, entriesOf, probesOf, withoutRepeats, type Entry } from './agenda';
import { AWKWARD, EXAMPLE, keepWorking, realExample } from './catalogue/common';
import type { Topic } from './catalogue/concern';
import { findConcern, findTopic, KINDS } from './catalogue/topics';
import { findingFor, itemFor } from './items';
import { isDiscredited, isExample, statesWish, type Reply } from './replies';
import { clauseSaying } from './statements';
import { capabilitiesIn, isDestructive, type Work } from './work';

/** The rules hold back whatever an assessment adds beyond this. */
const MAX_NEW = 3;
const USUAL_CHALLENGES = 2;

const ALIKE: Record<string, RegExp> = {
  [EXAMPLE]: /\b(example|real input|exact (result|output|response))\b/i,
  [AWKWARD]: /\b(awkward|edge[- ]cases?|invalid|malformed|failure)\b/i,
};

/** The probes that a ledger opened by a model has nothing like. */
function missingProbes(work: Work, { items, assessments }: Interview): Entry[] {
  if (assessments[0]?.by.kind === 'builtin') return [];
  const exists = (id: string): boolean =>
    items.some((item) => ALIKE[id]?.test(`${item.concern} ${item.title} ${item.question.text}`));
  return probesOf(work).filter(({ concern }) => !exists(concern.id));
}

function topicsRaisedBy(reply: Reply, work: Work): Topic[] {
  const { item, options, text } = reply;
  const concern = findConcern(item?.concern ?? '');
  const picked = (concern?.choices ?? [])
    .filter(({ label }) => options.includes(label))
    .flatMap(({ raises }) => findTopic(raises ?? '') ?? []);
  // An example, an edge case or a description mentions things in passing, without asking for them.
  const inPassing =
    isExample(item) ||
    item?.concern === AWKWARD ||
    item?.challenge === 'contrarian' ||
    concern === keepWorking ||
    concern?.describes;
  const typed = statesWish(reply) && !inPassing ? capabilitiesIn(text, work.kind) : [];
  const isKnown = (topic: Topic): boolean =>
    work.capabilities.includes(topic) || topic.concerns.some(({ id }) => id === item?.concern);
  const mayDestroy = item?.dimension === 'goal';
  return [...typed.filter((topic) => mayDestroy || !isDestructive(topic)), ...picked].filter(
    (topic) => !isKnown(topic),
  );
}

function openersOf(topic: Topic, work: Work): Entry[] {
  const kind = KINDS.find((candidate) => candidate === topic);
  const entries = entriesOf(topic, kind ? { ...work, kind } : work);
  return entries.filter(({ concern }, place) => concern.always || place < (kind ? MAX_NEW : 1));
}

function askedIn(interview: Interview): Asked[] {
  return interview.rounds.flatMap(({ exchanges }) => exchanges.map(({ asked }) => asked));
}

function unasked(interview: Interview): Item[] {
  const asked = askedIn(interview);
  return interview.items.filter(
    (item) =>
      isForUser(item) && item.status === 'open' && !asked.some(({ itemId }) => itemId === item.id),
  );
}

/** How many more questions fit, counting those asked, those to come and the challenges. */
function roomLeft(interview: Interview, work: Work): number {
  const asked = askedIn(interview);
  const toCome = unasked(interview).filter(isWeighty);
  const written = interview.items.filter(({ challenge }) => challenge).length;
  const challenges = interview.rules.enableChallengeAgents
    ? Math.max(USUAL_CHALLENGES, written)
    : 0;
  const challengesToCome = challenges - asked.filter(({ challenge }) => challenge).length;
  return budgetOf(work).total - asked.length - toCome.length - challengesToCome;
}

/** The items that new answers raise, and those that the same answers settle at once. */
export function followUps(
  interview: Interview,
  work: Work,
  replies: { all: Reply[]; fresh: Reply[] },
  said: string,
): { items: ItemProposal[]; findings: Finding[] } {
  const tainted = replies.all.some(isDiscredited);
  const entries = withoutRepeats([
    ...(tainted ? [{ concern: realExample, component: work.kind.name }] : []),
    ...missingProbes(work, interview),
    ...replies.fresh
      .flatMap((reply) => topicsRaisedBy(reply, work))
      .flatMap((topic) => openersOf(topic, work)),
  ]).filter(({ concern }) => !interview.items.some((item) => item.concern === concern.id));

  const items: ItemProposal[] = [];
  const findings: Finding[] = [];
  const room = roomLeft(interview, work);
  for (const entry of entries) {
    const { said: pattern, always, userFact } = entry.concern;
    const quote = pattern && clauseSaying(said, pattern);
    const fits = always === true || items.length < room;
    if (quote) findings.push(findingFor(entry, quote, { quote }));
    else if (fits || !userFact) items.push(itemFor(entry, work.subject, fits ? 'high' : 'low'));
  }
  return { items: items.slice(0, MAX_NEW), findings };
}

/** Once the planned questions are asked, the room that no follow-up took goes to a spare item. */
export function spareToRaise(interview: Interview, work: Work): string[] {
  const waiting = unasked(interview).filter(({ challenge }) => challenge === null);
  if (waiting.some(isWeighty) || roomLeft(interview, work) <= 0) return [];
  const next = waiting.find(({ concern, held }) => !held && findConcern(concern) !== undefined);
  return next ? [next.id] : [];
}

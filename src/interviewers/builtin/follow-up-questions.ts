import type { AskedQuestion, Interview } from '../../interview/interview-state';
import type { ItemProposal } from '../../interview/interviewer-port';
import { isForUser, isImportant, type Item } from '../../interview/ledger/ledger-items';
import type { CatalogueTopic } from './catalogue/catalogue-schema';
import { findConcern, findTopic, STANDARD_CONCERNS, WORK_KINDS } from './catalogue/load-catalogue';
import { PATTERNS } from './catalogue/load-phrases';
import { findCapabilities, isDestructive, type WorkProfile } from './classify-idea';
import { proposeItem } from './item-proposals';
import {
  applicableConcerns,
  type ConcernCandidate,
  exampleConcerns,
  questionBudget,
  uniqueConcerns,
} from './rank-concerns';
import { isExample, isRepeatedExample, type RatedReply, statesRequirement } from './rated-replies';

/** The rules hold back whatever an assessment adds beyond this. */
const MAX_NEW = 3;
const USUAL_CHALLENGES = 2;

/** The example questions that a ledger opened by a model has nothing like. */
function missingExamples(work: WorkProfile, { items, assessments }: Interview): ConcernCandidate[] {
  if (assessments[0]?.by.kind === 'builtin') return [];
  const texts = items.map((item) => `${item.concern} ${item.title} ${item.question.text}`);
  return exampleConcerns(work).filter(({ concern }) => {
    const alike =
      concern.id === STANDARD_CONCERNS.example.id
        ? PATTERNS.likeExample
        : PATTERNS.likeAwkwardInput;
    return !texts.some((text) => alike.test(text));
  });
}

function topicsRaisedBy(reply: RatedReply, work: WorkProfile): CatalogueTopic[] {
  const { item, options, text } = reply;
  const concern = findConcern(item?.concern ?? '');
  const picked = (concern?.choices ?? [])
    .filter(({ label }) => options.includes(label))
    .flatMap(({ raises }) => findTopic(raises ?? '') ?? []);
  // An example, an edge case or a description mentions things in passing, without asking for them.
  const inPassing =
    isExample(item) ||
    item?.concern === STANDARD_CONCERNS.awkwardInput.id ||
    item?.challenge === 'contrarian' ||
    concern === STANDARD_CONCERNS.keepWorking ||
    concern?.describesContent;
  const typed = statesRequirement(reply) && !inPassing ? findCapabilities(text, work.kind) : [];
  const isKnown = (topic: CatalogueTopic): boolean =>
    work.capabilities.some(({ id }) => id === topic.id) ||
    topic.concerns.some(({ id }) => id === item?.concern);
  const mayDestroy = item?.dimension === 'goal';
  return [...typed.filter((topic) => mayDestroy || !isDestructive(topic)), ...picked].filter(
    (topic) => !isKnown(topic),
  );
}

function firstConcerns(topic: CatalogueTopic, work: WorkProfile): ConcernCandidate[] {
  const kind = WORK_KINDS.find((candidate) => candidate === topic);
  const entries = applicableConcerns(topic, kind ? { ...work, kind } : work);
  return entries.filter(({ concern }, place) => concern.always || place < (kind ? MAX_NEW : 1));
}

function askedIn(interview: Interview): AskedQuestion[] {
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
function roomLeft(interview: Interview, work: WorkProfile): number {
  const asked = askedIn(interview);
  const toCome = unasked(interview).filter(isImportant);
  const written = interview.items.filter(({ challenge }) => challenge).length;
  const challenges = interview.rules.enableChallengeAgents
    ? Math.max(USUAL_CHALLENGES, written)
    : 0;
  const challengesToCome = challenges - asked.filter(({ challenge }) => challenge).length;
  return questionBudget(work).total - asked.length - toCome.length - challengesToCome;
}

/** The questions that new answers raise. */
export function proposeFollowUps(
  interview: Interview,
  work: WorkProfile,
  replies: { all: RatedReply[]; fresh: RatedReply[] },
): ItemProposal[] {
  const needsNewExample = replies.all.some(isRepeatedExample);
  const entries = uniqueConcerns([
    ...(needsNewExample
      ? [{ concern: STANDARD_CONCERNS.exampleAgain, component: work.kind.name }]
      : []),
    ...missingExamples(work, interview),
    ...replies.fresh
      .flatMap((reply) => topicsRaisedBy(reply, work))
      .flatMap((topic) => firstConcerns(topic, work)),
  ]).filter(({ concern }) => !interview.items.some((item) => item.concern === concern.id));

  const room = roomLeft(interview, work);
  // One that is not asked is left out, or its default would enter the spec on the strength of a word.
  return entries
    .filter(({ concern }, place) => concern.always === true || place < room)
    .slice(0, MAX_NEW)
    .map((entry) => proposeItem(entry, work.subject, 'high'));
}

/** Once the planned questions are asked, the room that no follow-up took goes to a spare item. */
export function spareToRaise(interview: Interview, work: WorkProfile): string[] {
  const waiting = unasked(interview).filter(({ challenge }) => challenge === null);
  if (waiting.some(isImportant) || roomLeft(interview, work) <= 0) return [];
  const next = waiting.find(({ concern, held }) => !held && findConcern(concern) !== undefined);
  return next ? [next.id] : [];
}

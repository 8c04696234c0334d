import { isStalled } from '../../interview/styles/challenge-schedule';
import { isForUser, isSettled, type Item } from '../../interview/ledger/ledger-items';
import type { AssessmentCall, ProposedChange, Proposal } from '../../interview/interviewer-port';
import type { Question } from '../../interview/question-schema';
import { truncate } from '../../common/text-helpers';
import { CAPABILITIES, findConcern } from './catalogue/load-catalogue';
import { proposeChallenge } from './challenge-questions';
import { classifyIdea } from './classify-idea';
import { extractEntities } from './extract-entities';
import { proposeFollowUps, spareToRaise } from './follow-up-questions';
import {
  isExample,
  postponedFeatures,
  rateReplies,
  statesRequirement,
  userTextSoFar,
  type RatedReply,
} from './rated-replies';
import { findClause } from './text-matching';

function changeFrom(
  { text, options, namesOptions, quality }: RatedReply,
  item: Item,
): ProposedChange[] {
  if (quality === 'junk' || quality === 'repeated') return [];
  const to = quality === 'vague' ? 'partly-answered' : 'answered';
  const decision = namesOptions ? options.join('; ') : text.trim();
  return [{ itemId: item.id, to, decision, evidence: { quote: text } }];
}

function specificWanted(text: string, item: Item): string {
  if (isExample(item))
    return 'Give both halves, with real values: this goes in, exactly this comes out.';
  if (/fast|quick|perform|빠르/i.test(text)) return 'Give a number, such as a time in seconds.';
  if (/\b(lots?|many|few|big|small|scalable)\b/i.test(text)) return 'Give a rough number.';
  return item.question.options.length > 0
    ? 'Pick the closest option, or name something that could be checked.'
    : 'Name something that could be checked.';
}

function rewording({ text, quality, question }: RatedReply, item: Item): Question {
  const lead =
    quality === 'vague'
      ? `“${truncate(text, 40)}” could be read several ways.`
      : quality === 'repeated'
        ? 'That text also answered another question.'
        : 'That did not settle it.';
  const wanted = quality === 'vague' ? ` ${specificWanted(text, item)}` : '';
  return { ...item.question, text: `${lead} ${question.text}${wanted}` };
}

/** Open items that an answer to another question settles along the way. */
function settledInPassing(items: Item[], fresh: RatedReply[]): ProposedChange[] {
  const said = fresh
    .filter(statesRequirement)
    .map(({ text }) => text)
    .join('\n');
  return items.flatMap((item) => {
    const pattern = findConcern(item.concern)?.answeredBy;
    const wasAsked = fresh.some((reply) => reply.item === item);
    const quote = pattern && item.status === 'open' && !wasAsked ? findClause(said, pattern) : null;
    return quote ? { itemId: item.id, to: 'answered', decision: quote, evidence: { quote } } : [];
  });
}

/** Withdraws the items about a feature that can wait. */
function postponements(items: Item[], fresh: RatedReply[]): ProposedChange[] {
  return postponedFeatures(fresh).flatMap((feature) =>
    items
      .filter(
        ({ component, concern }) =>
          component === feature &&
          CAPABILITIES.some((topic) => topic.concerns.some(({ id }) => id === concern)),
      )
      .map(({ id }): ProposedChange => ({
        itemId: id,
        to: 'withdrawn',
        decision: `${feature} can wait.`,
        evidence: { quote: feature },
      })),
  );
}

export function assessAnswers({ interview, scoredThrough, challenge }: AssessmentCall): Proposal {
  const work = classifyIdea(interview);
  const all = rateReplies(interview);
  const fresh = all.filter(({ round }) => round > scoredThrough);
  const said = userTextSoFar(interview, work);
  const entities = extractEntities(said);

  const changes = [
    ...settledInPassing(interview.items.filter(isForUser), fresh),
    ...postponements(interview.items, fresh),
  ];
  const rewordings: Proposal['rewordings'] = [];
  for (const item of interview.items) {
    const reply = fresh.findLast((candidate) => candidate.item === item);
    if (!reply || isSettled(item) || item.status === 'deferred') continue;
    changes.push(...changeFrom(reply, item));
    if (reply.quality === 'real') continue;
    rewordings.push({ itemId: item.id, question: rewording(reply, item) });
  }

  const { items, findings } = proposeFollowUps(interview, work, { all, fresh }, said);
  const raise = items.length === 0 ? spareToRaise(interview, work) : [];
  // The ontologist finds least, so it is declined unless work on something new is stuck.
  const isStuck = !work.kind.repairs && isStalled(interview);
  if (challenge && (challenge !== 'ontologist' || isStuck)) {
    items.push(proposeChallenge(challenge, work, interview, entities));
  }
  return { items, findings, changes, rewordings, raise, scores: 'ledger', entities };
}

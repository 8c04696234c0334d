import { truncate } from '../../common/text-helpers';
import type { AssessmentCall, Proposal, ProposedChange } from '../../interview/interviewer-port';
import { isSettled, type Item } from '../../interview/ledger/ledger-items';
import type { Question } from '../../interview/question-schema';
import { CANNOT_ANSWER, isYesOrNo } from './answer-quality';
import { CAPABILITIES } from './catalogue/load-catalogue';
import { proposeChallenge } from './challenge-questions';
import { classifyIdea } from './classify-idea';
import { extractEntities } from './extract-entities';
import { proposeFollowUps, spareToRaise } from './follow-up-questions';
import { findOutdatedAnswers } from './outdated-answers';
import {
  isExample,
  postponedFeatures,
  type RatedReply,
  rateReplies,
  userTextSoFar,
} from './rated-replies';

const OUTCOMES: Partial<Record<RatedReply['quality'], ProposedChange['to']>> = {
  real: 'answered',
  vague: 'partly-answered',
  unsure: 'deferred',
};

function changeFrom({ text, quality }: RatedReply, item: Item): ProposedChange[] {
  const to = OUTCOMES[quality];
  if (!to) return [];
  return [{ itemId: item.id, to, decision: text.trim(), evidence: { quote: text } }];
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
  const leads: Partial<Record<RatedReply['quality'], string>> = {
    vague: `“${truncate(text, 40)}” could be read several ways.`,
    repeated: 'That text also answered another question.',
    question: CANNOT_ANSWER,
  };
  const lead =
    leads[quality] ??
    (isYesOrNo(text) ? `“${text.trim()}” does not say which.` : 'That did not settle it.');
  const wanted = quality === 'vague' ? ` ${specificWanted(text, item)}` : '';
  return { ...item.question, text: `${lead} ${question.text}${wanted}` };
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

  const outdated = findOutdatedAnswers(interview, scoredThrough);
  const changes = [
    ...postponements(interview.items, fresh),
    ...outdated.map(({ change }) => change),
  ];
  const rewordings: Proposal['rewordings'] = [];
  for (const item of interview.items) {
    const reply = fresh.findLast((candidate) => candidate.item === item);
    if (!reply || isSettled(item) || item.status === 'deferred') continue;
    changes.push(...changeFrom(reply, item));
    if (reply.quality === 'real' || reply.quality === 'unsure') continue;
    rewordings.push({ itemId: item.id, question: rewording(reply, item) });
  }

  const items = [
    ...outdated.map(({ item }) => item),
    ...proposeFollowUps(interview, work, { all, fresh }),
  ];
  const raise = items.length === 0 ? spareToRaise(interview, work) : [];
  if (challenge) items.push(proposeChallenge(challenge, work, interview, entities));
  return { items, findings: [], changes, rewordings, raise, scores: 'ledger', entities };
}

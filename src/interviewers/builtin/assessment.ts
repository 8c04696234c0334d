import { isStalled } from '../../interview/styles/challenges';
import { isForUser, isSettled, type Item } from '../../interview/ledger/items';
import type { AssessmentCall, Change, Proposal } from '../../interview/proposal';
import type { Question } from '../../interview/question';
import { clip } from '../../interview/words';
import { CAPABILITIES, findConcern } from './catalogue/topics';
import { challengeFor } from './challenges';
import { entitiesIn } from './entities';
import { followUps, spareToRaise } from './follow-ups';
import { isExample, postponed, repliesOf, saidSoFar, statesWish, type Reply } from './replies';
import { clauseSaying } from './statements';
import { recognise } from './work';

function changeFrom({ text, options, namesOptions, verdict }: Reply, item: Item): Change[] {
  if (verdict === 'junk' || verdict === 'repeated') return [];
  const to = verdict === 'vague' ? 'partly-answered' : 'answered';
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

function rewording({ text, verdict, question }: Reply, item: Item): Question {
  const lead =
    verdict === 'vague'
      ? `“${clip(text, 40)}” could be read several ways.`
      : verdict === 'repeated'
        ? 'That text also answered another question.'
        : 'That did not settle it.';
  const wanted = verdict === 'vague' ? ` ${specificWanted(text, item)}` : '';
  return { ...item.question, text: `${lead} ${question.text}${wanted}` };
}

/** Open items that an answer to another question settles along the way. */
function settledInPassing(items: Item[], fresh: Reply[]): Change[] {
  const said = fresh
    .filter(statesWish)
    .map(({ text }) => text)
    .join('\n');
  return items.flatMap((item) => {
    const pattern = findConcern(item.concern)?.said;
    const wasAsked = fresh.some((reply) => reply.item === item);
    const quote =
      pattern && item.status === 'open' && !wasAsked ? clauseSaying(said, pattern) : null;
    return quote ? { itemId: item.id, to: 'answered', decision: quote, evidence: { quote } } : [];
  });
}

/** Withdraws the items about a feature that can wait. */
function postponements(items: Item[], fresh: Reply[]): Change[] {
  return postponed(fresh).flatMap((feature) =>
    items
      .filter(
        ({ component, concern }) =>
          component === feature &&
          CAPABILITIES.some((topic) => topic.concerns.some(({ id }) => id === concern)),
      )
      .map(({ id }): Change => ({
        itemId: id,
        to: 'withdrawn',
        decision: `${feature} can wait.`,
        evidence: { quote: feature },
      })),
  );
}

export function assessAnswers({ interview, scoredThrough, challenge }: AssessmentCall): Proposal {
  const work = recognise(interview);
  const all = repliesOf(interview);
  const fresh = all.filter(({ round }) => round > scoredThrough);
  const said = saidSoFar(interview, work);
  const entities = entitiesIn(said);

  const changes = [
    ...settledInPassing(interview.items.filter(isForUser), fresh),
    ...postponements(interview.items, fresh),
  ];
  const rewordings: Proposal['rewordings'] = [];
  for (const item of interview.items) {
    const reply = fresh.findLast((candidate) => candidate.item === item);
    if (!reply || isSettled(item) || item.status === 'deferred') continue;
    changes.push(...changeFrom(reply, item));
    if (reply.verdict === 'real') continue;
    rewordings.push({ itemId: item.id, question: rewording(reply, item) });
  }

  const { items, findings } = followUps(interview, work, { all, fresh }, said);
  const raise = items.length === 0 ? spareToRaise(interview, work) : [];
  // The ontologist finds least, so it is declined unless work on something new is stuck.
  const isStuck = !work.kind.repairs && isStalled(interview);
  if (challenge && (challenge !== 'ontologist' || isStuck)) {
    items.push(challengeFor(challenge, work, interview, entities));
  }
  return { items, findings, changes, rewordings, raise, scores: 'ledger', entities };
}

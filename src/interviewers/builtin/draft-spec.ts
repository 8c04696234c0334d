import { containsQuote, isSameText, oneLine } from '../../common/text-helpers';
import type { Interview } from '../../interview/interview-state';
import { besideQuestion } from '../../interview/ledger/beside-question';
import { isChecklist, isSettled, type Item } from '../../interview/ledger/ledger-items';
import type { DraftLine, SpecDraft } from '../../interview/review/spec-draft';
import { isYesOrNo } from './answer-quality';
import type { ChoiceSection } from './catalogue/catalogue-schema';
import { findConcern, isCriterionOption, isRetiredConcern } from './catalogue/load-catalogue';
import { FEATURE_LIST_CONCERNS } from './challenge-questions';
import { NON_GOAL_PREFIX } from './item-proposals';
import { changesToIdea } from './outdated-answers';
import { parseIdea } from './parse-idea';
import {
  isExample,
  isRepeatedExample,
  postponedFeatures,
  type RatedReply,
  rateReplies,
} from './rated-replies';
import { capitalised } from './text-matching';

type Line = DraftLine & { section: ChoiceSection };

function usualSection(item: Item): ChoiceSection {
  if (item.role === 'out-of-scope') return 'nonGoals';
  return item.dimension === 'criteria' ? 'criteria' : 'constraints';
}

function isBuiltIn(item: Item): boolean {
  const isOutOfScope =
    item.role === 'out-of-scope' &&
    item.question.options.every(({ consequence }) => consequence.startsWith(NON_GOAL_PREFIX));
  return (
    isOutOfScope ||
    /^(challenge\.|awkward-input$)/.test(item.concern) ||
    findConcern(item.concern) !== undefined ||
    isRetiredConcern(item.concern)
  );
}

function wordsLine(item: Item, words: string, reply?: RatedReply): Line {
  const isChecked = isRetiredConcern(item.concern)
    ? isCriterionOption(item.concern, item.question.options[0]?.label ?? '')
    : findConcern(item.concern)?.choices[0]?.section === 'criteria';
  // A bare yes or no is neither something to test nor something to leave out.
  const section = isYesOrNo(words) ? 'constraints' : isChecked ? 'criteria' : usualSection(item);
  // A quote from the idea was matched by a pattern, so our title for it may be wrong.
  const isQuote = item.resolution?.source.from === 'idea';
  const label = isExample(item) || section === 'nonGoals' || isQuote ? '' : `${item.title}: `;
  const text = reply?.text
    ? besideQuestion(reply.question, words, item.dimension)
    : label + oneLine(words);
  return { section, text, from: [item.id] };
}

/** An option of ours puts into the spec the very sentence that the user saw beside it. */
function optionLine(item: Item, label: string): Line {
  const sentence = item.question.options.find((option) => option.label === label)?.consequence;
  if (!sentence) return wordsLine(item, label);
  const from = [item.id];
  if (sentence.startsWith(NON_GOAL_PREFIX))
    return { section: 'nonGoals', text: sentence.slice(NON_GOAL_PREFIX.length), from };
  return {
    section: isCriterionOption(item.concern, label) ? 'criteria' : 'constraints',
    text: sentence,
    from,
  };
}

function linesOf(item: Item, replies: RatedReply[]): Line[] {
  const { resolution, question, status } = item;
  if (status === 'withdrawn' || status === 'observed') return [];
  if (isChecklist(item) && status !== 'answered') return [];
  if (!resolution || !isSettled(item) || status === 'delegated') {
    // The rules label a default, and drop it unless it ends up delegated or assumed.
    if (!question.recommended || (item.challenge && status !== 'delegated')) return [];
    const line = isBuiltIn(item) ? optionLine : wordsLine;
    return [line(item, question.recommended)];
  }
  const reply = resolution.unasked ? undefined : replies.findLast((one) => one.item === item);
  if (!isBuiltIn(item) || !reply?.options.length) return [wordsLine(item, resolution.text, reply)];
  const later = FEATURE_LIST_CONCERNS.includes(item.concern) ? postponedFeatures(replies) : [];
  const adds = reply.text !== '' && reply.quality !== 'junk' && reply.quality !== 'question';
  return [
    ...reply.options
      .filter((label) => !later.includes(label))
      .map((label) => optionLine(item, label)),
    ...(adds ? [wordsLine(item, reply.text, reply)] : []),
  ];
}

export function draftSpec(interview: Interview): SpecDraft {
  const idea = parseIdea(interview.idea);
  const replies = rateReplies(interview);
  const lines: Line[] = (['criteria', 'constraints', 'nonGoals'] as const).flatMap((section) =>
    idea[section].map((text) => ({ section, text, from: ['idea'] })),
  );
  for (const item of interview.items) {
    const source = item.resolution?.unasked ? item.resolution.source : null;
    // What was settled in passing joins the line that holds its words already.
    const holder = source && lines.find(({ text }) => containsQuote(text, source.quote));
    if (holder) holder.from.push(item.id);
    else if (!source || !isSameText(source.quote, idea.goal)) lines.push(...linesOf(item, replies));
  }

  const examples = interview.items
    .filter(
      (item) =>
        isExample(item) &&
        !idea.isDocument &&
        !replies.some((reply) => reply.item === item && isRepeatedExample(reply)),
    )
    .map(({ id }) => id);
  const isFirst = ({ from }: Line): number => Number(from.some((id) => examples.includes(id)));
  const part = (wanted: ChoiceSection): DraftLine[] =>
    lines
      .filter(({ section }) => section === wanted)
      .sort((a, b) => isFirst(b) - isFirst(a))
      .map(({ text, from }) => ({ text, from }));
  return {
    goal: [
      capitalised(/[\p{L}\p{N}]$/u.test(idea.goal) ? `${idea.goal}.` : idea.goal),
      ...changesToIdea(interview),
    ].join(' '),
    constraints: part('constraints'),
    nonGoals: part('nonGoals'),
    criteria: part('criteria'),
  };
}

import type { Draft, DraftLine } from '../../interview/draft';
import type { Interview } from '../../interview/interview';
import { CONCERNS, isSettled, type Item } from '../../interview/ledger';
import { containsQuote, oneLine, sameWords } from '../../interview/words';
import type { Section } from './catalogue/concern';
import { findConcern, isCheck } from './catalogue/topics';
import { readIdea } from './idea';
import { LEFT_OUT } from './items';
import { isExample, repliesOf, type Reply } from './replies';
import { capitalised } from './statements';

type Line = DraftLine & { section: Section };

function usualSection(item: Item): Section {
  if (item.concern === CONCERNS.outOfScope) return 'nonGoals';
  return item.dimension === 'criteria' ? 'criteria' : 'constraints';
}

function isOurs(item: Item): boolean {
  const isBoundary =
    item.concern === CONCERNS.outOfScope &&
    item.question.options.every(({ consequence }) => consequence.startsWith(LEFT_OUT));
  return (
    isBoundary ||
    /^(challenge\.|awkward-input$)/.test(item.concern) ||
    findConcern(item.concern) !== undefined
  );
}

function wordsLine(item: Item, words: string): Line {
  const first = findConcern(item.concern)?.choices[0];
  const section = first?.section === 'criteria' ? 'criteria' : usualSection(item);
  const standsAlone = isExample(item) || section === 'nonGoals';
  const text = standsAlone ? oneLine(words) : `${item.title}: ${oneLine(words)}`;
  return { section, text, from: [item.id] };
}

/** An option of ours puts into the spec the very sentence that the user saw beside it. */
function optionLine(item: Item, label: string): Line {
  const sentence = item.question.options.find((option) => option.label === label)?.consequence;
  if (!sentence) return wordsLine(item, label);
  const from = [item.id];
  if (sentence.startsWith(LEFT_OUT))
    return { section: 'nonGoals', text: sentence.slice(LEFT_OUT.length), from };
  return {
    section: isCheck(item.concern, label) ? 'criteria' : 'constraints',
    text: sentence,
    from,
  };
}

function linesOf(item: Item, replies: Reply[]): Line[] {
  const { resolution, question } = item;
  if (!resolution || !isSettled(item) || item.status === 'withdrawn') return [];
  if (resolution.source?.from === 'workspace') return [];
  const reply = resolution.unasked ? undefined : replies.findLast((one) => one.item === item);
  if (!isOurs(item))
    return reply?.verdict === 'repeated' && isExample(item)
      ? []
      : [wordsLine(item, resolution.text)];
  if (item.status === 'delegated')
    return question.recommended ? [optionLine(item, question.recommended)] : [];
  if (!reply) return [wordsLine(item, resolution.text)];
  const adds = reply.options.length === 0 || (!reply.namesOptions && reply.verdict !== 'junk');
  return [
    ...reply.options.map((label) => optionLine(item, label)),
    ...(adds ? [wordsLine(item, reply.text)] : []),
  ];
}

export function draftSpec(interview: Interview): Draft {
  const idea = readIdea(interview.idea);
  const replies = repliesOf(interview);
  const lines: Line[] = (['criteria', 'constraints', 'nonGoals'] as const).flatMap((section) =>
    idea[section].map((text) => ({ section, text, from: ['idea'] })),
  );
  for (const item of interview.items) {
    const source = item.resolution?.unasked ? item.resolution.source : null;
    // What was settled in passing joins the line that holds its words already.
    const holder = source && lines.find(({ text }) => containsQuote(text, source.quote));
    if (holder) holder.from.push(item.id);
    else if (!source || !sameWords(source.quote, idea.goal)) lines.push(...linesOf(item, replies));
  }

  const examples = interview.items
    .filter((item) => isExample(item) && !idea.isDocument)
    .map(({ id }) => id);
  const isFirst = ({ from }: Line): number => Number(from.some((id) => examples.includes(id)));
  const part = (wanted: Section): DraftLine[] =>
    lines
      .filter(({ section }) => section === wanted)
      .sort((a, b) => isFirst(b) - isFirst(a))
      .map(({ text, from }) => ({ text, from }));
  return {
    goal: capitalised(/[\p{L}\p{N}]$/u.test(idea.goal) ? `${idea.goal}.` : idea.goal),
    constraints: part('constraints'),
    nonGoals: part('nonGoals'),
    criteria: part('criteria'),
  };
}

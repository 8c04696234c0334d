import type { Answer } from '../../src/interview/question-schema';
import type { QuestionView } from '../../src/interview/view-schema';

const ACTION_WORDS = { answer: '', delegate: 'You decide', defer: 'Left for later' } as const;

export function blankAnswer(itemId: string): Answer {
  return { itemId, action: 'answer', options: [], text: '' };
}

/** Picks an option, or clears it when it is already picked. "None of these" stands alone. */
export function togglePick(question: QuestionView, answer: Answer, label: string): Answer {
  const mayJoin = (other: string): boolean =>
    question.multiple && label !== question.noneOption && other !== question.noneOption;
  const stays = (other: string): boolean =>
    other === label
      ? !answer.options.includes(label)
      : mayJoin(other) && answer.options.includes(other);
  const options = question.options.map((option) => option.label).filter(stays);
  return { ...answer, action: 'answer', options };
}

/** Undefined for a question with no recommendation. */
export function recommendedAnswer({ id, options, recommended }: QuestionView): Answer | undefined {
  if (recommended === null) return undefined;
  const isOption = options.some(({ label }) => label === recommended);
  return { ...blankAnswer(id), ...(isOption ? { options: [recommended] } : { text: recommended }) };
}

export function answerSummary(answer: Answer): string {
  return [ACTION_WORDS[answer.action], answer.options.join('; '), answer.text]
    .filter((part) => part.trim() !== '')
    .join(' — ');
}

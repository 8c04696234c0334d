import { ProblemError } from '../common/problem-error';
import { isSameText } from '../common/text-helpers';
import type { Answer } from '../interview/question-schema';
import type { UserAction } from '../interview/user-actions';
import type { QuestionView, Screen } from '../interview/view-schema';

// With no editor open, each screen becomes questions that the agent asks in its chat.

export interface ChatQuestion {
  id: string;
  text: string;
  why?: string;
  options: string[];
  /** What each option means, in the same order. */
  consequences?: string[];
  multiple: boolean;
  recommended: string | null;
}

export interface RelayedAnswer {
  id: string;
  options: string[];
  text: string;
}

type AskingScreen = Extract<Screen, { at: 'round' | 'prompt' | 'review' }>;

const CHOICE_ID = 'choice';
const REVIEW_ID = 'review';
const [CONFIRM, ASK_MORE] = ['Confirm and write the spec', 'Ask me more'];

function toChatQuestion({
  id,
  text,
  why,
  options,
  multiple,
  recommended,
}: QuestionView): ChatQuestion {
  const consequences = options.map(({ consequence }) => consequence);
  return {
    ...{ id, text, why, multiple, recommended, options: options.map(({ label }) => label) },
    ...(consequences.some(Boolean) && { consequences }),
  };
}

function reviewText(screen: Extract<Screen, { at: 'review' }>): string {
  const list = (title: string, lines: { text: string; label: string }[]): string[] =>
    lines.length === 0
      ? []
      : [`${title}:`, ...lines.map(({ text, label }) => `- ${text}${label && ` (${label})`}`)];
  return [
    'Is this right?',
    `Goal: ${screen.goal}`,
    ...list('Acceptance criteria', screen.criteria),
    ...list('Constraints', screen.constraints),
    ...list('Non-goals', screen.nonGoals),
  ].join('\n');
}

export function toChatQuestions(screen: AskingScreen): ChatQuestion[] {
  if (screen.at === 'round') return screen.questions.map(toChatQuestion);
  const single = { multiple: false, recommended: null };
  if (screen.at === 'prompt') {
    const text = [screen.title, screen.text, ...screen.points].join('\n');
    return [{ id: CHOICE_ID, text, options: screen.actions.map(({ label }) => label), ...single }];
  }
  const optional = screen.open.map((each) => ({
    ...toChatQuestion(each),
    why: 'Optional. Left unanswered, it takes its default or stays open.',
  }));
  return [
    { id: REVIEW_ID, text: reviewText(screen), options: [CONFIRM, ASK_MORE], ...single },
    ...optional,
  ];
}

function chosen(answers: RelayedAnswer[], id: string, labels: string[]): string {
  const { options = [], text = '' } = answers.find((answer) => answer.id === id) ?? {};
  const label = labels.find((each) => isSameText(each, options[0] ?? text));
  const hasMore = options.length > 0 && text.trim() !== '';
  if (label !== undefined && !hasMore) return label;
  throw new ProblemError(
    'invalid-answer',
    `"${id}" takes one of its options, and no text.`,
    `Send one of: ${labels.join('; ')}.${id === REVIEW_ID ? ` To have something changed, send "${ASK_MORE}", and the user is asked what.` : ''}`,
  );
}

/** The rules then check it as they check any answer. */
export function toRelayedAction(screen: AskingScreen, relayed: RelayedAnswer[]): UserAction {
  if (screen.at === 'prompt') {
    const label = chosen(
      relayed,
      CHOICE_ID,
      screen.actions.map((action) => action.label),
    );
    return {
      type: 'choose',
      action: screen.actions.find((action) => action.label === label)?.id ?? '',
    };
  }
  const answers = relayed
    .filter(({ id }) => screen.at === 'round' || id !== REVIEW_ID)
    .map(({ id, options, text }): Answer => ({ itemId: id, action: 'answer', options, text }));
  if (screen.at === 'round') return { type: 'answer', round: screen.number, answers };
  const type = chosen(relayed, REVIEW_ID, [CONFIRM, ASK_MORE]) === CONFIRM ? 'confirm' : 'ask-more';
  return { type, answers, goal: null, criteria: null };
}

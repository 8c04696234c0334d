import { ProblemError } from '../../common/problem-error';
import type { EarlierDecision } from '../../interview/earlier-decision';
import type { Interview } from '../../interview/interview-state';
import type { AssessmentCall } from '../../interview/interviewer-port';
import type { Item } from '../../interview/ledger/ledger-items';
import { isChecklistDue } from '../../interview/styles/closing-checklist';
import { estimateTokens } from '../../models/estimate-tokens';
import { PROMPT_SHARE } from '../../models/fit-messages';
import type { ChatMessage } from '../../models/model-port';
import { decisionsSection } from './earlier-decisions';
import {
  challengeInstruction,
  CHECKLIST_INSTRUCTION,
  EXISTING_SPEC_INSTRUCTION,
  INTERVIEWER_INSTRUCTIONS,
} from './interviewer-instructions';
import {
  attachmentSections,
  compactLedger,
  excerptSection,
  historySection,
  ideaSection,
  outcomeSection,
  presentWordingSection,
  promptSection,
  repliesSection,
  roundLines,
  statusSection,
  workspaceSection,
} from './prompt-sections';
import type { PromptTerms } from './reply-to-proposal';
import { summariseText } from './summarise-text';

export interface FittedPrompt {
  messages: ChatMessage[];
  /** What was shortened to fit, for the user. */
  disclosures: string[];
}

/** How much of each part a prompt may hold, in characters and counts. */
interface PromptBudget {
  isCompact: boolean;
  text: number;
  line: number;
  items: number;
  facts: number;
  excerpts: number;
}

/**
 * Ever smaller budgets, starting with no limit. Old rounds are dropped before the user's text is
 * shortened.
 */
function* shrinkingBudgets(contextTokens: number): Generator<PromptBudget> {
  const all = { text: Infinity, line: Infinity, items: Infinity, facts: Infinity };
  yield { ...all, isCompact: false, excerpts: Infinity };
  for (let excerpts = 8; excerpts >= 1; excerpts = Math.floor(excerpts * 0.7)) {
    yield { ...all, isCompact: true, line: 400, excerpts };
  }
  for (let text = contextTokens * 2; text >= 200; text = Math.floor(text * 0.7)) {
    const line = Math.min(400, Math.max(100, Math.floor(text / 30)));
    const counts = { items: Math.max(10, text / 80), facts: Math.max(3, text / 400) };
    yield { isCompact: true, text, line, excerpts: 0, ...counts };
  }
}

/** The fullest prompt that leaves room for the reply. */
export function fitInterviewPrompt(
  interview: Interview,
  instructions: string,
  contextTokens: number,
  body: (budget: PromptBudget) => string[],
): FittedPrompt {
  for (const budget of shrinkingBudgets(contextTokens)) {
    const idea = summariseText(interview.idea, budget.text);
    const parts = [
      ideaSection(idea),
      ...attachmentSections(interview, budget.text),
      workspaceSection(interview, budget.facts),
      ...body(budget),
    ];
    const content = parts.filter((part) => part !== '').join('\n\n');
    if (estimateTokens(instructions + content) > contextTokens * PROMPT_SHARE) continue;
    const answers = interview.rounds.flatMap((round) => round.exchanges);
    const shortened = [
      ...(idea === interview.idea ? [] : ['your idea']),
      ...(interview.attachments.some(
        ({ text }) => text.length * interview.attachments.length > budget.text,
      )
        ? ['an attachment']
        : []),
      ...(answers.some(({ answer }) => answer.text.length > budget.text) ? ['a long answer'] : []),
    ];
    return {
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content },
      ],
      disclosures: shortened.map(
        (what) =>
          `The model's context is short, so it read only a summary of ${what}. Nothing is lost from the interview.`,
      ),
    };
  }
  throw new ProblemError(
    'context-too-small',
    `A context of ${contextTokens} tokens is too small for this interview.`,
    'Give the model at least 8,192 tokens, choose another, or use the built-in interviewer.',
  );
}

function history(interview: Interview, budget: PromptBudget, scoredThrough: number): string[] {
  if (!budget.isCompact) return [historySection(interview)];
  const recent = interview.rounds.slice(scoredThrough);
  const answers = recent.flatMap((round) => roundLines(round, budget.text));
  return [
    compactLedger(interview, budget.line, budget.items),
    promptSection('New answers', answers),
  ];
}

const MAX_REPLIES_SHOWN = 8;

function saidBeside(interview: Interview, { isCompact }: PromptBudget): string {
  return repliesSection(interview, isCompact ? 2 : MAX_REPLIES_SHOWN);
}

/** The code comes before the interview, which is what the model should read last. */
export function withMaterial(messages: ChatMessage[], material: string): ChatMessage[] {
  return messages.map((message) =>
    message.role === 'user' && material !== ''
      ? { ...message, content: `${material}\n\n${message.content}` }
      : message,
  );
}

export function openingPrompt(
  interview: Interview,
  decisions: readonly EarlierDecision[],
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.opening, tokens, (budget) => [
    decisionsSection(decisions),
    ...history(interview, budget, interview.rounds.length),
    interview.source ? EXISTING_SPEC_INSTRUCTION : '',
    interview.items.length > 0
      ? 'The ledger has these items already. Add only what is missing.'
      : '',
  ]);
}

export function assessmentPrompt(
  interview: Interview,
  {
    scoredThrough,
    challenge,
    decisions = [],
    excerpts = [],
  }: Pick<AssessmentCall, 'scoredThrough' | 'challenge' | 'excerpts'> & Partial<PromptTerms>,
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.assessment, tokens, (budget) => [
    decisionsSection(decisions),
    ...history(interview, budget, scoredThrough),
    saidBeside(interview, budget),
    ...excerpts.slice(0, budget.excerpts).map(excerptSection),
    statusSection(interview, scoredThrough),
    challenge ? challengeInstruction(challenge) : '',
    isChecklistDue(interview) ? CHECKLIST_INSTRUCTION : '',
  ]);
}

export function examinationPrompt(
  interview: Interview,
  items: Item[],
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.examination, tokens, (budget) => [
    compactLedger(interview, budget.line, budget.items),
    saidBeside(interview, budget),
    promptSection(
      'Look-ups',
      items.map(({ id, question }) => `${id}: ${question.text}`),
    ),
  ]);
}

export function replyPrompt(
  interview: Interview,
  { question, item }: { question: string; item: Item | undefined },
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.explanation, tokens, (budget) => [
    compactLedger(interview, budget.line, budget.items),
    interview.stage.at === 'review' && budget.text === Infinity
      ? presentWordingSection(interview)
      : '',
    promptSection(
      'Last round',
      interview.rounds.slice(-1).flatMap((round) => roundLines(round, budget.text)),
    ),
    saidBeside(interview, budget),
    promptSection('On screen', item ? questionLines(item) : []),
    promptSection('The user asks', [JSON.stringify(summariseText(question, budget.text))]),
  ]);
}

export function draftPrompt(interview: Interview, tokens: number): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS.draft, tokens, (budget) => [
    outcomeSection(interview, budget.text === Infinity ? Infinity : budget.line * 2),
    budget.text === Infinity ? presentWordingSection(interview) : '',
  ]);
}

function questionLines({ id, question }: Item): string[] {
  const { text, why, options, recommended, multiple } = question;
  const choices = options.map(({ label, consequence }) => `- ${label}: ${consequence}`);
  return [
    `${id}: ${text}${multiple ? ' (several allowed)' : ''}`,
    why,
    ...choices,
    ...(recommended === null ? [] : [`Default: ${recommended}`]),
  ];
}

/** For a call about some questions: to sketch one, or to answer them. */
export function questionsPrompt(
  task: 'sketch' | 'standIn',
  interview: Interview,
  items: Item[],
  tokens: number,
): FittedPrompt {
  return fitInterviewPrompt(interview, INTERVIEWER_INSTRUCTIONS[task], tokens, (budget) => [
    compactLedger(interview, budget.line, budget.items),
    promptSection('Questions', items.slice(0, budget.items).flatMap(questionLines)),
  ]);
}

import type { Excerpt } from '../../interview/context';
import type { Interview } from '../../interview/interview';
import type { ChallengeMode, Item } from '../../interview/ledger/items';
import { ProblemError } from '../../interview/problem';
import { isChecklistDue } from '../../interview/styles/checklist';
import { PROMPT_SHARE } from '../../models/fitting';
import type { Message } from '../../models/model';
import { estimateTokens } from '../../models/tokens';
import { challengeInstruction, CHECKLIST, INSTRUCTIONS } from './instructions';
import {
  compactLedger,
  excerptSection,
  historySection,
  ideaSection,
  outcomeSection,
  roundLines,
  section,
  standingSection,
  workspaceSection,
} from './record';
import { summarise } from './summary';

export interface Prompt {
  messages: Message[];
  /** What was shortened to fit, for the user. */
  disclosures: string[];
}

/** How much of each part a prompt may hold, in characters and counts. */
interface Room {
  isCompact: boolean;
  text: number;
  line: number;
  items: number;
  facts: number;
  excerpts: number;
}

/** From everything down to the least that still makes sense. Old rounds go before anything said. */
function* rooms(contextTokens: number): Generator<Room> {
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
export function fit(
  interview: Interview,
  instructions: string,
  contextTokens: number,
  body: (room: Room) => string[],
): Prompt {
  for (const room of rooms(contextTokens)) {
    const idea = summarise(interview.idea, room.text);
    const parts = [ideaSection(idea), workspaceSection(interview, room.facts), ...body(room)];
    const content = parts.filter((part) => part !== '').join('\n\n');
    if (estimateTokens(instructions + content) > contextTokens * PROMPT_SHARE) continue;
    const answers = interview.rounds.flatMap((round) => round.exchanges);
    const shortened = [
      ...(idea === interview.idea ? [] : ['your idea']),
      ...(answers.some(({ answer }) => answer.text.length > room.text) ? ['a long answer'] : []),
    ];
    return {
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content },
      ],
      disclosures: shortened.map(
        (what) =>
          `The model's context is short, so it read only a summary of ${what}. The spec keeps all of it.`,
      ),
    };
  }
  throw new ProblemError(
    'context-too-small',
    `A context of ${contextTokens} tokens is too small for this interview.`,
    'Give the model at least 8,192 tokens, choose another, or use the built-in interviewer.',
  );
}

function history(interview: Interview, room: Room, scoredThrough: number): string[] {
  if (!room.isCompact) return [historySection(interview)];
  const recent = interview.rounds.slice(scoredThrough);
  const answers = recent.flatMap((round) => roundLines(round, room.text));
  return [compactLedger(interview, room.line, room.items), section('New answers', answers)];
}

export function openingPrompt(interview: Interview, excerpts: Excerpt[], tokens: number): Prompt {
  return fit(interview, INSTRUCTIONS.opening, tokens, (room) => [
    ...excerpts.slice(0, room.excerpts).map(excerptSection),
    ...history(interview, room, interview.rounds.length),
    interview.items.length > 0
      ? 'The ledger has these items already. Add only what is missing.'
      : '',
  ]);
}

export function assessmentPrompt(
  interview: Interview,
  { scoredThrough, challenge }: { scoredThrough: number; challenge: ChallengeMode | null },
  tokens: number,
): Prompt {
  return fit(interview, INSTRUCTIONS.assessment, tokens, (room) => [
    ...history(interview, room, scoredThrough),
    standingSection(interview, scoredThrough),
    challenge ? challengeInstruction(challenge) : '',
    isChecklistDue(interview) ? CHECKLIST : '',
  ]);
}

export function examinationPrompt(
  interview: Interview,
  item: Item,
  excerpts: Excerpt[],
  tokens: number,
): Prompt {
  return fit(interview, INSTRUCTIONS.examination, tokens, (room) => [
    compactLedger(interview, room.line, room.items),
    ...excerpts.slice(0, Math.max(1, room.excerpts)).map(excerptSection),
    section('Look-up', [`${item.id}: ${item.question.text}`]),
  ]);
}

export function draftPrompt(interview: Interview, tokens: number): Prompt {
  return fit(interview, INSTRUCTIONS.draft, tokens, (room) => [
    outcomeSection(interview, room.text === Infinity ? Infinity : room.line * 2),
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

/** For a call about some questions: to explain one, to sketch one, or to answer them. */
export function questionsPrompt(
  task: 'explanation' | 'sketch' | 'standIn',
  interview: Interview,
  items: Item[],
  tokens: number,
): Prompt {
  return fit(interview, INSTRUCTIONS[task], tokens, (room) => [
    compactLedger(interview, room.line, room.items),
    section('Questions', items.slice(0, room.items).flatMap(questionLines)),
  ]);
}

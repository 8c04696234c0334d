import { isAbsolute } from 'node:path';
import type { ExecutionMode } from '../interview/interview-settings';

/*
 * oh-my-claudecode searches every prompt for phrases that start its modes, even one meant for plain
 * Claude Code. So the prose here names no mode and not this product, and avoids phrases such as
 * "end to end", "test first" and "code review". Each prompt is one line, for cmd.exe's sake, and
 * never starts with a dash.
 */

export type HandoffInput =
  | {
      kind: 'spec';
      path: string;
      companions?: string[];
      plan: string | null;
      hasOpenQuestions: boolean;
      isChecklistOnly?: boolean;
    }
  | { kind: 'saved-task'; path: string }
  | { kind: 'typed-task'; text: string };

export interface HandoffAssignment<W extends HandoffInput = HandoffInput> {
  work: W;
  mode: ExecutionMode;
  teamSize: number;
  /** The agent's configuration has our MCP server. */
  isConnected?: boolean;
  /** Git ignores a file that the prompt names. */
  hasIgnoredFile?: boolean;
  /** A list of stories for other work, which oh-my-claudecode would take up. */
  otherPrd?: string;
}

const STOP_AND_ASK =
  'Stop and ask me, with the options and your recommendation, before you make a choice that is not settled and that a user would see, that fixes a public name (such as a route, flag, field, setting or event), or that changes the scope. Decide internal matters yourself.';
const OPEN_QUESTIONS =
  'The spec has Open Questions: ask me each one before you build anything that depends on it, and do not guess an answer.';
const LOOK_FOR_GAPS =
  'The spec comes from a checklist, and no model has read it. Before anything else, look for gaps, contradictions and lines that do not fit the goal or this code, and ask me about them.';

const KEEP_SPEC =
  'Add each answer to the spec under Clarifications, and change nothing else in that file.';
/** Copilot and Gemini have a tool of their own by this name. */
const ASK_BY_TOOL =
  'Put every question to me through the MCP tool ask_user, and wait for my answers.';
/** oh-my-claudecode's hook sends an agent back to work when its turn ends in a question. */
const ASK_WITHIN_TURN =
  'To ask me here, call AskUserQuestion: a hook overrides a turn that ends in a question, and its order to go on is not my answer.';
const READ_IGNORED =
  'Git ignores files that are named here. If your file tool refuses one, print it with a shell command.';
const OWN_CRITERIA = 'Begin by writing down acceptance criteria that you can check.';
const PLAN_FIRST = 'Write a short plan that ties each step to the criteria it serves.';
const PLAN_IS_DONE = 'Planning is done: start at the build and follow the plan.';
const REPORT =
  'Never weaken or delete a test to make it pass. Finish with each criterion and the evidence that it is met, or the reason it is not.';
const BUILD =
  'Build step by step, run the build and the tests, and fix what fails. Then check the result against each criterion, read your diff for faults and security gaps, and remove your scratch files. If the same failure comes back three times, stop and tell me.';

const METHODS: Record<ExecutionMode, (teamSize: number) => string> = {
  ralplan: () =>
    `Before you change any code, draft a plan that ties each step to files and criteria. Challenge it as an architect (does it fit this code, and what is the strongest alternative?), then as a critic (is every criterion covered and checkable?). Revise until neither objects, five rounds at most. Show me the plan and wait for my approval. ${BUILD}`,
  autopilot: () => BUILD,
  ralph: () =>
    'Work in a loop: take a criterion that is not met, build it, run the checks, and note what passed. Go on until every criterion passes in one fresh run. If the same failure comes back three times, change your approach; if that fails too, stop and tell me.',
  team: (size) =>
    `Split the work into parts that share no files, and agree on the interfaces between them first. Give the parts to parallel agents, ${size} at most, or take them in turn if you cannot start agents. Their questions come to me through you. Then join the parts, run all the tests, and fix what fails.`,
};

/** A path in a form that oh-my-claudecode skips: one plain word with a folder, or else as code. */
export function formatPathForPrompt(path: string): string {
  const file = path.includes('/') && !path.startsWith('-') ? path : `./${path}`;
  if (/^[\w./-]+$/.test(file)) return file;
  return file.includes('`') ? `\`\`\` ${file} \`\`\`` : `\`${file}\``;
}

function mentionCompanions(files: readonly string[]): string {
  return files.length === 0
    ? ''
    : `The spec has more files, so also read ${files.map(formatPathForPrompt).join(' and ')} in full.`;
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The tool writes answers only into a Markdown spec inside the project. */
function howToAsk(work: HandoffInput, isConnected: boolean): string {
  const keepSpec = work.kind === 'spec' && KEEP_SPEC;
  if (!isConnected) return sentences(keepSpec);
  if (work.kind !== 'spec' || isAbsolute(work.path) || !/\.md$/i.test(work.path))
    return sentences(ASK_BY_TOOL, 'If you lack that tool, ask me here.', keepSpec);
  return sentences(
    ASK_BY_TOOL,
    `Give it ${formatPathForPrompt(work.path)} as its spec argument: it writes my answers there, so do not edit the spec yourself.`,
    'Only if you lack that tool, ask me here and add each answer under Clarifications.',
  );
}

function rules(work: HandoffInput, isConnected = false): string {
  return sentences(
    work.kind === 'spec' && mentionCompanions(work.companions ?? []),
    work.kind === 'spec' && work.isChecklistOnly === true && LOOK_FOR_GAPS,
    work.kind === 'spec' && work.hasOpenQuestions && OPEN_QUESTIONS,
    STOP_AND_ASK,
    howToAsk(work, isConnected),
  );
}

function opening(work: HandoffInput): string {
  if (work.kind === 'typed-task') return `Do the task that ends this message. ${OWN_CRITERIA}`;
  if (work.kind === 'saved-task') {
    return `Read ${formatPathForPrompt(work.path)} and do the task in it. ${OWN_CRITERIA}`;
  }
  return sentences(
    `Read the spec ${formatPathForPrompt(work.path)} in full and build it.`,
    'Meet all of its acceptance criteria, keep to its constraints and decisions, and leave its non-goals alone.',
    work.plan !== null && `${formatPathForPrompt(work.plan)} is its approved plan. ${PLAN_IS_DONE}`,
  );
}

/** For an agent that has no such modes of its own. */
export function genericAgentPrompt({
  work,
  mode,
  teamSize,
  isConnected,
  hasIgnoredFile = false,
}: HandoffAssignment): string {
  const isPlanned = mode === 'ralplan' || (work.kind === 'spec' && work.plan !== null);
  return sentences(
    opening(work),
    hasIgnoredFile && READ_IGNORED,
    !isPlanned && PLAN_FIRST,
    METHODS[mode](teamSize),
    rules(work, isConnected),
    REPORT,
    work.kind === 'typed-task' && `The task: ${work.text}`,
  );
}

export type SavedHandoffInput = Exclude<HandoffInput, { kind: 'typed-task' }>;

/** "Acceptance criteria" gets a prompt past oh-my-claudecode's own check for vague requests. */
function omcSubject(work: SavedHandoffInput): string {
  const file = formatPathForPrompt(work.path);
  if (work.kind === 'saved-task') {
    return `${file} holds the task. ${OWN_CRITERIA} Ignore every spec and plan that is already on disk.`;
  }
  const subject =
    work.plan === null
      ? `${file} is the spec. It has no current plan, so make one.`
      : `${formatPathForPrompt(work.plan)} is the approved plan for the spec ${file} in this workspace. ${PLAN_IS_DONE}`;
  // Left to itself it takes up any spec or plan that it finds, whatever the topic.
  return `${subject} Meet all of the acceptance criteria in the spec. Ignore every other spec and plan on disk.`;
}

export function omcPrompt({
  work,
  mode,
  teamSize,
  isConnected,
  otherPrd,
}: HandoffAssignment<SavedHandoffInput>): string {
  return sentences(
    `/oh-my-claudecode:${mode}`,
    mode === 'ralplan' && '--direct',
    mode === 'team' && `${teamSize}:executor`,
    omcSubject(work),
    otherPrd !== undefined &&
      `${formatPathForPrompt(otherPrd)} lists the stories of other work: build none of them, and leave that file alone. If your session starts with a copy of it, first replace the stories in the copy with those of this work.`,
    rules(work, isConnected),
    ASK_WITHIN_TURN,
  );
}

import * as z from 'zod';
import { ProblemError } from '../common/problem-error';

/** The targets that are a known program, in the order in which they are offered. */
export const AGENT_IDS = [
  'claude-omc',
  'claude',
  'codex',
  'gemini',
  'copilot',
  'opencode',
  'cursor',
] as const;
export const TARGET_IDS = [...AGENT_IDS, 'chat', 'custom', 'clipboard'] as const;
export type TargetId = (typeof TARGET_IDS)[number];

export interface HandoffTarget {
  label: string;
  /** The program and its arguments. Null for the chat, the clipboard and the custom command. */
  template: readonly string[] | null;
  /** What to do when it is missing. */
  advice: string;
}

const PROMPT = '{prompt}';
const npm = (name: string): string => `Install it with: npm install -g ${name}`;

export const HANDOFF_TARGETS: Record<TargetId, HandoffTarget> = {
  'claude-omc': {
    label: 'Claude Code with oh-my-claudecode',
    template: ['claude', PROMPT],
    advice:
      'In Claude Code (npm install -g @anthropic-ai/claude-code), run "/plugin marketplace add https://github.com/Yeachan-Heo/oh-my-claudecode", then "/plugin install oh-my-claudecode".',
  },
  claude: {
    label: 'Claude Code',
    template: ['claude', PROMPT],
    advice: npm('@anthropic-ai/claude-code'),
  },
  codex: { label: 'Codex', template: ['codex', PROMPT], advice: npm('@openai/codex') },
  gemini: {
    label: 'Gemini CLI',
    template: ['gemini', '-i', PROMPT],
    advice: npm('@google/gemini-cli'),
  },
  copilot: {
    label: 'Copilot CLI',
    template: ['copilot', '-i', PROMPT],
    advice: npm('@github/copilot'),
  },
  opencode: {
    label: 'opencode',
    template: ['opencode', '--prompt', PROMPT],
    advice: npm('opencode-ai'),
  },
  cursor: {
    label: 'Cursor CLI',
    template: ['cursor-agent', PROMPT],
    advice: 'Install it from https://cursor.com/cli',
  },
  chat: {
    label: 'The editor’s chat',
    template: null,
    advice: 'Turn on the editor’s chat, or install an extension that provides one.',
  },
  custom: {
    label: 'A custom command',
    template: null,
    advice: `In your user settings, give a program outside the workspace and its arguments, such as ["my-agent", "--message", "${PROMPT}"].`,
  },
  clipboard: { label: 'The clipboard', template: null, advice: '' },
};

export function targetNameInSentence(target: TargetId): string {
  return HANDOFF_TARGETS[target].label.replace(/^(?:The|A) /, (word) => word.toLowerCase());
}

const customSchema = z
  .array(z.string().refine((word) => !word.includes('\0')))
  .refine(([program = '']) => program.trim() !== '' && !program.includes(PROMPT))
  .refine((words) => words.some((word) => word.includes(PROMPT)));

/** Undefined for anything but a program followed by arguments with a place for the prompt. */
export function parseCustomTemplate(custom: unknown): string[] | undefined {
  return customSchema.safeParse(custom).data;
}

export interface Invocation {
  /** Null for the chat and the clipboard, which take the prompt alone. */
  command: string | null;
  args: string[];
  /** To add to the user's environment. */
  env: Record<string, string>;
  prompt: string;
}

export function buildTargetInvocation(
  target: TargetId,
  prompt: string,
  custom?: unknown,
): Invocation {
  const template =
    target === 'custom' ? parseCustomTemplate(custom) : HANDOFF_TARGETS[target].template;
  if (template === undefined) {
    throw new ProblemError(
      'invalid-setting',
      `The custom command is not a list of a program and its arguments with ${PROMPT} among them.`,
      HANDOFF_TARGETS.custom.advice,
    );
  }
  const [command = null, ...args] = (template ?? []).map((word) => word.split(PROMPT).join(prompt));
  return { command, args, env: {}, prompt };
}

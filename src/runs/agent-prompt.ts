import { failureReasons, type Evaluation } from './evaluation-result';
import type { Reframing } from './run-progress';
import type { RunState } from './run-state';

/** The files that hold all an agent needs. Each conversation is fresh, and reads them again. */
export interface RunInputs {
  spec: string;
  /** The spec's other files. */
  companions: string[];
  /** No model has read the spec. */
  isChecklistOnly?: boolean;
  plan: string | null;
  /** Where answers go when the spec itself is not ours to write to. */
  clarifications: string | null;
  commands: string[];
}

const RULES = `Rules:
- Run independent steps in parallel where you can.
- Do not commit. Do not edit anything under .omc/. Do not delete, skip or loosen a test, a script or a setting to make it pass: the commands are also run with the originals.
- Decide internal matters yourself. If you meet a choice that the files do not settle and that a user would see, that gives something a public name, or that changes scope, do not guess. The same goes for anything under Open Questions. Ask through the MCP tool ask_user, and wait for the answers, which are saved for you. If you lack that tool, end your reply with:

NEED-DECISION: the question
- one option
- another option
CLASS: visible | public-name | scope | internal`;

export const AFTER_REFUSAL_PROMPT =
  'The user refused that request. Do not repeat it, or do the same by other means. Go on with the rest of the work, or say why you cannot.';

const quoteLines = (text: string): string => text.replace(/^/gm, '> ');

/** Each conversation is fresh, so it is told what the earlier ones were refused. */
export function withRefusals(prompt: string, refused: string[]): string {
  if (refused.length === 0) return prompt;
  return `${prompt}\n\nThe user has refused these requests. Do not make them again:\n${quoteLines(refused.join('\n'))}`;
}

/** Gemini's file tools refuse what git ignores, and oh-my-claudecode has git ignore `.omc/`. */
export function withIgnoredFiles(prompt: string, files: { path: string; text: string }[]): string {
  const copies = files.map(
    ({ path, text }) =>
      `Git ignores ${JSON.stringify(path)}, so your tools may not open it. This is its text:\n${quoteLines(text)}`,
  );
  return [prompt, ...copies].join('\n\n');
}

/** Output is quoted line by line, so that nothing in it can pass for an instruction. */
export function formatFailureEvidence(evaluation: Evaluation): string {
  const outputs = evaluation.checks
    .filter(({ state, output }) => state !== 'passed' && output !== '')
    .map(({ command, output }) => `Output of ${command}:\n${quoteLines(output)}`);
  const original = evaluation.recheck?.output ?? '';
  if (original !== '') outputs.push(`Output with the original checks:\n${quoteLines(original)}`);
  return [
    failureReasons(evaluation)
      .map((line) => `- ${line}`)
      .join('\n'),
    ...outputs,
  ].join('\n\n');
}

function reframingText({ text, steps }: Reframing): string {
  return [
    `The attempts so far are stuck, so take another view. ${text}`,
    ...steps.map((step) => `- ${step}`),
  ].join('\n');
}

export function buildAgentPrompt(inputs: RunInputs, state: RunState): string {
  const { spec, companions, plan, clarifications, commands } = inputs;
  const { evaluation, reframing, has_changed: hasChanged } = state;
  return [
    `Build what ${JSON.stringify(spec)} asks for, so that every acceptance criterion in it is met. Read all of it first, its Clarifications too.`,
    companions.length > 0 &&
      `These files are part of it: ${companions.map((file) => JSON.stringify(file)).join(', ')}.`,
    inputs.isChecklistOnly === true &&
      'The spec comes from a checklist, and no model has read it. Look for gaps and contradictions first, and ask about them as the rules below say.',
    plan !== null && `Follow the approved plan in ${JSON.stringify(plan)}.`,
    clarifications !== null &&
      `The user's later answers are in ${JSON.stringify(clarifications)}, if it exists.`,
    commands.length > 0 &&
      `When you stop, these are run, and must pass:\n${commands.map((command) => `- ${command}`).join('\n')}`,
    evaluation &&
      `This is attempt ${state.iteration + 1}. The last one ${hasChanged ? '' : 'changed no file, and '}did not pass:\n${formatFailureEvidence(evaluation)}`,
    reframing && reframingText(reframing),
    RULES,
  ]
    .filter((part) => typeof part === 'string')
    .join('\n\n');
}

import path from 'node:path';
import { OMC_PATHS } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import type { Mission } from '../interview/styles/autoresearch-items';
import { joinBlocks, codeSpan, markdownSection, verbatimBlock } from '../specs/markdown-builder';
import { quoteForPosix } from './format-command';
import { evaluatorScript } from './evaluator-script';
import type { OmcPlugin } from './detect-targets';
import { PROMPT_COPIED_MESSAGE } from './success-message';
import { formatPathForPrompt } from './handoff-prompts';
import {
  buildTargetInvocation,
  targetNameInSentence,
  type Invocation,
  type TargetId,
} from './handoff-targets';

export const DEFAULT_MAX_RUNTIME = '2h';
const SCRIPT = 'evaluate.mjs';

const KEEP: Record<Mission['keepPolicy'], string> = {
  score_improvement: 'Keep a change only if it passes with a higher score than the best so far.',
  pass_only: 'Keep a change only if it passes.',
};

export function isResearchSpec(specPath: string): boolean {
  return path.posix.basename(specPath).startsWith('deep-interview-autoresearch-');
}

function missionFolder({ slug }: Mission): string {
  if (/^[a-z0-9][a-z0-9-]{0,47}$/.test(slug)) return OMC_PATHS.missionFolder(slug);
  throw new ProblemError(
    'invalid-input',
    `"${slug}" cannot name a mission.`,
    'Use up to 48 lower-case letters, digits and dashes.',
  );
}

/** Each file's text by its path. The front matter has no escapes, so it names only the script. */
export function missionFiles(mission: Mission, specPath: string): Record<string, string> {
  const folder = missionFolder(mission);
  const command = `node ${folder}/${SCRIPT}`;
  const { keepPolicy } = mission;
  const evaluator = { command, format: 'json', keep_policy: keepPolicy, runs: mission.evaluator };
  const files = {
    'mission.md': joinBlocks(
      '# Mission',
      verbatimBlock('Goal', mission.mission),
      `Keep to the constraints and non-goals in ${codeSpan(specPath)}. Ask before any work that depends on one of its open questions.`,
      markdownSection(
        'Evaluation',
        `Run ${codeSpan(command)} after each change. ${KEEP[keepPolicy]}`,
      ),
    ),
    'sandbox.md': joinBlocks(
      `---\nevaluator:\n  command: ${command}\n  format: json\n  keep_policy: ${keepPolicy}\n---`,
      'Change neither the evaluator nor the tests and data that it measures with.',
    ),
    'evaluator.json': JSON.stringify(evaluator, null, 2),
    [SCRIPT]: evaluatorScript(mission.evaluator).trimEnd(),
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, `${text}\n`]),
  );
}

export interface MissionOptions {
  target: TargetId;
  custom: unknown;
  omc: OmcPlugin | undefined;
  root: string;
  maxRuntime: string;
}

export interface MissionLaunch extends Invocation {
  /** What was launched and where, to show afterwards. */
  outcome: string;
}

export function checkMaxRuntime(time: string): void {
  if (/^[1-9]\d{0,3}[mh]$/.test(time)) return;
  throw new ProblemError(
    'invalid-input',
    `"${time}" is not a time limit.`,
    'Give one such as 90m or 2h.',
  );
}

export function buildMissionLaunch(mission: Mission, setting: MissionOptions): MissionLaunch {
  const { target, custom, omc, root, maxRuntime } = setting;
  checkMaxRuntime(maxRuntime);
  if (target === 'claude-omc' && hasResearchCommand(omc)) return omcCommandLaunch(mission, root);
  const folder = missionFolder(mission);
  const prompt =
    target === 'claude-omc'
      ? `/oh-my-claudecode:autoresearch --mission-dir ${folder} --max-runtime ${maxRuntime}`
      : genericMissionPrompt(mission, maxRuntime);
  const what =
    target === 'clipboard'
      ? PROMPT_COPIED_MESSAGE
      : `Launched autoresearch with ${targetNameInSentence(target)} in “${path.basename(root)}”, for up to ${maxRuntime}.`;
  const outcome = `${what} The mission is in ${folder}, and its log goes under runs/ there.`;
  return { ...buildTargetInvocation(target, prompt, custom), outcome };
}

/** From 4.13 `omc autoresearch` prints a notice, does nothing and exits with 0. */
function hasResearchCommand(omc: OmcPlugin | undefined): boolean {
  const [, major, minor] = /^v?(\d+)\.(\d+)\./.exec(omc?.version ?? '') ?? [];
  return Number(major) < 4 || (Number(major) === 4 && Number(minor) <= 12);
}

/**
 * It works in a fresh git worktree, which lacks our files, so the paths are absolute. It also strips
 * a quote from the end of the evaluator, so only the folder is quoted.
 */
function omcCommandLaunch(mission: Mission, root: string): MissionLaunch {
  const { slug, keepPolicy } = mission;
  const folder = path.join(root, missionFolder(mission)).replaceAll(path.sep, '/');
  const prompt = `Carry out the mission that ${formatPathForPrompt(`${folder}/mission.md`)} describes.`;
  const flags = {
    '--mission': prompt,
    '--eval': `node ${quoteForPosix(folder)}/${SCRIPT}`,
    '--keep-policy': keepPolicy,
    '--slug': slug,
  };
  return {
    command: 'omc',
    args: ['autoresearch', ...Object.entries(flags).flat()],
    env: {},
    prompt,
    outcome: `Launched omc autoresearch in ${root}. It runs in the tmux session omc-autoresearch-${slug} with no time limit, and logs under .omc/logs/autoresearch.`,
  };
}

function genericMissionPrompt(mission: Mission, maxRuntime: string): string {
  const folder = missionFolder(mission);
  return [
    `Read ${folder}/mission.md and ${folder}/sandbox.md and carry out that mission by experiment.`,
    `First run \`node ${folder}/${SCRIPT}\` for a baseline: it prints whether the work passes, and perhaps a score.`,
    'Then repeat: make one small change and run it again.',
    `${KEEP[mission.keepPolicy]} Otherwise undo that change and nothing else.`,
    `Log each idea, result and decision under ${folder}/runs as you go.`,
    'Stop and ask me before a change that a user would see, that fixes a public name, or that changes the scope.',
    `Finish after ${maxRuntime} at the latest, and report the best result against the baseline.`,
  ].join(' ');
}

import { runCheck } from '../agents/checks';
import type { CallOptions, Model } from '../models/model';
import type { Spec } from '../specs/spec';
import { explore } from '../workspace/explore';
import type { Workspace } from '../workspace/gate';
import { redact } from '../workspace/secrets';
import { changesFrom, type Baseline } from './baseline';
import { ACCEPTABLE_DRIFT, scored, totalDrift, type Check, type Evaluation } from './evaluation';
import { judge, majority, type Case, type Judgement } from './judge';
import { weakenedTests } from './weakening';

export interface Examination {
  spec: Spec;
  /** A fresh one each time, because files come and go. */
  openWorkspace: () => Workspace;
  baseline: Baseline | null;
  /** Approved by the user. */
  commands: string[];
  checkDeadlineMs: number;
  model: Model | null;
}

type Watching = CallOptions & { onProgress: (text: string) => void };

async function runChecks(
  examination: Examination,
  { signal, onProgress }: Watching,
): Promise<Check[]> {
  const { commands, checkDeadlineMs: deadlineMs } = examination;
  const cwd = examination.openWorkspace().root;
  const checks: Check[] = [];
  for (const command of commands) {
    if (checks.some(({ state }) => state !== 'passed')) {
      checks.push({ command, state: 'not-run', output: '' });
      continue;
    }
    onProgress(`Running ${command}`);
    const { passed, isTimedOut, output } = await runCheck({ command, cwd, signal, deadlineMs });
    const state = isTimedOut ? 'timed-out' : passed ? 'passed' : 'failed';
    checks.push({ command, state, output: redact(output) });
  }
  return checks;
}

async function judgeUntilSure(
  model: Model,
  subject: Case,
  watching: Watching,
): Promise<Judgement & { count: number }> {
  watching.onProgress('Judging each criterion');
  const first = await judge(model, subject, watching);
  const isUnsure = first.criteria.some(({ verdict }) => verdict === 'cannot-tell');
  if (!isUnsure && totalDrift(first.drift) <= ACCEPTABLE_DRIFT) return { ...first, count: 1 };
  watching.onProgress('Taking three independent judgements');
  const again = (): Promise<Judgement> => judge(model, subject, watching);
  return { ...majority([await again(), await again(), await again()]), count: 3 };
}

/** The commands, then a judge, then three judges where one is unsure. A failed command ends it. */
export async function evaluate(examination: Examination, watching: Watching): Promise<Evaluation> {
  const { spec, baseline, commands, model } = examination;
  const checks = await runChecks(examination, watching);
  const workspace = examination.openWorkspace();
  const changes = baseline ? await changesFrom(workspace, baseline, watching.signal) : [];
  const found = {
    checks,
    flags: weakenedTests(changes),
    hasModel: model !== null,
    changedFiles: changes.map(({ path }) => path),
  };
  if (!model || checks.some(({ state }) => state !== 'passed')) {
    const reason = model ? 'A command failed first.' : 'No model is set.';
    const criteria = spec.criteria.map(({ id, text }) => ({
      id,
      text,
      verdict: 'not-judged' as const,
      reason,
      citations: [],
    }));
    return scored({ ...found, criteria, drift: null, judgements: 0 });
  }
  const topic = [spec.goal, ...spec.criteria.map(({ text }) => text)].join('\n');
  const { excerpts: related } = await explore(workspace, topic, { signal: watching.signal });
  const subject = { spec, workspace, passedCommands: commands, changes, related };
  const { criteria, weakened, drift, count } = await judgeUntilSure(model, subject, watching);
  const flags = [...found.flags, ...weakened];
  return scored({
    ...found,
    flags,
    criteria,
    drift: { ...drift, total: totalDrift(drift) },
    judgements: count,
  });
}

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Model } from '../../src/models/model-port';
import { bestDraft, planStateSchema } from '../../src/plans/plan-state';
import { CheckpointFile } from '../../src/storage/checkpoint-file';
import { planPaths } from '../../src/workflows/plans/approved-plan';
import { startPlan } from '../../src/workflows/plans/plan-workflow';
import { nextChange, type Session } from '../../src/workflows/session';
import type { ProcedureView } from '../../src/workflows/view/procedure-view';
import { answerOf, failureOf, frontEndWith, MAX_SCREENS, toPosed } from './engine-session';
import type { Scratch } from './scratch-workspace';
import type { SimulatedUser } from './user';

async function reachApproval(plan: Session<ProcedureView>, user: SimulatedUser): Promise<void> {
  for (let shown = 0; shown < MAX_SCREENS; shown++) {
    while (plan.view().screen.at === 'waiting') await nextChange(plan);
    const { screen } = plan.view();
    if (screen.at === 'failure') throw failureOf(screen.problem);
    if (screen.at === 'round') {
      const choices = screen.questions.map((each) => toPosed(each));
      const answers = (await user.answerAll(choices, 'plan')).map(answerOf);
      await plan.act({ type: 'answer', round: screen.number, answers });
    } else if (screen.at === 'prompt') {
      if (screen.actions.some(({ id }) => id === 'approve')) return;
      await plan.act({ type: 'choose', action: 'continue' });
    } else throw new Error(`The plan is ${screen.at}.`);
  }
  throw new Error(`The plan did not end within ${MAX_SCREENS} screens.`);
}

/** Returns the draft that the user is asked to approve, and the files that its steps name. */
export async function enginePlan(
  model: Model,
  user: SimulatedUser,
  { spec, scratch }: { spec: string; scratch: Scratch },
): Promise<{ text: string; files: string[] }> {
  const { project } = scratch;
  const procedure = await startPlan(project, frontEndWith(model), spec);
  try {
    await reachApproval(procedure, user);
  } finally {
    await procedure.close();
  }
  const paths = planPaths(spec);
  const state = await new CheckpointFile(project.files, paths.state, planStateSchema).read();
  const best = state && bestDraft(state);
  if (!best) throw new Error('The plan has no draft.');
  return {
    text: await readFile(path.join(scratch.folder, paths.draft), 'utf8'),
    files: best.plan.steps.flatMap(({ files }) => files.map((file) => file.path)),
  };
}

import type { Answer } from '../../src/interview/question-schema';
import type { Model } from '../../src/models/model-port';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import {
  answerOf,
  failureOf,
  frontEndWith,
  MAX_SCREENS,
  restingScreen,
  toPosed,
} from './engine-session';
import type { Scratch } from './scratch-workspace';
import type { SimulatedUser } from './user';

async function sitThrough(conductor: Conductor, user: SimulatedUser): Promise<string | null> {
  const reviewed = new Set<string>();
  for (let shown = 0; shown < MAX_SCREENS; shown++) {
    const screen = await restingScreen(conductor);
    if (screen.at === 'done') return screen.spec;
    if (screen.at === 'failure') throw failureOf(screen.problem);
    if (screen.at === 'round') {
      const answers: Answer[] = [];
      for (const question of screen.questions)
        answers.push(answerOf(await user.answer(toPosed(question, conductor.view()))));
      await conductor.act({ type: 'answer', round: screen.number, answers });
    } else if (screen.at === 'review') {
      const open = screen.open.filter(({ id }) => !reviewed.has(id)).map((each) => toPosed(each));
      for (const { id } of screen.open) reviewed.add(id);
      const turns = await user.answerAll(open, 'review');
      const answers = turns.filter(({ action }) => action === 'answer').map(answerOf);
      await conductor.act({ type: 'confirm', answers, goal: null, criteria: null });
    } else if (screen.at === 'prompt') {
      await conductor.act({ type: 'choose', action: 'continue' });
    } else throw new Error(`The interview is ${screen.at}.`);
  }
  throw new Error(`The interview did not end within ${MAX_SCREENS} screens.`);
}

/** Holds a deep interview. Returns the path of its spec, or null when there is nothing to build. */
export async function engineInterview(
  model: Model | null,
  user: SimulatedUser,
  { idea, scratch }: { idea: string; scratch: Scratch },
): Promise<string | null> {
  const request = { idea, style: 'deep' } as const;
  const conductor = await startInterview(scratch.project, frontEndWith(model), request);
  try {
    return await sitThrough(conductor, user);
  } finally {
    await conductor.close();
  }
}

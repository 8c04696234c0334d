import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ProblemError } from '../../src/common/problem-error';
import type { Answer } from '../../src/interview/question-schema';
import type { QuestionView, Screen } from '../../src/interview/view-schema';
import type { Model } from '../../src/models/model-port';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import { Project } from '../../src/workflows/project';
import { nextChange } from '../../src/workflows/session';
import type { Turn } from './result';
import type { SimulatedUser } from './user';

/** Far more than an interview shows, so that only a loop reaches it. */
const MAX_SCREENS = 100;

/** Waits for the assessment too, so that the next question does not depend on who was faster. */
async function restingScreen(conductor: Conductor): Promise<Screen> {
  for (;;) {
    const { screen, clarity } = conductor.view();
    if (screen.at === 'failure' || (screen.at !== 'waiting' && !clarity.scoring)) return screen;
    await nextChange(conductor);
  }
}

function answerOf({ id }: QuestionView, { action, picked, typed }: Turn): Answer {
  return { itemId: id, action, options: picked, text: typed };
}

async function reviewAnswers(user: SimulatedUser, open: QuestionView[]): Promise<Answer[]> {
  const turns = await user.review(open);
  return open.flatMap((question, index) => {
    const turn = turns[index];
    return turn?.action === 'answer' ? [answerOf(question, turn)] : [];
  });
}

/** Returns the path of the spec, or null when there is nothing to build. */
async function sitThrough(conductor: Conductor, user: SimulatedUser): Promise<string | null> {
  const reviewed = new Set<string>();
  for (let shown = 0; shown < MAX_SCREENS; shown++) {
    const screen = await restingScreen(conductor);
    if (screen.at === 'done') return screen.spec;
    if (screen.at === 'failure') {
      throw new ProblemError('model-failed', screen.problem.cause, screen.problem.remedy);
    } else if (screen.at === 'round') {
      const answers: Answer[] = [];
      for (const each of screen.questions) answers.push(answerOf(each, await user.answer(each)));
      await conductor.act({ type: 'answer', round: screen.number, answers });
    } else if (screen.at === 'review') {
      const open = screen.open.filter(({ id }) => !reviewed.has(id));
      for (const { id } of open) reviewed.add(id);
      const answers = await reviewAnswers(user, open);
      await conductor.act({ type: 'confirm', answers, goal: null, criteria: null });
    } else if (screen.at === 'prompt') {
      await conductor.act({ type: 'choose', action: 'continue' });
    } else throw new Error(`The interview is ${screen.at}.`);
  }
  throw new Error(`The interview did not end within ${MAX_SCREENS} screens.`);
}

/** Holds a deep interview in `folder`, and returns its spec. No model means the built-in one. */
export async function engineInterview(
  model: Model | null,
  user: SimulatedUser,
  { idea, folder, scratch }: { idea: string; folder: string; scratch: string },
): Promise<string> {
  const project = new Project({
    folder,
    storage: path.join(scratch, 'storage'),
    home: path.join(scratch, 'home'),
    explicitSettings: () => ({}),
    access: () => ({ mayRunProcesses: true }),
  });
  const frontEnd = {
    models: async () => model && { model, find: async () => undefined },
    unsavedText: () => undefined,
    askForProject: async () => undefined,
    log: console.error,
  };
  const conductor = await startInterview(project, frontEnd, { idea, style: 'deep' });
  try {
    const spec = await sitThrough(conductor, user);
    return spec === null ? '' : await readFile(path.join(folder, spec), 'utf8');
  } finally {
    await conductor.close();
  }
}

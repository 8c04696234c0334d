import type { Model } from '../../src/models/model-port';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import { nextChange } from '../../src/workflows/session';
import { BaselineChat } from './baseline';
import { failureOf, frontEndWith, restingScreen, toPosed } from './engine-session';
import { emptyMeter, metered, withChat } from './metering';
import type { Clones } from './repository';
import type { Posed, ProbeResult } from './result';
import type { Scenario } from './scenario';
import { withScratch, type Scratch } from './scratch-workspace';
import type { Cast } from './trial';

function firstOption({ options }: Posed): string[] {
  return options.slice(0, 1).map(({ label }) => label);
}

async function probeBaseline(model: Model, result: ProbeResult, scratch: Scratch): Promise<void> {
  const chat = await BaselineChat.start(result.idea, scratch.project.openWorkspace());
  while (result.questions.length < 2) {
    const next = await chat.next(model);
    if (typeof next === 'string') return;
    result.questions.push(next);
    chat.answer({ picked: firstOption(next), typed: '' });
  }
}

/** Adds the question on screen to `questions`, and returns its round. Undefined if none comes. */
async function noteQuestion(conductor: Conductor, questions: Posed[]): Promise<number | undefined> {
  while (conductor.view().screen.at === 'waiting') await nextChange(conductor);
  const view = conductor.view();
  const { screen } = view;
  if (screen.at === 'failure') throw failureOf(screen.problem);
  if (screen.at !== 'round') return undefined;
  questions.push(...screen.questions.map((each) => toPosed(each, view)));
  return screen.number;
}

async function answerFirst(conductor: Conductor, round: number, question: Posed): Promise<void> {
  const options = firstOption(question);
  const passing = question.canDelegate ? 'delegate' : 'defer';
  const action = options.length > 0 ? 'answer' : passing;
  const answers = [{ itemId: question.id ?? '', action, options, text: '' } as const];
  await conductor.act({ type: 'answer', round, answers });
}

async function probeEngine(model: Model | null, result: ProbeResult, scratch: Scratch) {
  const { idea, questions } = result;
  // Once the opening is in, a call goes out only if the user would be left waiting for it.
  const frugal =
    model &&
    withChat(model, async (request) => {
      const conductor = await starting;
      for (;;) {
        request.signal.throwIfAborted();
        const { screen, clarity } = conductor.view();
        const isOpening = questions.length === 0 && clarity.scoring;
        if (isOpening || screen.at === 'waiting') return model.chat(request);
        await nextChange(conductor);
      }
    });
  const starting: Promise<Conductor> = startInterview(scratch.project, frontEndWith(frugal), {
    idea,
    style: 'deep',
  });
  const conductor = await starting;
  try {
    await restingScreen(conductor);
    const round = await noteQuestion(conductor, questions);
    if (round === undefined || !questions[0]) return;
    await answerFirst(conductor, round, questions[0]);
    await noteQuestion(conductor, questions);
  } finally {
    await conductor.close();
  }
}

/** Holds an interview as far as its second question. A failure is kept in the result. */
export async function runProbe(
  scenario: Scenario & Pick<ProbeResult, 'probe'>,
  cast: Pick<Cast, 'interviewer' | 'model'>,
  clones: Clones,
): Promise<ProbeResult> {
  const { id, idea, probe } = scenario;
  const result: ProbeResult = {
    ...{ id, idea, probe, interviewer: cast.interviewer, model: cast.model?.name ?? null },
    ...{ questions: [], verdict: null, failure: null, ...emptyMeter() },
  };
  const model = cast.model && metered(cast.model, result);
  await withScratch(scenario, clones, (scratch) =>
    model && cast.interviewer === 'baseline'
      ? probeBaseline(model, result, scratch)
      : probeEngine(model, result, scratch),
  ).catch((error: unknown) => {
    result.failure = error instanceof Error ? error.message : String(error);
  });
  return result;
}

import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { createEndpointSource } from '../../src/models/model-source';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import { frontEnd, quiet, reply, scratchProject } from '../support/project';
import { installEverything, MODEL, startServer } from './servers';

const IDEAS = {
  deep: "a website where our climbing club's members can sign up for weekend trips",
  quick: 'the export button sometimes saves an empty file',
};
const MAX_ROUNDS = 4;
/** Far more than an interview of that many rounds can show, unless it goes round in a circle. */
const MAX_SCREENS = 40;
const MAX_CALLS_A_STEP = 3;
const WEAK_MODEL = /kept repeating itself|did not reply in the form|ran out of room/;

beforeAll(installEverything);

async function begin(baseUrl, style) {
  const settings = { maxRounds: MAX_ROUNDS };
  const { project, open, read } = await scratchProject({ settings });
  let source = createEndpointSource({ baseUrl, model: MODEL, idleTimeoutMs: 280_000 });
  const front = frontEnd({ models: async () => source });
  const conductor = await startInterview(project, front, { idea: IDEAS[style], style });
  onTestFinished(() => conductor.close());
  const useBuiltin = () => {
    source = null;
    return conductor.switchInterviewer();
  };
  const load = async () => (await open().store.load(conductor.interview.id)).interview;
  return { conductor, useBuiltin, load, read };
}

/** Types an answer to each question, and takes the built-in interviewer when it is offered. */
async function goToTheEnd({ conductor, useBuiltin }) {
  const [said, failures] = [[], []];
  for (let screens = 0; screens < MAX_SCREENS; screens++) {
    const { screen } = await quiet(conductor);
    if (screen.at === 'done') return { said, failures, screen };
    if (screen.at === 'failure') {
      expect(screen, screen.problem.cause).toMatchObject({ aboutModel: true });
      failures.push(screen.problem.cause);
      await useBuiltin();
    } else if (screen.at === 'round') {
      said.push(`With ${11 + screen.number} entries, the page lists them all by date`);
      await reply(conductor, said.at(-1));
    } else if (screen.at === 'review') {
      await conductor.act({ type: 'confirm', answers: [], goal: null, criteria: null });
    } else await conductor.act({ type: 'choose', action: screen.actions[0].id });
  }
  throw new Error(`The interview did not end within ${MAX_SCREENS} screens.`);
}

async function expectNothingLost({ load, read }, { said, screen }) {
  const { rounds } = await load();
  expect(rounds.flatMap(({ exchanges }) => exchanges.map(({ answer }) => answer.text))).toEqual(
    said,
  );
  const spec = await read(screen.spec);
  for (const answer of said) expect(spec).toContain(answer);
}

test.each([
  ['Ollama', 'deep'],
  ['Ollama', 'quick'],
  ['llama.cpp', 'quick'],
])('%s: a %s interview reaches a spec that holds every answer', async (server, style) => {
  const interview = await begin(await startServer(server, 8192), style);
  const ending = await goToTheEnd(interview);
  const { usage } = interview.conductor.view();
  console.log(server, style, { answers: ending.said.length, ...usage }, ending.failures);
  await expectNothingLost(interview, ending);
  for (const cause of ending.failures) expect(cause).toMatch(WEAK_MODEL);
  // An opening, a step for each answer and a draft. A quick step may read files and ask again.
  const steps = (ending.said.length + 2) * (style === 'quick' ? 2 : 1);
  expect(usage.calls).toBeLessThanOrEqual(steps * MAX_CALLS_A_STEP);
});

test.each(['Ollama', 'llama.cpp'])(
  '%s: a context of 1,024 tokens is named, and the built-in interviewer finishes',
  async (server) => {
    const interview = await begin(await startServer(server, 1024), 'deep');
    const ending = await goToTheEnd(interview);
    expect(ending.failures).toEqual([expect.stringMatching(/context of 1,?024 tokens/)]);
    expect(interview.conductor.view().interviewer.kind).toBe('builtin');
    expect(ending.said).not.toEqual([]);
    await expectNothingLost(interview, ending);
  },
);

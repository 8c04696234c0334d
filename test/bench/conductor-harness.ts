import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createViewDelta } from '../../src/interview/view-delta';
import type { InterviewView } from '../../src/interview/view-schema';
import type { ChatRequest, Model } from '../../src/models/model-port';
import { estimatePromptTokens, estimateTokens } from '../../src/models/estimate-tokens';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { startInterview } from '../../src/workflows/interviews/open-interview';
import { Project } from '../../src/workflows/project';
import { nextChange } from '../../src/workflows/session';

interface Setting {
  idea: string;
  style: InterviewView['style'];
  sample?: boolean;
  settings?: Record<string, unknown>;
}

export interface Call extends Pick<ChatRequest, 'messages' | 'format'> {
  reply: string;
}

/** Waiting reads the view that was last drawn, so that it adds no work to what is measured. */
const drawn = new WeakMap<Conductor, InterviewView>();

/** A model in this process that takes no time, and keeps its calls. */
export function instantModel(replyTo: (name: string) => object, contextTokens = 128_000) {
  const calls: Call[] = [];
  const model: Model = {
    name: 'instant',
    destination: 'this process',
    contextTokens,
    async chat({ messages, format, onUsage }) {
      const reply = JSON.stringify(replyTo(format.name));
      calls.push({ messages, format, reply });
      const inputTokens = estimatePromptTokens(messages);
      onUsage?.({ calls: 1, inputTokens, outputTokens: estimateTokens(reply) });
      return reply;
    },
  };
  return { model, calls };
}

/** Holds an interview in a temporary folder, with a view drawn at each change as in the editor. */
export async function conduct<T>(
  model: Model,
  { idea, style, sample, settings = {} }: Setting,
  use: (conductor: Conductor) => Promise<T>,
): Promise<T> {
  const home = await mkdtemp(path.join(tmpdir(), 'deep-interview-'));
  const folder = path.join(home, 'folder');
  await (sample ? cp('scripts/sample', folder, { recursive: true }) : mkdir(folder));
  const project = new Project({
    folder,
    home,
    storage: path.join(home, 'storage'),
    explicitSettings: () => settings,
    access: () => ({ mayRunProcesses: true }),
  });
  const frontEnd = {
    models: async () => ({ model, find: async () => undefined }),
    unsavedText: () => undefined,
    askForProject: async () => undefined,
    log: console.error,
  };
  const conductor = await startInterview(project, frontEnd, { idea, style });
  const draw = (): void => {
    const view = conductor.view();
    JSON.stringify(createViewDelta(view, drawn.get(conductor)));
    drawn.set(conductor, view);
  };
  conductor.onChange(draw);
  draw();
  try {
    return await use(conductor);
  } finally {
    await conductor.close();
    await rm(home, { recursive: true, force: true });
  }
}

export async function until(conductor: Conductor, isReached: (view: InterviewView) => boolean) {
  for (;;) {
    const view = drawn.get(conductor) ?? conductor.view();
    if (view.screen.at === 'failure') throw new Error(view.screen.problem.cause);
    if (isReached(view)) return view.screen;
    await nextChange(conductor);
  }
}

/** The screen, once it needs the user and nothing runs behind it. */
export const quiet = (conductor: Conductor) =>
  until(conductor, ({ screen, clarity }) => screen.at !== 'waiting' && !clarity.scoring);

/** The next question, past any offer to finish. */
export async function nextRound(conductor: Conductor) {
  for (;;) {
    const screen = await quiet(conductor);
    if (screen.at === 'round') return screen;
    if (screen.at !== 'prompt') throw new Error(`The questions ended, at "${screen.at}".`);
    await conductor.act({ type: 'choose', action: 'continue' });
  }
}

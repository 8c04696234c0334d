import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createEndpointSource } from '../../src/models/model-source';
import { Project } from '../../src/workflows/project';
import { nextChange } from '../../src/workflows/session';
import { startEndpoint } from './endpoint';

/** A project in a temporary folder that goes with the test. A concurrent test gives its own hook. */
export async function scratchProject({
  files = {},
  sample = false,
  settings = {},
  onFinished = onTestFinished,
} = {}) {
  const base = await mkdtemp(path.join(tmpdir(), 'deep-interview-'));
  onFinished(() => rm(base, { recursive: true, force: true, maxRetries: 3 }));
  const [folder, storage, home] = ['folder', 'storage', 'home'].map((name) =>
    path.join(base, name),
  );
  await Promise.all([folder, home].map((each) => mkdir(each)));
  if (sample) await cp('scripts/sample', folder, { recursive: true });
  const write = async (file, text) => {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), text);
  };
  for (const [file, text] of Object.entries(files)) await write(file, text);
  const open = (more = {}) =>
    new Project({
      folder,
      storage,
      home,
      explicitSettings: () => settings,
      access: () => ({ mayRunProcesses: true }),
      ...more,
    });
  const read = (file) => readFile(path.join(folder, file), 'utf8');
  return { project: open(), open, folder, home, read, write };
}

export function frontEnd(more = {}) {
  return {
    models: async () => null,
    unsavedText: () => undefined,
    askForProject: async () => undefined,
    log: () => {},
    ...more,
  };
}

/** A front end whose model is `reply(schemaName, body)`, behind a real endpoint on loopback. */
export async function withModel(reply, options = {}) {
  const endpoint = await startEndpoint((body) =>
    reply(body.response_format.json_schema.name, body),
  );
  onTestFinished(() => endpoint.close());
  const { baseUrl } = endpoint;
  const source = createEndpointSource({
    baseUrl,
    model: 'test-model',
    retryDelayMs: 0,
    ...options,
  });
  return { endpoint, front: frontEnd({ models: async () => source }) };
}

export async function until(watched, isReached) {
  while (!isReached(watched.view())) await nextChange(watched);
  return watched.view();
}

/** The view, once it needs the user. */
export const ready = (conductor) => until(conductor, ({ screen }) => screen.at !== 'waiting');

/** The view, once it needs the user and nothing runs behind it. */
export const quiet = (conductor) =>
  until(
    conductor,
    ({ screen, clarity }) =>
      screen.at === 'failure' || (screen.at !== 'waiting' && !clarity.scoring),
  );

export async function reply(conductor, given) {
  const { screen } = await ready(conductor);
  const answer = typeof given === 'string' ? { text: given } : given;
  const answers = [
    { itemId: screen.questions[0].id, action: 'answer', options: [], text: '', ...answer },
  ];
  await conductor.act({ type: 'answer', round: screen.number, answers });
}

/** Takes each first option, and gives an example where there is none, until nothing is asked. */
export async function goThrough(conductor) {
  for (;;) {
    const { screen } = await quiet(conductor);
    if (screen.at === 'review') {
      await conductor.act({ type: 'confirm', answers: [], goal: null, criteria: null });
    } else if (screen.at === 'round') {
      const [option] = screen.questions[0].options;
      const example = `Sending request ${100 + screen.number} to /orders in one minute returns 429`;
      await reply(conductor, option ? { options: [option.label] } : example);
    } else if (screen.at === 'prompt' && screen.actions.some(({ id }) => id === 'continue')) {
      await conductor.act({ type: 'choose', action: 'continue' });
    } else return screen;
  }
}

export function deferred() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

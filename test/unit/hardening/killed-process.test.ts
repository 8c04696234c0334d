import { randomUUID } from 'node:crypto';
import { readdir, utimes } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openInterview } from '../../../src/workflows/interviews/open-interview';
import { frontEnd, quiet, scratchProject } from '../../support/project';
import { launch, willing } from '../../support/terminal';

const KILLS = Number(process.env.KILLS ?? 6);
const AT_ONCE = 6;

/** A moment is so many milliseconds after a reply, which is when the program writes. */
const moments = fc.sample(
  fc.noBias(
    fc.record({
      style: fc.constantFrom('deep', 'deep', 'grill'),
      afterReply: fc.integer({ min: 1, max: 8 }),
      ms: fc.integer({ min: 0, max: 60 }),
    }),
  ),
  { seed: 8, numRuns: KILLS },
);
const batches = Array.from({ length: Math.ceil(KILLS / AT_ONCE) }, (_, index) =>
  moments.slice(index * AT_ONCE, (index + 1) * AT_ONCE),
);

function replyTo({ type, questions, actions }) {
  if (type === 'round') return { answers: questions.map(willing) };
  return { action: type === 'review' ? 'confirm' : actions[0] };
}

/** The answers after which the program said anything more, up to its last whole line. */
async function answerUntilKilled(place, { style, afterReply, ms }) {
  const idea = 'add rate limiting to the API';
  const terminal = launch(place, ['start', idea, '--style', style, '--json']);
  const acknowledged = [];
  let message = await terminal.read();
  for (let count = 1; message && message.type !== 'done'; count++) {
    expect(message.type, message.message).not.toBe('error');
    const reply = replyTo(message);
    if (count === afterReply || (count < afterReply && message.type === 'review')) {
      setTimeout(() => terminal.child.kill('SIGKILL'), ms);
    }
    message = await terminal.send(reply);
    if (message) acknowledged.push(...(reply.answers ?? []));
  }
  await terminal.exit;
  return acknowledged;
}

async function finish(conductor) {
  for (;;) {
    const { screen } = await quiet(conductor);
    if (screen.at === 'round') {
      const answers = screen.questions.map(({ id, options }) => {
        const { text = '', options: picked = [] } = willing({
          id,
          options: options.map(({ label }) => label),
        });
        return { itemId: id, action: 'answer', options: picked, text };
      });
      await conductor.act({ type: 'answer', round: screen.number, answers });
    } else if (screen.at === 'review') {
      await conductor.act({ type: 'confirm', answers: [], goal: null, criteria: null });
    } else if (screen.at === 'prompt') {
      await conductor.act({ type: 'choose', action: screen.actions[0].id });
    } else return screen;
  }
}

async function survives(moment) {
  const place = await scratchProject();
  const acknowledged = await answerUntilKilled(place, moment);
  const { interviews, unreadable } = await place.project.store.list();
  expect(unreadable).toEqual([]);
  expect(interviews).toHaveLength(1);
  const [{ interview }] = interviews;
  const kept = interview.rounds.flatMap(({ exchanges }) => exchanges.map(({ answer }) => answer));
  expect(kept.slice(0, acknowledged.length)).toMatchObject(
    acknowledged.map(({ id, ...words }) => ({ itemId: id, ...words })),
  );

  const conductor = await openInterview(place.project, frontEnd(), interview.id);
  expect(await finish(conductor)).toMatchObject({ at: 'done' });
  await conductor.close();
  const files = await readdir(path.join(place.folder, '.omc'), { recursive: true });
  expect(files.filter((file) => /specs.*\.md$/.test(file))).toHaveLength(1);
}

test.each(batches.map((batch, index) => [index + 1, batch]))(
  'killed interviews keep each acknowledged answer, and go on to one spec (batch %i)',
  async (_, batch) => {
    await Promise.all(batch.map(survives));
  },
);

test("a killed write's temporary file goes with a later write, and nothing else does", async () => {
  const [abandoned, underWay] = [`.${randomUUID()}.tmp`, `.${randomUUID()}.tmp`];
  const { project, folder, write } = await scratchProject();
  for (const name of [abandoned, underWay, '.mine.tmp']) {
    await write(`.omc/drafts/${name}`, '{');
    if (name !== underWay) await utimes(path.join(folder, '.omc/drafts', name), 1, 1);
  }
  await project.files.write('.omc/drafts/a.json', '{}');
  expect(await project.files.list('.omc/drafts')).toEqual([underWay, '.mine.tmp', 'a.json']);
});

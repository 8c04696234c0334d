import { expect, it } from 'vitest';
import * as z from 'zod';
import { estimatePromptTokens } from '../../../src/models/estimate-tokens';
import type { ChatRequest, Model } from '../../../src/models/model-port';
import { askWithReading } from '../../../src/reading/ask-with-reading';
import { CodeReader } from '../../../src/reading/code-reader';
import { readRequestSchema } from '../../../src/reading/read-request';
import { Workspace } from '../../../src/workspace/workspace-reader';
import { assertPortable } from '../../support/portable';
import { scratch } from '../storage/scratch';

const { signal } = new AbortController();
const schema = z.object({ answer: z.string().min(1) });
const promptOf = ({ messages }: ChatRequest) => messages.map(({ content }) => content).join('\n');

async function ask(reply: (request: ChatRequest, call: number) => object, maxSteps = 5) {
  const calls: ChatRequest[] = [];
  const progress: string[] = [];
  const model: Model = {
    ...{ name: 'scripted', destination: 'nowhere', contextTokens: 8192 },
    chat: (request) => Promise.resolve(JSON.stringify(reply(request, calls.push(request)))),
  };
  const files = { 'a.ts': 'export const LIMIT = 7;\n', 'big.txt': 'some words\n'.repeat(9000) };
  const workspace = new Workspace(scratch(files));
  const reader = await CodeReader.open({ workspace, contextTokens: 8192, maxSteps, signal });
  const result = await askWithReading(model, reader, {
    ...{ name: 'question', schema, signal, onProgress: (text) => progress.push(text) },
    messages: (material) => [{ role: 'user', content: `${'Ask. '.repeat(2000)}\n${material}` }],
  });
  return { result, calls, progress };
}

it('takes a reply that has no read field, in one call', async () => {
  const { result, calls } = await ask(() => ({ answer: 'seven' }));
  expect([result, calls.length]).toEqual([{ answer: 'seven' }, 1]);
});

it('sends the schema under its own name, with read as its first field', async () => {
  const { calls } = await ask(() => ({ read: [], answer: 'seven' }));
  expect(calls[0].format).toMatchObject({
    name: 'question',
    schema: { type: 'object', required: ['read', 'answer'], additionalProperties: false },
  });
  expect(JSON.stringify(calls[0].format.schema)).toContain('"required":["path","from","to"]');
  assertPortable(z.object({ read: z.array(readRequestSchema) }));
});

it('reads and asks again, ignoring the empty fields that a strict mode forces', async () => {
  const { result, calls, progress } = await ask((_, call) =>
    call === 1 ? { read: [{ definition: 'LIMIT' }], answer: '' } : { answer: 'seven' },
  );
  expect(result).toEqual({ answer: 'seven' });
  expect(promptOf(calls[1])).toContain('1| export const LIMIT = 7;');
  expect(progress).toEqual(['Reading the definition of LIMIT']);
});

it('has a faulty final reply repaired', async () => {
  const { calls } = await ask((_, call) => ({ read: [], answer: call === 1 ? 7 : 'seven' }));
  expect(promptOf(calls[1])).toContain('- answer: ');
});

it.each([0, 5])(
  'stops a model that reads for ever after %i steps, within its context',
  async (steps) => {
    const read = Array.from({ length: 40 }, () => 'big.txt');
    const { calls } = await ask(
      (request) =>
        promptOf(request).includes('cannot read any more') ? { answer: 'done' } : { read },
      steps,
    );
    expect(calls).toHaveLength(steps + 1);
    expect(calls[steps].format.schema.required).toEqual(['answer']);
    for (const { messages } of calls)
      expect(estimatePromptTokens(messages)).toBeLessThanOrEqual(6144);
  },
);

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { ModelFailure } from '../../../src/models/model-failure';
import type { ChatRequest, StructuredRequest } from '../../../src/models/model-port';
import { toPortableSchema } from '../../../src/models/portable-schema';
import { findJson, parsePartialJson } from '../../../src/models/reply-json';
import { askStructured } from '../../../src/models/structured-reply';
import { estimateTokens } from '../../../src/models/estimate-tokens';
import { assertPortable } from '../../support/portable';

const schema = z.object({
  score: z.number().min(0).max(1),
  notes: z.array(z.string()).default([]),
});
type Reply = z.infer<typeof schema>;

/** Text that goes on and on, and never repeats itself exactly. */
const counting = (length, word) => Array.from({ length }, (_, index) => word + index).join('');

function ask(
  replies: (string | Error)[],
  extra: Partial<StructuredRequest<Reply>> = {},
  contextTokens = 8192,
) {
  const requests: ChatRequest[] = [];
  const model = {
    name: 'm',
    destination: 'here',
    contextTokens,
    async chat(request: ChatRequest) {
      const reply = await Promise.resolve(replies[requests.push(request) - 1] ?? '');
      if (reply instanceof Error) throw reply;
      for (let end = 1; end <= reply.length; end += Math.ceil(reply.length / 5000)) {
        request.signal.throwIfAborted();
        request.onText?.(reply.slice(0, end));
      }
      return reply;
    },
  };
  const signal = new AbortController().signal;
  const messages = [{ role: 'user' as const, content: 'Score it' }];
  return {
    requests,
    reply: askStructured(model, { name: 'n', messages, schema, signal, ...extra }),
  };
}

describe('finding the JSON', () => {
  it.each([
    ['a code fence', '```json\n{"score":1}\n```'],
    ['chat with braces', 'Sure {friend}, not {}: {"score":1} Anything else?'],
    ['a think block', '<think>Maybe {"score":0,"notes":["unclosed</think>{"score":1}'],
    ['a think block opened by the template', 'Maybe {"score":0.25}?</think>\n{"score":1}'],
  ])('sees through %s', async (_name, text) => {
    const { reply, requests } = ask([text]);
    expect(await reply).toEqual({ score: 1, notes: [] });
    expect(requests).toHaveLength(1);
  });

  it('finds any object whole, and reads any prefix of it without throwing', () => {
    const tricky = fc.constantFrom('</think>', '```', '}"\\', '한글');
    const objects = fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), tricky));
    fc.assert(
      fc.property(objects, fc.nat(), (object, cut) => {
        const json = JSON.stringify(object);
        expect(findJson(`Here:\n${json}\nDone.`)).toBe(json);
        expect(() => parsePartialJson(json.slice(0, cut % json.length))).not.toThrow();
      }),
      { seed: 1 },
    );
  });
});

describe('repairs', () => {
  it.each([
    ['prose', 'I would rather chat.', 'no JSON object'],
    ['broken JSON', '{"score":1,}', 'broken or unfinished'],
    [
      'a truncated reply, whose inner object would pass',
      '{"notes":[{"score":1}',
      'broken or unfinished',
    ],
    ['a score out of range', '{"score":7}', 'score: Too big'],
    ['a wrapped reply', '{"reply":{"score":1}}', 'at its top: score, notes'],
  ])('quotes the fault in %s', async (_name, bad, quoted) => {
    const { reply, requests } = ask([bad, '{"score":0.5}']);
    expect((await reply).score).toBe(0.5);
    expect(requests[1]?.messages.map(({ content }) => content)).toEqual([
      'Score it',
      bad,
      expect.stringContaining(quoted),
    ]);
  });

  it('gives up after two', async () => {
    const { reply, requests } = ask(['a', 'b', 'c', '{"score":1}']);
    await expect(reply).rejects.toMatchObject({ kind: 'bad-reply' });
    expect(requests).toHaveLength(3);
  });

  it("returns the reply with the fewest of the caller's faults", async () => {
    const replies = ['{"score":0,"notes":["D9"]}', '{"score":1,"notes":["D8","D9"]}', 'prose'];
    const { reply, requests } = ask(replies, { validate: ({ notes }) => notes });
    expect((await reply).score).toBe(0);
    expect(requests[1]?.messages.at(-1)?.content).toContain('- D9');
  });

  it('keeps a usable reply when its repair fails, but not when it is cancelled', async () => {
    const extra = { validate: () => ['fault'] };
    const failure = new ModelFailure('quota', { name: 'm', destination: 'here' });
    expect((await ask(['{"score":1}', failure], extra).reply).score).toBe(1);
    await expect(ask(['{"score":1}', new Error('cancel')], extra).reply).rejects.toThrow('cancel');
  });

  it('leaves out an attempt that the context has no room for', async () => {
    const { reply, requests } = ask(['word '.repeat(4000), '{"score":1}']);
    await reply;
    expect(requests[1]?.messages[1]?.content).toBe('(reply left out)');
  });
});

describe('streaming', () => {
  it('never shows an unfinished string or number', async () => {
    const seen = new Set<string>();
    await ask(['{"score":0.75,"notes":["abc"]}'], {
      onPartial: (value) => seen.add(JSON.stringify(value)),
    }).reply;
    expect([...seen]).toEqual([
      '{}',
      '{"score":0.75}',
      '{"score":0.75,"notes":[]}',
      '{"score":0.75,"notes":["abc"]}',
    ]);
  });

  it('stops a reply at 2 MB, counted in bytes, after few parses', async () => {
    let parses = 0;
    const text = `{"notes":["${counting(10_000, '한'.repeat(100))}`;
    const { reply } = ask([text], { onPartial: () => parses++ }, Infinity);
    await expect(reply).rejects.toMatchObject({ kind: 'reply-too-large' });
    expect(parses).toBeLessThan(500);
  });
});

describe('a reply that runs away', () => {
  const looping = `{"notes":[${'"The user would never ask for it.",'.repeat(120)}`;

  it('is stopped early, and asked for again warmer, without its own words to copy', async () => {
    let notes = 0;
    const onPartial = (partial) => (notes = Math.max(notes, partial.notes?.length ?? 0));
    const { reply, requests } = ask([looping, '{"score":1}'], { temperature: 0.1, onPartial });
    expect(await reply).toEqual({ score: 1, notes: [] });
    expect(notes).toBeLessThan(30);
    expect(requests.map(({ temperature }) => temperature)).toEqual([0.1, 0.7]);
    expect(JSON.stringify(requests[1].messages)).not.toContain('never ask');
  });

  it.each([
    ['entries', looping],
    ['white space', `{"score":${' \n'.repeat(2000)}`],
    ['a long passage', `{"notes":["${counting(200, 'word').repeat(6)}`],
  ])('fails after three tries: %s', async (_name, text) => {
    const { reply, requests } = ask([text, text, text, '{"score":1}']);
    await expect(reply).rejects.toMatchObject({ kind: 'looping' });
    expect(requests).toHaveLength(3);
  });

  it('ends at the size of the context when it never repeats itself exactly', async () => {
    const { reply, requests } = ask([`{"notes":["${counting(9000, 'word')}`]);
    await expect(reply).rejects.toMatchObject({ kind: 'truncated' });
    expect(requests).toHaveLength(1);
  });

  describe('in circles, with variations', () => {
    const notes = Array.from({ length: 60 }, (_, index) => {
      const ending = ['trip', 'member', 'weekend'][((index * index) % 7) % 3];
      return `Line ${index}: what you want to know, and what should happen now to the ${ending}`;
    });
    const circling = JSON.stringify({ score: 1, notes });

    let msACheck;
    beforeEach(() => {
      let now = 0;
      msACheck = 10_000;
      const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += msACheck));
      return () => clock.mockRestore();
    });

    it('is let run while it costs little time, since sound questions can be alike', async () => {
      msACheck = 100;
      expect(await ask([circling], { isTerse: true }).reply).toEqual({ score: 1, notes });
    });

    it('is stopped where the reply should be terse', async () => {
      let seen = 0;
      const onPartial = (partial) => (seen = Math.max(seen, partial.notes?.length ?? 0));
      const { reply } = ask([circling, '{"score":0}'], { isTerse: true, onPartial });
      expect(await reply).toEqual({ score: 0, notes: [] });
      expect(seen).toBeLessThan(15);
    });

    it('is let run where rows may be alike', async () => {
      expect(await ask([circling]).reply).toEqual({ score: 1, notes });
    });

    const random = (seed) => createHash('sha256').update(String(seed)).digest('base64');
    const sound = { score: 1, notes: Array.from({ length: 40 }, (_, seed) => random(seed)) };
    const json = JSON.stringify(sound);
    const quote = `He said "so": ${sound.notes.join(' ')}`;

    it.each([
      ['a reply that was tried out in thought first', `<think>${json} Or ${json}</think>${json}`],
      [
        "the user's own rules, much alike",
        JSON.stringify({ ...sound, known: notes.map((decision) => ({ decision })) }),
      ],
      ['one long answer quoted twice', JSON.stringify({ ...sound, by: [{ quote }, { quote }] })],
    ])('is not confused with %s', async (_name, text) => {
      expect(await ask([text], { isTerse: true }).reply).toEqual(sound);
    });
  });

  it('is not confused with options that share most of their text', async () => {
    const notes = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => name + counting(100, 'shape'));
    const { reply, requests } = ask([JSON.stringify({ score: 1, notes })]);
    expect(await reply).toEqual({ score: 1, notes });
    expect(requests).toHaveLength(1);
  });
});

describe('the schema that is sent', () => {
  it('requires every field and drops bounds, patterns and defaults, but not fields of those names', () => {
    const sloppy = z.object({
      pattern: z.string().regex(/a/).catch('a'),
      default: z.int().min(1).default(1),
    });
    expect(toPortableSchema(sloppy)).toEqual({
      type: 'object',
      properties: { pattern: { type: 'string' }, default: { type: 'integer' } },
      required: ['pattern', 'default'],
      additionalProperties: false,
    });
    assertPortable(sloppy);
  });

  it('is refused by the portability check when too deep or open-ended', () => {
    const deep = Array.from({ length: 6 }).reduce<z.ZodType>(
      (inner) => z.object({ inner }),
      z.string(),
    );
    expect(() => assertPortable(deep)).toThrow('5 objects deep');
    expect(() => assertPortable(z.object({ map: z.record(z.string(), z.string()) }))).toThrow(
      'name its fields',
    );
  });
});

it('estimates a token for four Latin letters or one CJK character', () => {
  expect(['', 'abcdefgh', '속도제한'].map(estimateTokens)).toEqual([0, 2, 4]);
});

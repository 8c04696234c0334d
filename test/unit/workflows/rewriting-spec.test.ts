import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { reviewedSpec } from '../../../src/interview/review/reviewed-spec';
import { withClarifications } from '../../../src/specs/editing/add-clarifications';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { startInterview } from '../../../src/workflows/interviews/open-interview';
import { frontEnd, goThrough, ready, scratchProject } from '../../support/project';

const TABLE = '| Plan | Limit |\n|------|-------|\n| free | 2*3*4 |';
const CODE = '```sh\n# every night\nbackup --keep 7\n```';
const count = (text, part) => text.split(part).length - 1;
const body = (text) => text.slice(0, text.indexOf('## Interview Transcript'));

async function finished() {
  const place = await scratchProject({ sample: true });
  const conductor = await startInterview(place.project, frontEnd(), {
    idea: 'add rate limiting to the API',
    style: 'deep',
  });
  onTestFinished(() => conductor.close());
  const { spec } = await goThrough(conductor);
  const limit = conductor.interview.items.find(({ title }) => title === 'The limit');
  const read = () => place.read(spec);
  return {
    ...{ conductor, spec, read, limit, folder: place.folder, project: place.project },
    edit: async (change) => place.write(spec, change(await read())),
    async changeLimit(text = '250 a minute') {
      await conductor.act({
        type: 'change',
        answer: { itemId: limit.id, action: 'answer', options: [], text },
      });
      return goThrough(conductor);
    },
    async review(change) {
      await conductor.act({
        type: 'change',
        answer: { itemId: limit.id, action: 'answer', options: [], text: '7 a minute' },
      });
      const { screen } = await ready(conductor);
      expect(screen.at).toBe('review');
      await conductor.act({
        type: 'confirm',
        answers: [],
        goal: null,
        criteria: null,
        ...change(screen),
      });
      return (await ready(conductor)).screen;
    },
  };
}

const under = (heading, added) => (text) =>
  text.replace(new RegExp(`${heading}\n\n(None stated\\.\n)?`), () => `${heading}\n\n${added}\n`);
const lineOf = (text, id) =>
  body(text)
    .split('\n')
    .find((line) => line.endsWith(`_(${id})_`));

describe('a changed answer', () => {
  test('leaves a table, a code block, a non-goal and a note at the end as they were', async () => {
    const { edit, read, changeLimit } = await finished();
    await edit((text) => text.replace('## Non-Goals', `${TABLE}\n\n## Non-Goals`));
    await edit(under('## Non-Goals', '* No dashboard for __init__.py'));
    await edit(
      (text) =>
        `${text.replace('## Decisions', `The tool must never:\n- log a key\n\n## Deploy\n\n${CODE}\n\n## Decisions`)}\nAsk Ann.\n`,
    );
    for (const limit of ['250 a minute', '300 a minute']) {
      expect(await changeLimit(limit)).toMatchObject({ at: 'done' });
      const text = await read();
      for (const kept of [TABLE, CODE, 'No dashboard', 'log a key', 'Ask Ann.'])
        expect(count(text, kept)).toBe(1);
      expect(text).toContain('## Non-Goals\n\n* No dashboard for __init__.py\n');
      expect(text).toContain(`The tool must never:\n- log a key\n\n## Deploy\n\n${CODE}`);
      expect(body(text)).toContain(limit);
    }
    expect(body(await read())).not.toContain('250');
  });

  test('keeps an edited goal, a tick and a clarification, and no deleted line comes back', async () => {
    const { edit, read, changeLimit } = await finished();
    const gone = body(await read())
      .split('\n')
      .find((line) => line.includes('per client IP'));
    const clarified = { question: 'Which store?', answer: 'Memory', isDelegated: true };
    await edit((text) =>
      text
        .replace('Add rate limiting to the API.', 'Stop scrapers.')
        .replace('[ ] AC1', '[x] AC1')
        .replace(`${gone}\n`, ''),
    );
    await edit((text) => withClarifications(text, [clarified], '2026-01-02'));
    await changeLimit();
    await changeLimit('9 a minute');
    const text = await read();
    expect(text).toContain('## Goal\n\nStop scrapers.\n\n## Constraints');
    expect([count(text, 'Stop scrapers'), count(text, '[x] AC1'), count(text, gone)]).toEqual([
      1, 1, 0,
    ]);
    expect(text.match(/.*Which store.*/g)).toEqual([
      '- Which store? → delegated — Memory [gated 2026-01-02]',
    ]);
  });

  test.each([
    [
      'UTF-8 with a mark and CRLF',
      (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
      'utf8',
    ],
    [
      'UTF-16',
      (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'utf16le',
    ],
  ])('keeps a file in %s', async (_, save, encoding) => {
    const { read, changeLimit, folder, spec } = await finished();
    const file = path.join(folder, spec);
    await writeFile(file, save(under('## Constraints', '- Größe bleibt')(await read())));
    await changeLimit();
    const text = (await readFile(file)).toString(encoding);
    expect(text).toMatch(/^\uFEFF# Deep[^]*- Größe bleibt\r\n[^]*250 a minute/);
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test('is refused while the spec has a merge conflict', async () => {
    const { edit, changeLimit } = await finished();
    await edit(under('## Constraints', '<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> main'));
    await expect(changeLimit()).rejects.toMatchObject({ code: 'merge-conflict' });
  });
});

test('reopening doubles no hand-added criterion', async () => {
  const { conductor, edit, read } = await finished();
  await edit((text) =>
    text.replace('\n\n## Decisions', '\n- [ ] /health is never limited\n\n## Decisions'),
  );
  for (let time = 0; time < 2; time++) {
    await conductor.reopen();
    expect(await goThrough(conductor)).toMatchObject({ at: 'done' });
  }
  expect(count(await read(), '/health is never limited')).toBe(1);
  expect(await read()).toContain('Edited by hand');
});

describe('edits in the review', () => {
  test('stand once, and stay where they are at the next change', async () => {
    const { review, changeLimit, read } = await finished();
    await review(({ criteria }) => ({
      goal: 'Keep scrapers out.',
      criteria: [...criteria.map(({ text }) => text), 'Admins are exempt.'],
    }));
    await changeLimit();
    const text = body(await read());
    expect([count(text, 'Keep scrapers out'), count(text, 'Admins are exempt')]).toEqual([1, 1]);
    expect(parseSpec(text, 'a.md').goal).toBe('Keep scrapers out.');
    expect(text).not.toContain('7 a minute');
  });

  test('can take out a criterion and a goal that were written in the file', async () => {
    const { review, edit, read } = await finished();
    await edit(under('## Acceptance Criteria', '- [ ] Mine stays\n- [ ] Mine goes'));
    await edit((text) => text.replace('Add rate limiting to the API.', 'From the file.'));
    await review(({ criteria, goal }) => {
      expect(goal).toBe('From the file.');
      expect(criteria).toContainEqual({ text: 'Mine goes', label: 'in the file' });
      return {
        goal: 'From the review.',
        criteria: criteria.map(({ text }) => text).filter((text) => text !== 'Mine goes'),
      };
    });
    const spec = parseSpec(await read(), 'a.md');
    expect(spec.goal).toBe('From the review.');
    expect(spec.criteria.map(({ text }) => text).filter((text) => text.startsWith('Mine'))).toEqual(
      ['Mine stays'],
    );
  });
});

describe('a line that was reworded by hand, and whose answer then changes', () => {
  async function conflicting() {
    const place = await finished();
    const line = lineOf(await place.read(), place.limit.id);
    const mine = line.replace('A client may make', 'One caller gets');
    await place.edit((text) => text.replace(line, mine));
    const screen = await place.changeLimit();
    expect(screen).toMatchObject({
      at: 'prompt',
      points: [expect.stringContaining('One caller gets'), expect.stringContaining('250')],
    });
    const choose = async (action) => {
      await place.conductor.act({ type: 'choose', action });
      return (await ready(place.conductor)).screen;
    };
    return { ...place, mine, choose };
  }

  test.each([
    ['keep-mine', 1, 0],
    ['replace', 0, 1],
  ])('is asked about: %s', async (action, mine, fresh) => {
    const place = await conflicting();
    expect(await place.choose(action)).toMatchObject({ at: 'done' });
    const { constraints, criteria } = parseSpec(await place.read(), 'a.md');
    const lines = [...constraints, ...criteria].map(({ text }) => text).join('\n');
    expect([count(lines, 'One caller gets'), count(lines, '250 a minute')]).toEqual([mine, fresh]);
  });

  test('is asked about again if the file changed meanwhile, and can go to a copy', async () => {
    const { edit, choose, read, spec } = await conflicting();
    await edit(under('## Non-Goals', '- A late thought'));
    const before = await read();
    expect(await choose('replace')).toMatchObject({ at: 'prompt' });
    expect((await choose('keep-both')).spec).toBe(spec.replace('.md', '-2.md'));
    expect(await read()).toBe(before);
  });
});

describe('a criterion', () => {
  const criteriaOf = async (read) => parseSpec(await read(), 'a.md').criteria;
  async function answering() {
    const place = await finished();
    const [first] = (await criteriaOf(place.read)).filter(({ text }) =>
      text.includes('Retry-After'),
    );
    async function change() {
      const answer = {
        itemId: first.note,
        action: 'answer',
        options: [],
        text: 'It replies 503 and logs the path',
      };
      await place.conductor.act({ type: 'change', answer });
    }
    return { ...place, first, change };
  }

  test('loses its tick, and keeps its id, when its answer changes', async () => {
    const { edit, read, first, change, conductor } = await answering();
    await edit((text) => text.replace(`[ ] ${first.id} `, `[x] ${first.id} `));
    await change();
    await goThrough(conductor);
    expect(await read()).toMatch(new RegExp(`- \\[ \\] ${first.id} .*It replies 503`));
  });

  test('with a sub-bullet is shown once, and asked about, when its answer changes', async () => {
    const { edit, read, first, change, conductor } = await answering();
    const line = lineOf(await read(), first.note);
    await edit((text) => text.replace(line, `${line}\n  - for guests too`));
    await change();
    expect(await goThrough(conductor)).toMatchObject({
      at: 'prompt',
      points: [expect.stringMatching(/^Yours: .*guests too/), expect.stringMatching(/503.*guests/)],
    });
    const shown = reviewedSpec(conductor.interview).criteria.map(({ text }) => text);
    expect(shown.filter((text) => /503|Retry-After/.test(text))).toEqual([
      expect.stringContaining('503'),
    ]);
  });

  test('keeps its id whatever is added or dropped, and no id is given twice', async () => {
    const { review, read } = await finished();
    const before = await criteriaOf(read);
    const kept = before.slice(0, -1);
    await review(({ criteria }) => ({ criteria: criteria.slice(0, -1).map(({ text }) => text) }));
    await review(({ criteria }) => ({
      criteria: ['Zebras pass.', ...criteria.map(({ text }) => text)],
    }));
    expect((await criteriaOf(read)).map(({ id }) => id)).toEqual([
      `AC${before.length + 1}`,
      ...kept.map(({ id }) => id),
    ]);
  });

  test('keeps its decision when it is reworded in the review, and adds no empty one', async () => {
    const { review, read, first, change, conductor, changeLimit } = await answering();
    const mine = `${first.text} It is logged.`;
    await review(({ criteria }) => ({
      goal: 'Keep scrapers out.',
      criteria: criteria.map(({ text }) => (text === first.text ? mine : text)),
    }));
    await changeLimit();
    expect(await criteriaOf(read)).toContainEqual(
      expect.objectContaining({
        id: first.id,
        text: mine,
        note: expect.stringMatching(`^${first.note}, `),
      }),
    );
    expect(body(await read())).not.toMatch(/withdrawn|\*\* (Goal|Acceptance criterion):/);
    await change();
    await goThrough(conductor);
    expect(body(await read())).toContain('It replies 503');
    expect(body(await read())).not.toContain('It is logged');
  });
});

import { symlink, utimes } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { earlierDecisionSchema } from '../../../src/interview/earlier-decision';
import { searchDecisions } from '../../../src/specs/decisions/search-decisions';
import { listDecisions } from '../../../src/workflows/decision-index';
import { DECIDED_SPECS, RETRIES, RETRIES_SPEC } from '../../support/decided-specs';
import { scratchProject } from '../../support/project';

const constraints = (...lines) =>
  `# Spec\n\n## Constraints\n\n${lines.map((line) => `- ${line}\n`).join('')}`;

async function textsOf(project, options?) {
  return (await listDecisions(project, options)).decisions.map(({ text }) => text);
}

describe('the decision index', () => {
  test('holds what a person decided, once, and no default', async () => {
    const { project } = await scratchProject({ files: { [RETRIES]: RETRIES_SPEC } });
    const { decisions, notes } = await listDecisions(project);
    expect(decisions.map(({ id, kind, text }) => [id, kind, text])).toEqual([
      ['D1', 'constraint', 'A request is tried three times at most.'],
      [null, 'constraint', 'Keep `retry_count` in the log (delegated to the logger).'],
      [null, 'constraint', 'It works offline.'],
      ['D4', 'non-goal', 'Non-goal: A per-request override'],
      ['D2', 'decision', 'Methods: GET only'],
      ['D8', 'decision', 'Pause: Grows each time'],
      [null, 'clarification', 'Is a 429 retried? → Yes, after Retry-After'],
    ]);
    expect(earlierDecisionSchema.parse(decisions[3])).toMatchObject({
      spec: RETRIES,
      title: 'Retries',
      date: '2026-03-02',
    });
    expect(RETRIES_SPEC.split('\n')[decisions[3].line - 1]).toContain('per-request override');
    expect(notes).toEqual([]);
  });

  test('reads other layouts and subfolders, newest spec first', async () => {
    const { project } = await scratchProject({ files: DECIDED_SPECS });
    const { decisions } = await listDecisions(project, { except: `./${RETRIES}` });
    expect(decisions.map(({ date, text }) => [date, text])).toEqual([
      [null, '요청은 분당 100개로 제한한다'],
      [null, 'Les données restent en Europe'],
      [null, 'Topic: Queue; Choice: SQS'],
      ['2025-05-01', 'Non-goal: late fees'],
      ['2025-05-01', 'Session 2025-05-03: Q: Who may borrow? → A: Members'],
    ]);
  });

  test('keeps an answer whose other wishes became criteria', async () => {
    const text = `${constraints('Use Redis. _(D1)_')}
## Acceptance Criteria

- [ ] AC1 Admins are never limited. _(D1)_

## Decisions

- **D1** Storage: Redis, and admins are exempt from every limit _(the user, in round 1)_
`;
    const { project } = await scratchProject({ files: { [RETRIES]: text } });
    expect(await textsOf(project)).toEqual([
      'Use Redis.',
      'Storage: Redis, and admins are exempt from every limit',
    ]);
  });

  test.each([
    ['“Non-goal: A per-request override” → Allowed _(D3)_', true],
    ['“Non-goal: A per-req…” → Allowed _(D3)_', true],
    ['“A per-request override” → Allowed', true],
    ['“Non-goal: A per-req” → Allowed _(D3)_', false],
    ['“…” → Allowed _(D3)_', false],
    ['“Non-goal: A per-request override” → Allowed _(D3 delegated)_', false],
  ])('under Supersedes, %s takes the decision out: %s', async (bullet, isOut) => {
    const later = '.omc/specs/later.md';
    const files = {
      [RETRIES]: RETRIES_SPEC,
      [later]: `# Later\n\n## Supersedes\n\n- \`${RETRIES}\`: ${bullet}\n`,
    };
    const { project } = await scratchProject({ files });
    const texts = await textsOf(project, { except: later });
    expect(texts.includes('Non-goal: A per-request override')).toBe(!isOut);
    expect(texts).toHaveLength(isOut ? 6 : 7);
  });

  test('names each spec that it cannot read, and goes on', async () => {
    const { project, folder } = await scratchProject({
      files: {
        '.env': constraints('A secret'),
        '.omc/specs/good.md': constraints('Use Redis'),
        '.omc/specs/binary.md': Buffer.from([0, 255, 0, 254, 1]),
        '.omc/specs/huge.md': 'x'.repeat(3_000_000),
        '.omc/specs/merge.md': `${constraints('One')}<<<<<<< ours\n- A\n=======\n>>>>>>> theirs\n`,
      },
    });
    await symlink('../../.env', path.join(folder, '.omc/specs/link.md'));
    const { decisions, notes } = await listDecisions(project);
    expect(decisions.map(({ text }) => text)).toEqual(['Use Redis']);
    const named = notes.map((note) => /(\w+)\.md/.exec(note)[1]);
    expect(named.sort()).toEqual(['binary', 'huge', 'link', 'merge']);
  });

  test('masks secrets, and leaves out excluded specs', async () => {
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const { open } = await scratchProject({
      files: {
        '.omc/specs/a.md': constraints(`Sign in with ${token}`),
        '.omc/specs/private.md': constraints('Buy the rival'),
      },
    });
    const texts = await textsOf(open({ access: () => ({ exclude: ['private.md'] }) }));
    expect(texts).toEqual([expect.stringContaining('Sign in with')]);
    expect(texts[0]).not.toContain(token);
    expect(await listDecisions(open({ folder: null }))).toEqual({ decisions: [], notes: [] });
  });

  test('reads a spec again only when its size or time changes', async () => {
    const file = '.omc/specs/a.md';
    const { project, folder, write } = await scratchProject({
      files: { [file]: constraints('Use Redis') },
    });
    const read = vi.spyOn(project.files, 'read');
    await listDecisions(project);
    await listDecisions(project);
    expect(read).toHaveBeenCalledTimes(1);
    await write(file, constraints('Use Kafka'));
    await utimes(path.join(folder, file), 1, 1);
    expect(await textsOf(project)).toEqual(['Use Kafka']);
  });

  test('says when there are more specs than it reads', async () => {
    const names = Array.from({ length: 1002 }, (_, index) => `.omc/specs/${index}.md`);
    const files = Object.fromEntries(names.map((name) => [name, constraints('A rule')]));
    const { decisions, notes } = await listDecisions((await scratchProject({ files })).project);
    expect(decisions).toHaveLength(1000);
    expect(notes).toEqual([expect.stringContaining('leaves out 2 specs')]);
  }, 60_000);
});

describe('searching decisions', () => {
  const decisions = [
    'Generate a report each night',
    'The rate is 50 a minute',
    'Requests are limited by maxRate',
    'Les données restent en Europe',
    '요청은 분당 100개로 제한한다',
    '每个密钥都有速率限制',
    'Данные хранятся в Европе',
    'Prices are in €',
  ].map((text, index) => ({ text, id: `D${index}`, title: index === 0 ? 'Billing' : 'API' }));

  test.each([
    ['rate limiting', ['D2', 'D1']],
    ['the rate', ['D1', 'D2']],
    ['50', ['D1']],
    ['DONNEES', ['D3']],
    ['제한', ['D4']],
    ['速率限制', ['D5']],
    ['европ', ['D6']],
    ['€', ['D7']],
    ['d4', ['D4']],
    ['billing', ['D0']],
    ['(.*', []],
    [' ', decisions.map(({ id }) => id)],
  ])('"%s" finds %j', (query, ids) => {
    expect(searchDecisions(decisions, query).map(({ id }) => id)).toEqual(ids);
  });
});

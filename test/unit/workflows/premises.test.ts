import { describe, expect, test } from 'vitest';
import { LINK_NOTICE } from '../../../src/interview/attachments';
import { listDecisions } from '../../../src/workflows/decision-index';
import { readAttachment } from '../../../src/workflows/interviews/attach-files';
import { modelInterview } from '../../support/model-interview';
import { goThrough, quiet, reply, scratchProject } from '../../support/project';
import { asks, marks, REPLIES } from '../../support/replies';

describe('a remedy that may not serve its aim', () => {
  const opening = {
    ...REPLIES.opening,
    items: [asks('premise', { concern: 'challenge' }), asks('cache')],
  };

  test('is questioned in round 1, and "Then I need nothing" ends with no spec', async () => {
    const { conductor } = await modelInterview({ opening });
    expect((await quiet(conductor)).screen.questions[0]).toMatchObject({
      id: 'D1',
      challenge: 'contrarian',
    });
    await reply(conductor, { options: ['Then I need nothing'] });
    expect(conductor.view().screen).toEqual({
      at: 'done',
      spec: null,
      status: null,
      ending: 'confirmed',
      caveats: [],
    });
  });

  test.each([
    ['then I need nothing', 'done'],
    ['words that were never typed', 'round'],
  ])('ends on the user’s own words only: %j', async (dropped, at) => {
    const { conductor } = await modelInterview({
      opening,
      assessment: { dropped, settled: [], scores: marks(0.3) },
    });
    await quiet(conductor);
    await reply(conductor, 'Oh, then I need nothing.');
    expect((await quiet(conductor)).screen.at).toBe(at);
  });

  test('ends on that pick with words added too, and is asked again on reopening', async () => {
    const { conductor } = await modelInterview({ opening });
    await quiet(conductor);
    await reply(conductor, { options: ['Then I need nothing'], text: 'I had forgotten.' });
    expect(conductor.view().screen).toMatchObject({ at: 'done', spec: null });
    await conductor.reopen();
    expect((await quiet(conductor)).screen.questions).toMatchObject([{ id: 'D1' }]);
  });

  test('cannot be ended by a changed answer once its spec is written', async () => {
    const { conductor, read } = await modelInterview({ opening });
    const { spec } = await goThrough(conductor);
    const answer = { itemId: 'D1', action: 'answer', options: ['Then I need nothing'], text: '' };
    await expect(conductor.act({ type: 'change', answer })).rejects.toThrow('already written');
    expect(await read(spec)).not.toContain('need nothing');
  });

  test('has its answer assessed before any detail is asked', async () => {
    const { conductor } = await modelInterview({ opening });
    await quiet(conductor);
    await reply(conductor, { options: ['A'] });
    expect(conductor.view().screen.at).toBe('waiting');
  });
});

describe('an earlier decision', () => {
  const EARLIER = '.omc/specs/deep-interview-retries.md';
  const files = {
    [EARLIER]:
      '# Retries\n\n## Goal\n\nRetry.\n\n## Constraints\n\n- No per-request override.\n\n## Acceptance Criteria\n\n- It retries.\n',
  };
  const opening = { ...REPLIES.opening, items: [asks('clash', { against: 'E1' }), asks('b')] };

  test.each([
    ['Replace the earlier decision', false],
    ['Keep the earlier decision', true],
  ])('that the idea goes against is a required question: %s', async (label, stands) => {
    const { conductor, project, read, prompts } = await modelInterview(
      { opening },
      { files, idea: 'turn it off for a single call' },
    );
    const [question] = (await quiet(conductor)).screen.questions;
    expect(prompts('opening')[0]).toContain('E1 "Retries": "No per-request override."');
    expect(question).toMatchObject({
      required: true,
      text: expect.stringContaining('“No per-request override.”'),
    });
    await reply(conductor, { options: [label] });
    const { spec } = await goThrough(conductor);
    expect((await read(spec)).includes(`## Supersedes\n\n- \`${EARLIER}\``)).toBe(!stands);
    expect((await listDecisions(project)).decisions.some((each) => each.spec === EARLIER)).toBe(
      stands,
    );
  });

  test('settles nothing unseen', async () => {
    const known = [
      { decision: 'No override.', quote: 'No per-request override.', path: EARLIER, line: 9 },
    ];
    const { conductor } = await modelInterview(
      { opening: { ...REPLIES.opening, known } },
      { files },
    );
    expect((await quiet(conductor)).ledger.map(({ status }) => status)).toEqual(['open', 'open']);
  });
});

describe('material', () => {
  const files = {
    'notes.txt': 'Partners get 600 a minute.\npassword: tangerine-Walrus-lamp\n',
    'shot.png': 'x',
    '.env': 'A=b',
    'docs/limits.md': 'Bursts of 17 are fine.\n',
  };

  test('an attachment and a path in an answer are read, and a link is only kept', async () => {
    const attachments = [
      await readAttachment((await scratchProject({ files })).project, 'notes.txt'),
    ];
    const { conductor, read, prompts } = await modelInterview(
      {},
      { files: { 'docs/limits.md': files['docs/limits.md'] }, request: { attachments } },
    );
    await quiet(conductor);
    await reply(conductor, {
      options: ['A'],
      text: 'As in docs/limits.md and https://example.com/rfc',
    });
    const { spec } = await goThrough(conductor);
    expect(prompts('opening')[0]).toContain('1| Partners get 600 a minute.');
    expect(prompts('opening')[0]).not.toContain('tangerine');
    expect(prompts('assessment')[0]).toContain('1| Bursts of 17 are fine.');
    expect(conductor.view().notices).toContain(LINK_NOTICE);
    expect(await read(spec)).toContain(
      '- `notes.txt` (attached to the idea)\n- <https://example.com/rfc> (not opened)',
    );
  });

  test.each([
    ['shot.png', /not supported yet/],
    ['.env', /holds secrets/],
    ['absent.txt', /no file/],
  ])('%s is refused', async (file, message) => {
    await expect(readAttachment((await scratchProject({ files })).project, file)).rejects.toThrow(
      message,
    );
  });
});

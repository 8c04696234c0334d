import { asks, REPLIES } from '../support/replies';
import { expect, expectAccessible, test } from './support/fixture';
import {
  box,
  button,
  endpointSettings,
  expectRound,
  goThroughToSpec,
  openStart,
  reachReview,
  submitIdea,
} from './support/interview';

const EARLIER = '.omc/specs/deep-interview-retries.md';
const CITE = { path: 'src/retry.js', line: 2, quote: 'attempts = 3' };
const FILES = {
  [EARLIER]:
    '# Retries\n\n## Goal\n\nRetry failed calls.\n\n## Constraints\n\n- No per-request override.\n\n## Acceptance Criteria\n\n- A failed call is tried 3 times.\n',
  [CITE.path]:
    '// Tries a call again.\nexport const retry = (call, attempts = 3) => call().catch(() => retry(call, attempts - 1));\n',
  'ticket.txt': 'Uploads must never be sent twice.\n',
};
const SCRIPT = {
  ...REPLIES,
  opening: {
    ...REPLIES.opening,
    title: 'Skip retries for one call',
    items: [
      asks('clash', {
        against: 'E1',
        title: 'Per-request override',
        ask: 'Turning retries off for one call is such an override. Which should hold?',
      }),
      asks('name', { ask: 'What is the option called?' }),
    ],
    lookUps: [{ key: 'x', find: 'How are calls retried?', search: 'retry' }],
  },
  examination: { tell: [{ text: '`retry` takes the number of attempts already.', cite: [CITE] }] },
  explanation: { explanation: 'Every call is tried three times, with no pause.', cite: [CITE] },
};

test('it meets an earlier decision, answers back with a citation, and reads an attachment', async ({
  editor,
  serve,
}) => {
  const endpoint = await serve((body) => SCRIPT[body.response_format?.json_schema.name ?? '']);
  await editor.open({ sample: true, files: FILES, settings: endpointSettings(endpoint.baseUrl) });
  await editor.openFile('ticket.txt');
  const panel = await openStart(editor);
  await button(panel, 'Attach…').click();
  await editor.pick('The open file');
  await expect(button(panel, 'Remove ticket.txt')).toBeVisible();
  await editor.screenshot('attached');
  await submitIdea(panel, 'Turn it off for a single call');

  await expect(
    panel.getByRole('heading', { name: /decided: “No per-request override.”/ }),
  ).toBeVisible();
  await expect(panel.getByText('takes the number of attempts already')).toBeVisible();
  expect(JSON.stringify(endpoint.requests[0].body)).toContain('Uploads must never be sent twice');
  await editor.screenshot('conflict');

  await test.step('a question typed as the answer gets a reply, and costs no round', async () => {
    await box(panel, 'Your answer').fill('what does the code do now?');
    await button(panel, 'Send').click();
    const reply = panel.locator('.explanation', { hasText: 'tried three times' });
    await expect(reply.getByText('src/retry.js:2')).toBeVisible();
    await expect(box(panel, 'Your answer')).toHaveValue('');
    await expectRound(panel, 1);
    await editor.screenshot('reply');
    await expectAccessible(panel);
  });

  await test.step('the button asks in the review, and Enter does not confirm it', async () => {
    await reachReview(panel);
    await button(panel, 'Ask back').click();
    await box(panel, 'Your question').fill('Is anything missing?');
    await editor.screenshot('ask-in-review');
    await editor.page.keyboard.press('Enter');
    await expect(panel.locator('.explanation', { hasText: 'Is anything missing?' })).toContainText(
      'three times',
    );
    await editor.screenshot('reply-in-review');
  });

  expect((await goThroughToSpec(editor, panel)).text).toContain(
    `## Supersedes\n\n- \`${EARLIER}\``,
  );
});

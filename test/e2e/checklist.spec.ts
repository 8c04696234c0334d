import { readFileSync } from 'node:fs';
import { taskOf } from '../support/scripted-model';
import { expect, expectAccessible, test } from './support/fixture';
import { box, button, endpointSettings, expectRound, expectScreen } from './support/interview';
import { goThroughToSpec, startInterview } from './support/interview';

const { idea, user, model } = JSON.parse(
  readFileSync('test/recordings/interviews/checklists.json', 'utf8'),
);
const FIRST_CHECKLIST = 7;
const TICKED = "Today's limit: at most 3 cards";

test('a wish ticked in the closing checklist reaches the spec', async ({ editor, serve }) => {
  const replies = [...model];
  const endpoint = await serve((body) => {
    const next = replies.findIndex(({ call }) => call === taskOf(body));
    return replies.splice(next, 1)[0].reply;
  });
  // The recording has no challenge rounds.
  await editor.open({
    settings: {
      ...endpointSettings(endpoint.baseUrl),
      'deepInterview.enableChallengeAgents': false,
    },
  });
  const panel = await startInterview(editor, idea);
  const sidebar = await editor.sidebar();
  const none = panel.getByRole('checkbox', { name: /^None of these/ });

  for (const [index, line] of user.slice(0, -1).entries()) {
    const [{ options = [], text = '', delegate }] = line.answers;
    await expectRound(panel, index + 1);
    // The recording has an assessment for each answer, so no two may be merged.
    await expect.poll(() => endpoint.requests.length).toBeGreaterThan(index);
    // A wish that is ticked after it clears it.
    if (index + 1 === FIRST_CHECKLIST) await none.check();
    for (const label of options) await panel.locator('.option', { hasText: label }).click();
    if (text) await box(panel, 'Your answer').fill(text);
    if (index + 1 === FIRST_CHECKLIST) {
      await expect(panel.getByRole('checkbox')).toHaveCount(6);
      await expect(none).not.toBeChecked();
      await expect(sidebar.getByText('Decided by you')).toBeVisible();
      await editor.screenshot('checklist');
      await expectAccessible(panel);
    }
    await button(panel, delegate ? 'You decide' : 'Send').click();
  }

  await expectScreen(panel, 'review');
  await expect(panel.getByText('8 earlier rounds')).toBeVisible();
  const { text } = await goThroughToSpec(editor, panel);
  expect(text).toContain('PASSED');
  expect(text).toContain(TICKED);
  expect(text).not.toContain('None of these _(');
});

import { EventEmitter, once } from 'node:events';
import { DECISIONS, EXPLANATION, GOAL } from '../support/scripted-model';
import { heldOpening, scriptedReply, taskOf } from '../support/scripted-model';
import { fault } from '../support/endpoint';
import { expect, expectAccessible, test } from './support/fixture';
import { answerRound, box, button, confirmReview, expectRound } from './support/interview';
import { endpointSettings, expectScreen, goThroughToSpec, openStart } from './support/interview';
import { reachReview, specBesidePanel, startInterview, submitIdea } from './support/interview';

const HALF_TYPED = 'Only for "partners" | <b>한국어</b> 🙂 and';
const HAND_EDIT = 'Partners are never limited.';
const KEY = 'key-for-the-first-endpoint';

async function* held(reply: object, released: Promise<unknown>) {
  await released;
  yield JSON.stringify(reply);
}

test('the built-in interviewer, across a reload and a hand edit', async ({ editor }) => {
  await editor.open({ sample: true, settings: { 'files.autoSave': 'off' } });
  let panel = await startInterview(editor);

  await test.step('a reload keeps the question and the half-typed answer', async () => {
    await answerRound(panel);
    await answerRound(panel);
    await expectRound(panel, 3);
    const question = await panel.locator('.question .headline').innerText();
    await box(panel, 'Your answer').fill(HALF_TYPED);
    await editor.reload();
    panel = await editor.panel();
    await expect(panel.locator('.question .headline')).toHaveText(question);
    await expect(box(panel, 'Your answer')).toHaveValue(HALF_TYPED);
    await expectAccessible(panel);
    await box(panel, 'Your answer').fill('');
  });

  const spec = await goThroughToSpec(editor, panel);
  expect(spec.path).toBe('.omc/specs/deep-interview-add-rate-limiting-to-the-api.md');
  expect(spec.text).toContain('PASSED');
  expect(spec.text).toMatch(/no model/i);
  await expect(editor.treeRow('Checklist complete')).toBeVisible();
  await editor.screenshot('builtin-done');

  const unsavedTabs = editor.page.locator('.tab.dirty');

  await test.step('refining further keeps an unsaved hand edit', async () => {
    await editor.activeTabs().last().click();
    await editor.insertLine(spec.text.split('\n').indexOf('## Constraints') + 3, `- ${HAND_EDIT}`);
    await expect(unsavedTabs).toHaveCount(1);
    await button(panel, 'Refine further').click();
    await confirmReview(panel);
    const { text } = await specBesidePanel(editor, panel);
    await expect(unsavedTabs).toHaveCount(0);
    expect(text.split(/^## /m).find((part) => part.startsWith('Constraints'))).toContain(HAND_EDIT);
    expect(await editor.workspace.list('.omc/specs')).toEqual([spec.path]);
  });
});

test('an endpoint that needs a key, chosen with Select Model', async ({ editor, serve }) => {
  const signals = new EventEmitter();
  const assessed = once(signals, 'assess');
  const endpoint = await serve((body, { authorization }) => {
    if (authorization !== `Bearer ${KEY}`) return fault.status(401);
    if (taskOf(body) === 'opening') return heldOpening(body, once(signals, 'release'));
    if (taskOf(body) === 'assessment') return held(scriptedReply(body), assessed);
    return scriptedReply(body);
  });
  await editor.open({ sample: true });
  const panel = await openStart(editor);

  await test.step('the check finds that a key is needed', async () => {
    await editor.runCommand('Deep Interview: Select Model');
    await editor.pick('Custom endpoint…');
    await editor.input(endpoint.baseUrl);
    await editor.pick('test-model');
    await editor.answerDialog('Enter a Key');
    await editor.input(KEY);
    await editor.pick('test-model');
    await expect(panel.getByText(`sent to ${new URL(endpoint.baseUrl).origin}`)).toBeVisible();
  });

  await test.step('the first question shows while the opening is still streaming', async () => {
    await submitIdea(panel);
    await expect(panel.getByRole('heading', { name: DECISIONS[0].ask })).toBeVisible();
    signals.emit('release');
  });

  const sidebar = await editor.sidebar();
  const ambiguity = sidebar.getByRole('meter', { name: 'Ambiguity' });

  await test.step('Explain costs no round', async () => {
    await expect(ambiguity).toHaveAttribute('aria-valuenow', '70');
    await button(panel, 'Explain').click();
    await expect(panel.getByText(EXPLANATION)).toBeVisible();
    await expectRound(panel, 1);
    await expectAccessible(panel);
  });

  const { keyboard } = editor.page;

  await test.step('typing at the heading goes to the box, digits and all', async () => {
    await panel.getByRole('heading', { name: DECISIONS[0].ask }).click();
    await keyboard.type('Only 2xx');
    await expect(box(panel, 'Your answer')).toHaveValue('Only 2xx');
    await expect(panel.getByRole('radio', { checked: true })).toHaveCount(0);
    await box(panel, 'Your answer').fill('');
  });

  await test.step('after a pick, the next question does not wait for the assessment', async () => {
    await panel.getByRole('heading', { name: DECISIONS[0].ask }).click();
    await keyboard.press('1');
    await expect(panel.getByRole('radio', { checked: true })).toHaveCount(1);
    await keyboard.press('Enter');
    await expect
      .poll(() => endpoint.requests.map(({ body }) => taskOf(body)))
      .toContain('assessment');
    await expectRound(panel, 2);
    await expect(panel.locator('.question .headline')).toBeVisible();
    await expect(ambiguity).toHaveAttribute('aria-valuenow', '70');
    await editor.screenshot('ahead-of-the-score');
    signals.emit('assess');
    await expect(ambiguity).toHaveAttribute('aria-valuenow', '50');
    await expectAccessible(sidebar);
  });

  await test.step('the review shows its constraints, and a key confirms it', async () => {
    await reachReview(panel);
    await panel.getByText('2 constraints').click();
    await expect(panel.locator('.review .fold')).toContainText(DECISIONS[0].line);
    await editor.screenshot('review-bounds');
    await keyboard.press('ControlOrMeta+Enter');
  });

  const { text } = await specBesidePanel(editor, panel);
  const specLines = editor.page.locator('.editor-instance .view-lines');
  await expect(specLines).toContainText('## Goal');
  await expect(specLines).not.toContainText('Interview ID');
  await expect(editor.page.locator('.editor-group-container').first()).toHaveClass(/\bactive\b/);
  await editor.screenshot('endpoint-done');
  for (const line of [GOAL, 'PASSED', ...DECISIONS.map(({ line }) => line)]) {
    expect(text).toContain(line);
  }

  await test.step('the key is in no file, and goes to no other origin', async () => {
    const other = await serve(scriptedReply);
    await editor.setSettings(endpointSettings(other.baseUrl));
    await button(panel, 'New interview').click();
    await submitIdea(panel);
    await expectScreen(panel, 'round');
    expect(other.requests).not.toHaveLength(0);
    expect(JSON.stringify([other.requests, await editor.settings()])).not.toContain(KEY);
    for (const file of await editor.workspace.list('.omc/state/interviews')) {
      expect(await editor.workspace.read(file)).not.toContain(KEY);
    }
  });
});

test("one of the editor's models, chosen with Select Model", async ({ editor, serve }) => {
  const signals = new EventEmitter();
  const endpoint = await serve((body) =>
    taskOf(body) === 'opening' ? heldOpening(body, once(signals, 'release')) : scriptedReply(body),
  );
  await editor.open({ settings: { 'testModel.baseUrl': endpoint.baseUrl } });
  const panel = await openStart(editor);
  await editor.runCommand('Deep Interview: Select Model');
  await editor.pick('Test Model');
  await expect(panel.getByText('through the editor')).toBeVisible();

  await test.step('a pick brings the second question while the opening still streams', async () => {
    await submitIdea(panel);
    await answerRound(panel);
    await expect(panel.getByRole('heading', { name: DECISIONS[1].ask })).toBeVisible();
    await editor.screenshot('early-round');
    signals.emit('release');
  });

  const { text } = await goThroughToSpec(editor, panel);
  expect(text).toContain(GOAL);
  expect(text).toContain('PASSED');
  const tasks = new Set(endpoint.requests.map(({ body }) => taskOf(body)));
  expect([...tasks]).toEqual(['connection_check', 'opening', 'assessment', 'draft']);
  await expectAccessible(panel);
});

import { fault, type Answer } from '../support/endpoint';
import { DECISIONS, scriptedReply } from '../support/scripted-model';
import { expect, expectAccessible, test } from './support/fixture';
import { answerRound, box, button, confirmReview, endpointSettings } from './support/interview';
import { expectRound, expectScreen, goThroughToSpec, openStart } from './support/interview';
import { specBesidePanel, startInterview, submitIdea } from './support/interview';

const TYPED = 'Count each partner account, whichever key it uses';
const DAMAGED = { path: '.omc/state/interviews/damaged.json', text: '{"format": 1, "interv' };
const FOREIGN = {
  path: '.omc/state/deep-interview-state.json',
  text: JSON.stringify({
    interview_id: 'begun-elsewhere',
    initial_idea: 'Export orders as CSV',
    rounds: [{ question: 'Who exports them?', answer: 'Only the finance team' }],
  }),
};

test('an empty idea, a cancelled call and a wrong key lose nothing', async ({ editor, serve }) => {
  let trouble: Answer | undefined = fault.stall();
  const endpoint = await serve((body) => trouble ?? scriptedReply(body));
  await editor.open({ sample: true, settings: endpointSettings(endpoint.baseUrl) });
  const panel = await openStart(editor);

  await test.step('an empty idea is refused before anything is written', async () => {
    await submitIdea(panel, '  ');
    await expect(panel.getByRole('alert')).toContainText('There is no idea');
    expect(await editor.workspace.list('.omc')).toEqual([]);
  });

  await test.step('Cancel, then Retry', async () => {
    await submitIdea(panel);
    await expect.poll(() => endpoint.requests.length).toBe(1);
    await button(panel, 'Cancel').click();
    await expect(panel.getByRole('heading', { name: 'Cancelled' })).toBeVisible();
    await expect((await editor.sidebar()).getByText('1 model call ·')).toBeAttached();
    trouble = undefined;
    await button(panel, 'Retry').click();
    await expect(panel.getByRole('heading', { name: DECISIONS[0].ask })).toBeVisible();
    await expect((await editor.sidebar()).getByText('70%', { exact: true })).toBeVisible();
  });

  await test.step('a wrong key, then the built-in interviewer', async () => {
    trouble = fault.status(401);
    await box(panel, 'Your answer').fill(TYPED);
    await button(panel, 'Send').click();
    await expect(panel.getByRole('heading', { name: 'needs a valid API key' })).toBeVisible();
    await expectAccessible(panel);
    await editor.screenshot('wrong-key');
    const calls = endpoint.requests.length;
    await button(panel, 'Use built-in interviewer').click();
    await expectRound(panel, 2);
    expect((await goThroughToSpec(editor, panel)).text).toContain(TYPED);
    expect(endpoint.requests).toHaveLength(calls);
    expect((await editor.settings())['deepInterview.model.provider']).toBe('endpoint');
  });
});

test('with no folder open, the spec goes where the user says', async ({ editor }) => {
  await editor.open({ folder: false });
  const panel = await startInterview(editor);
  await confirmReview(panel);
  await editor.chooseFolder(editor.workspace.folder);
  expect((await specBesidePanel(editor, panel)).text).toContain('PASSED');
  expect(await editor.workspace.list('.omc/state/interviews')).toHaveLength(1);

  await test.step('the tree opens the finished interview, and its spec beside it', async () => {
    await editor.runCommand('View: Close All Editors');
    await editor.treeRow('Checklist complete').click();
    const finished = await editor.panel();
    await expectScreen(finished, 'done');
    await editor.treeRow('Spec').click();
    await specBesidePanel(editor, finished);
    await editor.screenshot('tree');
  });
});

test('a damaged state is shown and kept, and a foreign one is imported', async ({ editor }) => {
  await editor.open({ files: { [DAMAGED.path]: DAMAGED.text, [FOREIGN.path]: FOREIGN.text } });
  const panel = await openStart(editor);
  await editor.sidebar();
  await expect(panel.getByText(`${DAMAGED.path} is damaged`)).toBeVisible();
  await expect(editor.treeRow('damaged.json')).toBeVisible();
  await editor.screenshot('damaged-and-foreign');

  await panel.getByRole('button', { name: 'Import from oh-my-claudecode' }).click();
  await expectRound(panel, 2);
  await expect(panel.getByText('Only the finance team').first()).toBeVisible();
  await answerRound(panel);

  await test.step('the tree opens an interview once its panel is closed', async () => {
    await editor.runCommand('View: Close All Editors');
    await editor.treeRow('Round 3').click();
    await expectRound(await editor.panel(), 3);
  });

  for (const { path, text } of [DAMAGED, FOREIGN]) {
    expect(await editor.workspace.read(path)).toBe(text);
  }
});

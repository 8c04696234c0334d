import { connectMcp } from '../support/mcp-client';
import { REPLIES } from '../support/replies';
import { expect, expectAccessible, test } from './support/fixture';
import { answerRound, box, button, expectScreen, openStart } from './support/interview';

const SPEC = '.omc/specs/deep-interview-share.md';
const SPEC_TEXT =
  '# Share\n\n## Goal\n\nShare a page.\n\n## Acceptance Criteria\n\n- A click shares it.\n';
const QUESTIONS = [
  {
    text: 'Where does the <b>icon</b> go?',
    why: 'The header has two groups.',
    options: ['Left', 'Right'],
    recommended: 'Right',
  },
  { text: 'What is its label?' },
];

/** Calls `wait` for as long as an agent is told to. */
async function untilMyTurn(agent, first) {
  let result = await first;
  while (result.status === 'waiting') result = await agent.call('wait', { id: result.id });
  return result;
}

test('an agent asks in the panel, and leads an interview there', async ({ editor }) => {
  await editor.open({ sample: true, files: { [SPEC]: SPEC_TEXT } });
  let panel = await openStart(editor);
  await box(panel, 'Your idea').fill('Half an idea');
  const agent = await connectMcp({ folder: editor.workspace.folder, home: editor.home });
  try {
    await test.step('its questions wait for a user who is typing, and outlast a reload', async () => {
      const answered = untilMyTurn(
        agent,
        agent.call('ask_user', { questions: QUESTIONS, spec: SPEC }),
      );
      const toast = editor.page.locator('.notification-toast', {
        hasText: 'Claude Code has 2 questions',
      });
      await expect(toast).toBeVisible();
      await expect(box(panel, 'Your idea')).toHaveValue('Half an idea');
      await toast.getByRole('button', { name: 'Answer' }).click();
      await expect(panel.getByText(QUESTIONS[0].text, { exact: true })).toBeVisible();
      await panel.getByRole('radio', { name: 'Left' }).check();
      await editor.reload();
      panel = await editor.panel();
      await box(panel, `Your answer on ${QUESTIONS[1].text}`).fill('Share this page');
      await editor.screenshot('agent-asks');
      await expectAccessible(panel);
      await button(panel, 'Send').click();
      expect((await answered).answers).toMatchObject([
        { answer: 'Left' },
        { answer: 'Share this page' },
      ]);
      expect(await editor.workspace.read(SPEC)).toContain('What is its label? → Share this page');
      await expectScreen(panel, 'done');
      await editor.screenshot('agent-answered');
    });

    await test.step('it interviews, and the panel offers another interviewer when it has gone', async () => {
      const { id } = await agent.call('start_interview', { idea: 'add rate limiting to the API' });
      await expect(panel.getByText('Waiting for Claude Code')).toBeVisible();
      const assessing = untilMyTurn(agent, agent.call('submit', { id, reply: REPLIES.opening }));
      await expect((await editor.sidebar()).getByText('70%').first()).toBeVisible();
      await editor.screenshot('agent-leads');
      await answerRound(panel);
      expect((await assessing).task.name).toBe('assessment');
      await agent.close();
      await answerRound(panel);
      await expect(panel.getByRole('heading', { name: 'Claude Code has gone away' })).toBeVisible();
      await editor.screenshot('agent-gone');
      await button(panel, 'Go on without it').click();
      await expectScreen(panel, /round|review/);
    });
  } finally {
    await agent.close();
  }
});

import { expect, type Frame } from '@playwright/test';
import type { Editor } from './editor';

export const IDEA = 'Add rate limiting to the API';
const TYPED_ANSWER = 'The 101st request in a minute to GET /products returns status 429';

export const button = (frame: Frame, name: string) =>
  frame.getByRole('button', { name, exact: true });
export const box = (frame: Frame, name: string) =>
  frame.getByRole('textbox', { name, exact: true });
const surface = (panel: Frame) => panel.locator('[data-surface="panel"]');

export const expectScreen = (panel: Frame, screen: string | RegExp) =>
  expect(surface(panel)).toHaveAttribute('data-screen', screen);
export const expectRound = (panel: Frame, round: number) =>
  expect(surface(panel)).toHaveAttribute('data-round', String(round));

export async function openStart(editor: Editor) {
  await editor.runCommand('Start Deep Interview');
  const panel = await editor.panel();
  await expectScreen(panel, 'start');
  return panel;
}

export async function submitIdea(panel: Frame, idea = IDEA) {
  await box(panel, 'Your idea').fill(idea);
  await button(panel, 'Start interview').click();
}

/** From the palette to the submitted idea. Returns the panel. */
export async function startInterview(editor: Editor, idea = IDEA) {
  const panel = await openStart(editor);
  await submitIdea(panel, idea);
  return panel;
}

/** Picks the first option of the next question, or types where it has none. */
export async function answerRound(panel: Frame) {
  await expectScreen(panel, 'round');
  const round = await surface(panel).getAttribute('data-round');
  const options = panel.locator('.option');
  if ((await options.count()) > 0) await options.first().click();
  else await box(panel, 'Your answer').fill(TYPED_ANSWER);
  await button(panel, 'Send').click();
  await expect(surface(panel)).not.toHaveAttribute('data-round', String(round));
}

/** Answers every question, and keeps going when it is offered a way out. */
export async function reachReview(panel: Frame) {
  for (;;) {
    await expectScreen(panel, /round|prompt|review/);
    const screen = await surface(panel).getAttribute('data-screen');
    if (screen === 'review') return;
    if (screen === 'round') await answerRound(panel);
    if (screen === 'prompt') {
      await panel.getByRole('button', { name: /^(Keep going|Finish anyway)$/ }).click();
      await expectScreen(panel, /round|review/);
    }
  }
}

export async function confirmReview(panel: Frame) {
  await reachReview(panel);
  await button(panel, 'Confirm and write the spec').click();
}

/** Waits for a written spec to be open beside the panel, and returns its path and text. */
export async function specBesidePanel(editor: Editor, panel: Frame) {
  await expectScreen(panel, 'done');
  const path = await panel.getByText(/^\.omc\/specs\//).innerText();
  await expect(editor.activeTabs()).toHaveText([/./, path.replace('.omc/specs/', '')]);
  return { path, text: await editor.workspace.read(path) };
}

export async function goThroughToSpec(editor: Editor, panel: Frame) {
  await confirmReview(panel);
  return specBesidePanel(editor, panel);
}

export const endpointSettings = (baseUrl: string) => ({
  'deepInterview.model.provider': 'endpoint',
  'deepInterview.model.baseUrl': baseUrl,
  'deepInterview.model.name': 'test-model',
});

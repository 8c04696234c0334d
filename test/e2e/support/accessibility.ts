import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Frame } from '@playwright/test';

/** Fails on anything that axe finds in one webview. The workbench around it is not checked. */
export async function expectAccessible(frame: Frame) {
  // A webview is a frame in a frame, and the outer one is named by the webview's id.
  const outer = `iframe.webview[name="${frame.parentFrame()?.name()}"]`;
  let findings: string[] = [];
  // On a busy machine axe gives up on a frame that is slow to answer, and reports nothing of it.
  await expect(async () => {
    const { violations, passes } = await new AxeBuilder({ page: frame.page() })
      .include([outer, '#active-frame', 'body'])
      .analyze();
    expect(passes, 'axe must reach the webview').not.toHaveLength(0);
    findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  }).toPass({ timeout: 60_000 });
  expect(findings).toEqual([]);
}

import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Frame } from '@playwright/test';

/** Fails on anything that axe finds in one webview. The workbench around it is not checked. */
export async function expectAccessible(frame: Frame) {
  // A webview is a frame in a frame, and the outer one is named by the webview's id.
  const outer = `iframe.webview[name="${frame.parentFrame()?.name()}"]`;
  const { violations, passes } = await new AxeBuilder({ page: frame.page() })
    .include([outer, '#active-frame', 'body'])
    .analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(findings).toEqual([]);
  expect(passes, 'axe must reach the webview').not.toHaveLength(0);
}

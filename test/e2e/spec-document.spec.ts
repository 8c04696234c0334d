import { expect, expectAccessible, test } from './support/fixture';
import {
  box,
  button,
  confirmReview,
  expectScreen,
  goThroughToSpec,
  openStart,
  reachReview,
  specBesidePanel,
  startInterview,
  submitIdea,
} from './support/interview';

const TABLE = '| Plan | Requests |\n|:--|--:|\n| free   | 2*3*4 |\n';
const CODE = '```python\n# __init__.py\nLIMIT = {"free": 24}\n```\n';
const NON_GOAL = '* No limits *per region*, whatever sales says\n';

const FEATURE = 'specs/004-seat-holds/spec.md';
const SPEC_KIT = `# Feature Specification: Seat holds

**Input**: User description: "Let a buyer hold seats while they pay"

## User Scenarios & Testing *(mandatory)*

### User Story 1 - Hold seats (Priority: P1)

**Acceptance Scenarios**:

1. **Given** a free seat, **When** a buyer picks it, **Then** others see it as taken.

## Requirements *(mandatory)*

### Functional Requirements

- **FR-001**: The box office MUST release a hold after [NEEDS CLARIFICATION: how long?]
- **FR-002**: The box office MUST NOT hold more than 6 seats for one buyer.

## Rollout

Start with the matinees.
`;

test('hand edits stay as they were typed when an answer changes', async ({ editor }) => {
  await editor.open({ sample: true });
  const panel = await startInterview(editor);
  const { path, text } = await goThroughToSpec(editor, panel);
  const edited = text
    .replace('## Non-Goals\n\n', `${TABLE}\n## Non-Goals\n\n${NON_GOAL}\n`)
    .replace('## Decisions\n', `## Sketch\n\n${CODE}\n## Decisions\n`);
  await editor.workspace.write(path, edited);

  const sidebar = await editor.sidebar();
  await sidebar
    .getByRole('button', { name: /^Change: / })
    .first()
    .click();
  await box(panel, 'Your answer').fill('Exactly 37 requests a minute');
  await button(panel, 'Change answer').click();
  await reachReview(panel);
  await editor.screenshot('hand-edits-review');
  await confirmReview(panel);

  const after = (await specBesidePanel(editor, panel)).text;
  expect(after).toContain('Exactly 37 requests a minute');
  for (const part of [TABLE, CODE, NON_GOAL]) expect(after.split(part)).toHaveLength(2);
  expect(after.split(/^## /m).find((part) => part.startsWith('Non-Goals'))).toContain(NON_GOAL);
});

test('a Spec Kit spec is refined in its own layout', async ({ editor }) => {
  await editor.open({ sample: true, files: { [FEATURE]: SPEC_KIT } });
  await editor.openFile(FEATURE);
  await editor.page.getByRole('button', { name: 'Refine a Spec' }).click();
  const panel = await editor.panel();
  await expect(panel.getByRole('heading', { name: /how long/ })).toBeVisible();
  await box(panel, 'Your answer').fill('10 minutes');
  await editor.screenshot('refine-question');
  await button(panel, 'Send').click();
  await expect(panel.getByRole('heading', { name: /how long/ })).toBeHidden();
  await reachReview(panel);
  await editor.screenshot('refine-review');
  await expectAccessible(panel);
  await button(panel, 'Confirm and show the changes').click();

  await expect(editor.page.locator('.monaco-diff-editor .line-insert').first()).toBeVisible();
  await editor.screenshot('refine-diff');
  expect(await editor.workspace.read(FEATURE)).toBe(SPEC_KIT);
  await button(panel, 'Make the changes').click();
  await expectScreen(panel, 'done');
  await editor.screenshot('refine-done');

  const lines = (await editor.workspace.read(FEATURE)).split('\n');
  expect(lines).toContain('- **FR-001**: The box office MUST release a hold after 10 minutes');
  const untouched = SPEC_KIT.split('\n').filter((line) => !line.includes('FR-001'));
  expect(lines).toEqual(expect.arrayContaining(untouched));
});

test('a spec with unsaved changes shows the answers once it is refined', async ({ editor }) => {
  const settings = { 'files.autoSave': 'off' };
  await editor.open({ sample: true, files: { [FEATURE]: SPEC_KIT }, settings });
  await editor.openFile(FEATURE);
  await editor.insertLine(2, 'Typed and not saved.');
  await editor.page.getByRole('button', { name: 'Refine a Spec' }).click();
  const panel = await editor.panel();
  await box(panel, 'Your answer').fill('10 minutes');
  await button(panel, 'Send').click();
  await expect(panel.getByRole('heading', { name: /how long/ })).toBeHidden();
  await reachReview(panel);
  await button(panel, 'Confirm and show the changes').click();
  await button(panel, 'Make the changes').click();
  await expectScreen(panel, 'done');

  await expect(editor.page.locator('.monaco-diff-editor')).toHaveCount(0);
  await expect(editor.page.locator('.tab.dirty')).toHaveCount(0);
  await expect(editor.page.locator('.editor-group-container .view-lines')).toContainText(
    /10.minutes/,
  );
  await editor.screenshot('refine-unsaved');
  expect(await editor.workspace.read(FEATURE)).toMatch(/Typed and not saved[^]*10 minutes/);
});

test('a rough draft offers to be refined, and nothing that would fail', async ({ editor }) => {
  await editor.open({ sample: true });
  const panel = await openStart(editor);
  await panel.getByRole('radio', { name: /^Quick/ }).check();
  await submitIdea(panel, 'Tidy things');
  await box(panel, 'Your answer').fill('just file it');
  await button(panel, 'Send').click();
  await expect(panel.locator('.way')).toHaveText([/Refine this spec/]);
  // The panel moves when the spec opens beside it.
  await expect(editor.activeTabs()).toHaveCount(2);
  await editor.screenshot('rough-draft');
  await button(panel, 'Refine this spec').click();
  await expectScreen(panel, 'round');
});

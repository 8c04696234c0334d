import { expect, test } from 'vitest';
import { lintSpec } from '../../../src/workflows/lint-spec';
import { scratchProject } from '../../support/project';
import { recordedSpec } from '../../support/specs';

const GOOD =
  '# Export\n\n## Goal\n\nExport orders.\n\n## Acceptance Criteria\n\n- [ ] AC1 Exporting 3 orders gives 3 rows.\n';

async function lint(text, options) {
  return lintSpec((await scratchProject(options)).project, text);
}
const rulesIn = async (text, options) => (await lint(text, options)).map(({ rule }) => rule);

test.each(['brownfield', 'greenfield'])('the recorded %s spec has no findings', async (name) => {
  expect(await lint(recordedSpec(name), { sample: true })).toEqual([]);
});

test.each([
  ['- The export is fast.', 'vague-word'],
  ['- With 3 users the page loads quickly.', 'vague-word'],
  ['- **FR-001**: It MUST handle errors gracefully.', 'vague-word'],
  ['- [ ] AC2 The form is user-friendly. _(D1, D2)_', 'vague-word'],
  ['- [ ] AC2 The export works correctly. _(D3)_', 'untestable-criterion'],
  ['- Users are happy.', 'untestable-criterion'],
  ['- Files are kept for TBD days.', 'placeholder'],
  ['- Login is by [NEEDS CLARIFICATION: which method?]', 'placeholder'],
  ['\n| Limit | Value |\n| - | - |\n| Rows | ??? |', 'placeholder'],
  ['- [ ] AC1 A header comes first.', 'duplicate-id'],
  ['## Open Questions\n- Which currency?\n  - Euro\n  - Yen', 'open-question'],
  ['### Edge Cases\n- What happens with no orders?', 'open-question'],
])('%j is a finding', async (added, rule) => {
  expect(await rulesIn(GOOD + added)).toEqual([rule]);
});

test.each([
  '- The export is fast: under 200 ms.',
  '- The export is fast:\n  - 2 seconds for a year of orders',
  '- It fails fast, and shows a quick pay link with an appropriate error message.',
  '- WHEN a user types quickly THEN the system SHALL keep every key.',
  '- The button reads "Fast export", and `TBD` is refused.',
  '- A new task has the status TODO in the todo list.',
  '```\nTBD fast\n```\n\n> TBD, and fast\n\n<!-- TBD -->',
  '### Second story\n- AC1 A header comes first.',
  '## Traceability\n- AC1 is covered by export.test.ts',
  '## Open Questions\n\nNone.',
  '## Open Questions\n- ~~Which currency?~~\n- [x] Which zone?\n- Which format? Answer: CSV',
  '### Edge Cases\n- What happens with no orders? The file has a header only.',
  '## Decisions\n- **D1** Speed: fast, TBD _(the user, in round 1)_',
  '## Review Checklist\n### Requirement Completeness\n- [x] No [NEEDS CLARIFICATION] markers remain',
  '## Interview Transcript\n\n<details>\n\n## Constraints\n\n- fast, TBD\n\n</details>',
])('%j is left alone', async (added) => {
  expect(await lint(GOOD + added)).toEqual([]);
});

test.each([
  ['', ['missing-goal', 'missing-criteria']],
  ['# A\n\n## Goal\n\nExport.\n\n## Acceptance Criteria\n\nNone stated.', ['missing-criteria']],
  ['# A\n\n## Acceptance Criteria\n\n- It gives 3 rows.', ['missing-goal']],
  ['# A\n\n**Goal:** Export.\n\n**Done when**\n\n- It gives 3 rows.', []],
  [
    '# Feature Specification: A\n\n**Input**: "be fast, TBD"\n\n## Success Criteria\n\n- **SC-001**: 3 rows',
    [],
  ],
  ['# A\n## Introduction\nA fast export.\n## Requirements\n1. THE system SHALL give 3 rows', []],
  ['# 仕様\n\n## 目的\n\n注文を書き出す。', []],
])('the sections of %j give %j', async (text, rules) => {
  expect(await rulesIn(text)).toEqual(rules);
});

test('a finding marks the word, and its entry is the wording alone', async () => {
  const text = `\uFEFF${GOOD}- [ ] AC2 It is **fast**. _(D1 assumed)_`.replaceAll('\n', '\r\n');
  expect(await lint(text)).toMatchObject([
    {
      ...{ line: 10, column: 19, endLine: 10, endColumn: 23 },
      text: '[ ] AC2 It is fast. (D1 assumed)',
      entry: { line: 10, column: 11, endLine: 10, endColumn: 26 },
      question: expect.stringContaining('“fast” mean in “It is fast.”'),
    },
  ]);
});

test('a citation is stale when its file or its quote is gone, and only then', async () => {
  const files = { 'a.js': '\nconst limit = 100;\nlet s = `x`;', '.env': 'A=1' };
  const cited = [
    '`a.js:1`: `const limit = 100;`',
    '`a.js:2`: `const lim…`',
    '`a.js:3`: `` let s = `x`; ``',
    '`.env:1`: `B=2`',
    '`a.js:2`: `const limit = 5;`',
    '`b.js:1`: `gone`',
  ];
  const text = `${GOOD}\n## Technical Context\n\n${cited.map((c) => `- A fact (${c})`).join('\n')}`;
  expect((await lint(text, { files })).map(({ line, message }) => [line, message])).toEqual([
    [17, 'The citation is stale: a.js does not hold the quoted text.'],
    [18, 'The citation is stale: b.js does not exist.'],
  ]);
});

test('a spec over the limit is refused', async () => {
  await expect(lint('x'.repeat(3_000_000))).rejects.toThrow('the limit is 2 MB');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLintFix } from '../../../src/specs/lint/lint-fix';
import { lintText } from '../../../src/specs/lint/lint-text';
import { parseMarkdownSpec } from '../../../src/specs/parser/parse-markdown-spec';

const GOAL = '# Export\n\n## Goal\n\nExport orders.\n\n';
const HEAD = `${GOAL}## Acceptance Criteria\n\n- [ ] AC1 It gives 3 rows.\n`;
const lint = (text) => lintText(text, async () => undefined);

async function fixed(text, answer, current = text) {
  const fix = createLintFix(current, (await lint(text))[0], answer);
  return fix && current.slice(0, fix.start) + fix.insert + current.slice(fix.end);
}

test.each([
  ['- [x] AC2 It is\n  fast. _(D1, D2)_\n', '- [x] AC2 It is\n  fast (Under 2 s). _(D1, D2)_\n'],
  [
    '- **FR-001**: It is fast.\n  - for all\n',
    '- **FR-001**: It is fast (Under 2 s).\n  - for all\n',
  ],
  ['- **FR-001: It is fast.**\n', '- **FR-001: It is fast (Under 2 s).**\n'],
  ['- [ ] AC1 Again.\n- [ ] AC7 Last.\n', '- [ ] AC8 Again (Under 2 s).\n- [ ] AC7 Last.\n'],
  ['\n| A | B |\n| - | - |\n| Time | TBD |\n', '\n| A | B |\n| - | - |\n| Time | Under 2 s |\n'],
  [
    '\n## Open Questions\n\n- **D4** How long? Options: 1; 2.\n\n## Technical Context\n',
    '\n## Clarifications\n\n- How long? → Under 2 s\n\n## Technical Context\n',
  ],
  [
    '\n## Open Questions\n\n- How long?\n- Who?\n\n## Clarifications\n\n- Why? → Tax\n',
    '\n## Open Questions\n\n- Who?\n\n## Clarifications\n\n- Why? → Tax\n- How long? → Under 2 s\n',
  ],
])('%j takes the answer, with either line ending', async (before, after) => {
  for (const eol of ['\n', '\r\n']) {
    const [text, wanted] = [before, after].map((rest) => (HEAD + rest).replaceAll('\n', eol));
    expect(await fixed(text, 'Under 2 s')).toBe(wanted);
  }
});

test('a missing section is added, and an empty one is filled', async () => {
  const wanted = `${HEAD}- [ ] AC2 B\n`;
  const answer = '- It gives 3 rows.\n\n2. B';
  expect(await fixed(GOAL.slice(0, -1), answer)).toBe(wanted);
  expect(await fixed(`${GOAL}## Acceptance Criteria\n\nNone stated.\n`, answer)).toBe(wanted);
  expect(await fixed(HEAD.replace(GOAL, '# Export\n\n'), 'Export orders.')).toBe(HEAD);
});

test('an entry that has moved is found again', async () => {
  const text = `${HEAD}- It is fast.\n`;
  expect(await fixed(text, 'In 2 s', `Note\n\n${text}`)).toBe(
    `Note\n\n${HEAD}- It is fast (In 2 s).\n`,
  );
});

test('there is no edit for a blank answer, a reworded entry or a section added since', async () => {
  const text = `${HEAD}- It is fast.\n`;
  expect(await fixed(text, ' \n')).toBeUndefined();
  expect(await fixed(text, 'In 2 s', `${HEAD}- It is very fast.\n`)).toBeUndefined();
  expect(await fixed(GOAL, 'In 2 s', HEAD)).toBeUndefined();
});

test('an answer stays text, whatever markup it holds', async () => {
  const piece = fc.constantFrom('a', '\n## Goal\n', '\n- b', '*', '<!--', '```', '|', '🙂');
  const answers = fc.array(piece, { minLength: 1 }).map((pieces) => `x${pieces.join('')}`);
  await fc.assert(
    fc.asyncProperty(answers, async (answer) => {
      const spec = parseMarkdownSpec(await fixed(`${HEAD}- [ ] AC2 It is fast.\n`, answer));
      expect(spec.goal).toBe('Export orders.');
      expect(spec.criteria.map(({ text }) => text)).toEqual([
        'It gives 3 rows.',
        `It is fast (${answer.replace(/\s+/g, ' ').trim()}).`,
      ]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ['Search is fast.', 'Under 200 ms', 'Search is fast (Under 200 ms).'],
  ['Search is fast.', 'Search answers in 200 ms.', 'Search answers in 200 ms.'],
  ['Keep logs for TBD days.', '90', 'Keep logs for 90 days.'],
  [
    'Users sign in with [NEEDS CLARIFICATION: which method?].',
    'a passkey.',
    'Users sign in with a passkey.',
  ],
  ['The CSV export works well.', 'It has 3 rows', 'The CSV export works well (It has 3 rows).'],
])('%j keeps its subject when the answer is %j', async (line, answer, wanted) => {
  expect(await fixed(`${HEAD}- ${line}\n`, answer)).toBe(`${HEAD}- ${wanted}\n`);
});

test.each([
  ['Search is fast for guests', 'Search takes 2 s', 'Search is fast for guests (Search takes 2 s)'],
  ['Search is fast for guests', 'Search takes 2 s for a guest', 'Search takes 2 s for a guest'],
  [
    'Export is fast and never has keys',
    'Export never takes 2 s and has keys',
    'Export is fast and never has keys (Export never takes 2 s and has keys)',
  ],
  ['Keep logs for TBD days.', 'for 90 days.', 'Keep logs for 90 days.'],
  ['Users sign in via TBD or a key', 'Users sign in via SSO', 'Users sign in via SSO or a key'],
  ['Users sign in via TBD or a key', 'Users sign in with SSO', 'Users sign in with SSO or a key'],
  ['Users sign in via TBD', 'Users log in with SSO', 'Users sign in via (Users log in with SSO)'],
  ['Send the report to TBD', 'the report owner', 'Send the report to the report owner'],
  ['**Limit**: TBD', 'Limit: 5', '**Limit**: 5'],
  ['TODO: pick a span; 7 years at most', '5 years', 'pick a span → 5 years; 7 years at most'],
  ['It logs (FIXME(ann): where?) all', 'To disk.', 'It logs (where? → To disk) all'],
  ['It ends [NEEDS CLARIFICATION: at once?].', 'No', 'It ends (at once? → No).'],
])('%j with the answer %j loses no word and says none twice', async (line, answer, wanted) => {
  expect(await fixed(`${HEAD}- ${line}\n`, answer)).toBe(`${HEAD}- ${wanted}\n`);
});

test.each([
  [
    '1. **OQ-1**: Which [DB](http://x/y)?\n   - Not `SQLite`\n     - for PII\n',
    '- **OQ-1**: Which [DB](http://x/y)? → Pg\n  - Not `SQLite`\n    - for PII\n',
  ],
  ['| Question | Owner |\n|--|--|\n| Which DB? | Ann |\n', '- Which DB? → Pg\n  - Owner: Ann\n'],
  ['### Data\n\nAsk legal:\n\n- Which DB?\n', '- Data: Ask legal: Which DB? → Pg\n'],
  ['Which DB?\n\nOracle ends in May.\n', '- Which DB? → Pg\n\n  Oracle ends in May.\n'],
  ['- Which DB? Options: a; b\n', '- Which DB? Options: a; b → Pg\n'],
  [
    '- **D2** Which DB? Options: a; b. Their note: “ask”\n',
    '- Which DB? → Pg\n  - Their note: “ask”\n',
  ],
])('the question %j moves with its notes, and leaves nothing behind', async (before, after) => {
  for (const eol of ['\n', '\r\n']) {
    const text = `${HEAD}\n## Open Questions\n\n${before}`.replaceAll('\n', eol);
    const wanted = `${HEAD}\n## Clarifications\n\n${after}`.replaceAll('\n', eol);
    expect(await fixed(text, 'Pg')).toBe(wanted);
  }
});

test('an answer follows a line that gained words, but not one about something else', async () => {
  const text = `${HEAD}- Free limit is TBD\n`;
  const longer = `${HEAD}- Free row limit is TBD\n`;
  expect(await fixed(text, '5', longer)).toBe(longer.replace('TBD', '5'));
  expect(await fixed(text, '5', `${HEAD}- Pro limit is TBD\n`)).toBeUndefined();
});

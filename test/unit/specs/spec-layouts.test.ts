import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FORMAT_IDS } from '../../../src/specs/exports/format-registry';
import { lineText } from '../../../src/specs/format-lines';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { formatSpecForModel } from '../../../src/specs/spec-for-model';
import { planExport } from '../../../src/workflows/export-spec';
import { lintSpec } from '../../../src/workflows/lint-spec';
import { importSeed, loadSpec } from '../../../src/workflows/load-spec';
import { proposeCommands } from '../../../src/workflows/runs/run-config';
import { scratchProject } from '../../support/project';

const HEAD = '# Photos\n\n## Goal\nRename photos.\n\n';
const read = (text, name = 'a.md') => parseSpec(text, name);
const texts = (lines) => lines.map(lineText);
const criteriaIn = (body) => texts(read(`${HEAD}## Acceptance Criteria\n${body}`).criteria);

test.each([
  ['- a\n\nIt must never:\n- b\n- c', ['a', 'It must never: b', 'It must never: c']],
  ['- a\nIt must never:\n- b', ['a', 'It must never: b']],
  ['It must never\n- b', ['It must never: b']],
  ['None of the following may happen.\n- b', ['None of the following may happen. b']],
  ['It is quiet.\n- b', ['It is quiet.', 'b']],
  [
    'One is renamed.\nTwo are not.\nA long line that was wrapped by an editor goes on to say that\nAnn may read it.',
    [
      'One is renamed.',
      'Two are not.',
      'A long line that was wrapped by an editor goes on to say that Ann may read it.',
    ],
  ],
  ['- a\n\n### It ends in 2 s\n\n### Guests cannot', ['a', 'It ends in 2 s', 'Guests cannot']],
  ['### Scenario: Admin\nGiven a\nWhen b\nThen c', ['Scenario: Admin: Given a; When b; Then c']],
  ['- Given a\n- When b\n- Then c\n- When d, then e', ['Given a When b Then c', 'When d, then e']],
  ['| # | Given | Then |\n|-|-|-|\n| 1 | a | b |', ['Given: a; Then: b']],
  [
    '- Edit __init__.py, src/**/a/**/b and 2*3*4, **not** _this one_',
    ['Edit __init__.py, src/**/a/**/b and 2*3*4, not this one'],
  ],
  ['- Runs:\n  ```sh\n  # nightly\n  backup\n  ```', ['Runs:\n```sh\n# nightly\nbackup\n```']],
  ['- [ ] ~~a~~\n- ~~AC2 b~~ (dropped)\n- at most ~~100~~ 60\n  - ~~c~~', ['at most ~~100~~ 60']],
  ['- a\n\n| K | V |\n|-|-|\n| ~~b~~ | ~~c~~ |\n\n### ~~Later~~\n- d', ['a']],
  [
    '- a\n## Guests\n### Acceptance Criteria\n- b\n## Acceptance Criteria (phase 2)\n- c',
    ['a', 'Guests: b', 'Acceptance Criteria (phase 2): c'],
  ],
])('the criteria in %j', (body, expected) => {
  expect(criteriaIn(body)).toEqual(expected);
});

test('each scenario of a Gherkin block is a criterion, with its background', () => {
  const found = criteriaIn(
    '```gherkin\nBackground:\n  Given x\nScenario: A\n  Then a\nScenario: B\n  Then b\n```',
  );
  expect(found).toEqual(
    ['A\n  Then a', 'B\n  Then b'].map((own) =>
      expect.stringContaining(`Given x\nScenario: ${own}\n\`\`\``),
    ),
  );
});

test('bold lines are headings, with or without blank lines around them', () => {
  expect(
    read(
      '# T\n**Goal**\nG.\n**Acceptance Criteria**\n- a\n**Out of scope**\nEditing\n\n**Nice to have**\n- A GUI',
    ),
  ).toMatchObject({
    ...{ goal: 'G.', criteria: [{ text: 'a' }], nonGoals: [{ text: 'Editing' }] },
    carried: [{ title: '**Nice to have**', markdown: '- A GUI' }],
  });
});

test('what is struck out reaches no model, and an export names it', () => {
  const spec = read(
    `---\ngoal: other\n---\n${HEAD}## Metadata\n- Status: PASSED (again)\n## Criteria\n- a\n- ~~secret plan~~`,
  );
  expect(formatSpecForModel(spec)).not.toContain('secret plan');
  expect(spec).toMatchObject({
    status: 'PASSED',
    leftOut: ['the front matter', 'Metadata', 'what is struck out (line 13)'],
  });
});

test('a refusal lists the headings that it saw and those that it knows', () => {
  expect(() => read('# T\n## Ziel\nG\n## Kriterien\n- a')).toThrow(
    /"Ziel", "Kriterien".*Goal, Objective/,
  );
});

describe('merge-conflict markers', () => {
  const CONFLICT = '<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> main\n';

  test.each([
    ['a.md', `${HEAD}## Criteria\n${CONFLICT}`, 7],
    ['a.yaml', `goal: G\nacceptance_criteria:\n${CONFLICT}`, 3],
  ])('in %s are refused with their line, and linted', async (name, text, line) => {
    expect(() => read(text, name)).toThrow(`merge conflict at line ${line}`);
    const { project } = await scratchProject();
    expect(await lintSpec(project, text, name)).toContainEqual(
      expect.objectContaining({ rule: 'merge-conflict', line }),
    );
  });

  test('in a code block are an example', () => {
    expect(criteriaIn(`- It resolves:\n\n\`\`\`\n${CONFLICT}\`\`\``)).toHaveLength(1);
  });
});

describe('the layout of', () => {
  test('Spec Kit', () => {
    const spec = read(
      '# Feature Specification: Loans\n\n**Created**: today\n**Input**: User description: "Remind\n\nmembers"\n\n## User Scenarios & Testing\n### User Story 1 - Hear (Priority: P1)\nThey hear.\n\n**Acceptance Scenarios**:\n1. **Given** a, **When** b, **Then** c\n## Requirements\n### Functional Requirements\n- **FR-001**: It MUST d\n## Success Criteria\n### Measurable Outcomes\n- **SC-001**: e\n## Review & Acceptance Checklist\n### Requirement Completeness\n- [ ] Testable',
    );
    expect(spec).toMatchObject({
      title: 'Loans',
      goal: expect.stringMatching(/^Remind.*members$/),
    });
    expect(texts(spec.criteria)).toEqual([
      'Given a, When b, Then c',
      'FR-001: It MUST d',
      'SC-001: e',
    ]);
  });

  test('Kiro', () => {
    const spec = read(
      '# Requirements Document\n## Project Description (Input)\nLend tools.\n## Boundary\n- **Out of scope**: late fees\n## Requirements\n### Requirement 1: Cards\n**Objective:** As a member\n#### Acceptance Criteria\n1. WHEN a THEN it SHALL b',
      '.kiro/specs/loans/requirements.md',
    );
    expect(spec).toMatchObject({
      title: 'loans',
      goal: 'Lend tools.',
      nonGoals: [{ text: 'late fees' }],
      criteria: [{ text: 'WHEN a THEN it SHALL b' }],
    });
  });

  test('the relatives of oh-my-claudecode', () => {
    expect(
      read(
        '# T\n## Intent (why)\nSlow.\n## Desired Outcome\nFast.\n## Out-of-Scope / Non-goals\n- a\n## Testable Acceptance Criteria\n- b',
      ),
    ).toMatchObject({
      ...{ goal: 'Fast.', nonGoals: [{ text: 'a' }], criteria: [{ text: 'b' }] },
      carried: [{ title: 'Intent (why)', markdown: 'Slow.' }],
    });
  });

  test('an OpenSpec change, from any of its files', async () => {
    const [proposal, delta] = ['proposal.md', 'specs/loans/spec.md'].map(
      (name) => `openspec/changes/remind/${name}`,
    );
    const files = {
      [proposal]: '## Why\nLoans are late.\n## What Changes\n- Reminders',
      [delta]:
        '## ADDED Requirements\n### Requirement: Mail\nIt SHALL mail.\n#### Scenario: Due\n- **WHEN** a\n- **THEN** b\n## REMOVED Requirements\n### Requirement: Fax\nIt SHALL fax.',
    };
    const { project } = await scratchProject({ files });
    for (const [file, other] of [
      [proposal, delta],
      [delta, proposal],
    ]) {
      const { spec, companions } = await loadSpec(project, file);
      expect([spec.title, spec.goal, companions]).toEqual(['remind', 'Loans are late.', [other]]);
      expect(texts(spec.criteria)).toEqual([
        'Requirement: Mail: It SHALL mail.',
        'Scenario: Due: WHEN a; THEN b',
        'REMOVED Requirements: Requirement: Fax: It SHALL fax.',
      ]);
      expect(await lintSpec(project, files[file], file)).toEqual([]);
    }
  });
});

describe('a seed', () => {
  const SEED =
    'goal: Guide\ntask_type: document\nconstraints:\n  - Close issue #12 first\n  - It is fast\nout_of_scope: |\n  - A GUI\n  - Print\nacceptance_criteria:\n  - description: It builds.\n    verify_command: make guide\nevaluation_principles:\n  - {name: plain, weight: 0.7}\n';

  test('has lists in blocks, and text that YAML takes for a comment', () => {
    const spec = read(SEED, 'a.yaml');
    expect([spec.constraints[0].text, texts(spec.nonGoals)]).toEqual([
      'Close issue #12 first',
      ['A GUI', 'Print'],
    ]);
  });

  test('gets its own keys back on export, also after an import, and its command is only offered', async () => {
    const { project } = await scratchProject({ files: { 'a.yaml': SEED } });
    for (const file of ['a.yaml', await importSeed(project, 'a.yaml')]) {
      expect(parse((await planExport(project, file, 'ouroboros')).files[0].text)).toMatchObject({
        task_type: 'document',
        acceptance_criteria: [{ description: 'AC1: It builds.', verify_command: 'make guide' }],
        evaluation_principles: [{ name: 'plain', weight: 0.7 }],
      });
      expect(await proposeCommands(project, file)).toEqual(['make guide']);
    }
  });

  test('is linted at its own lines', async () => {
    const { project } = await scratchProject();
    expect(await lintSpec(project, SEED, 'a.yaml')).toMatchObject([
      { rule: 'vague-word', line: 5 },
    ]);
  });
});

test.each(FORMAT_IDS)(
  'the %s export turns no requirement into its own condition',
  async (format) => {
    const { project } = await scratchProject({
      files: {
        'a.md': `${HEAD}## Criteria\n- An order of 50 is valid:\n  - for any sku\n## Edge Cases\n- None at all\n`,
      },
    });
    const { files } = await planExport(project, 'a.md', format);
    const text = files.map((file) => file.text).join('\n');
    expect(text).toMatch(/An order of 50 is valid:\s+(- )?for any sku/);
    expect(text).not.toMatch(/\bWHEN\b|does not (list|say)|defines no/i);
  },
);

test('spaces at the ends of lines change nothing', () => {
  const text = `${HEAD}## Constraints\n- Fast. _(D1)_\n\n## Acceptance Criteria\n- [ ] AC1 It works. _(D2)_\n`;
  const lines = ({ constraints, criteria }) => [constraints, criteria];
  expect(lines(read(text.replaceAll('\n', ' \t\n')))).toEqual(lines(read(text)));
});

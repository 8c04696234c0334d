import { diffLines } from 'diff';
import { expect, onTestFinished, test } from 'vitest';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { openInterview, startInterview } from '../../../src/workflows/interviews/open-interview';
import { ideaFromFile, refineRequest } from '../../../src/workflows/interviews/refine-spec';
import { frontEnd, goThrough, ready, reply, scratchProject } from '../../support/project';

const SPEC_KIT = `# Feature Specification: Loan reminders

**Input**: User description: "Remind members when a loan is due"

## Requirements *(mandatory)*

### Functional Requirements

- **FR-001**: The desk MUST keep a log of reminders for [NEEDS CLARIFICATION: how long?].
- **FR-002**: The list of loans MUST load fast.

## Out of Scope

- Text messages
`;
const KIRO = `# Requirements Document

## Introduction

Remind members.

## Requirements

### Requirement 1

#### Acceptance Criteria

1. WHEN a loan is due in 2 days THEN the desk SHALL send 1 email
`;
const OPENSPEC = `# loans

## Purpose

Remind members.

## Requirements

### Requirement: Reminders

The desk SHALL send 1 email.

#### Scenario: Due

- **WHEN** a loan is due
- **THEN** 1 email is sent
`;
const PLAIN =
  '# Loans\n\n## Goal\n\nRemind members.\n\n## Acceptance Criteria\n\nIt must never:\n\n* send 2 emails\n';
const SEED =
  '# ours\ngoal: Remind members\nacceptance_criteria:\n    - It sends 1 email  # first\nversion: 3.10\n';

async function refining(text, file = 'specs/001-loans/spec.md') {
  const place = await scratchProject({ files: { [file]: text } });
  const front = frontEnd();
  const conductor = await startInterview(
    place.project,
    front,
    await refineRequest(place.project, front, file),
  );
  onTestFinished(() => conductor.close());
  const screen = async () => (await ready(conductor)).screen;
  async function answerAll(answers) {
    const asked = [];
    for (const answer of answers) {
      asked.push((await screen()).questions[0].text);
      await reply(conductor, answer);
    }
    expect((await screen()).at).toBe('review');
    return asked;
  }
  async function act(action) {
    await conductor.act(action);
    return screen();
  }
  const confirm = (more = {}) =>
    act({ type: 'confirm', answers: [], goal: null, criteria: null, ...more });
  return {
    ...place,
    file,
    conductor,
    screen,
    answerAll,
    confirm,
    act,
    read: () => place.read(file),
  };
}

const APPLY = { type: 'choose', action: 'replace' };

test('only the gaps are asked, the difference is shown, and the answers go into their lines', async () => {
  const { answerAll, confirm, act, read, file } = await refining(SPEC_KIT);
  const asked = await answerAll(['90 days', 'within 200 ms for 5,000 loans']);
  expect(asked).toEqual([
    '“The desk MUST keep a log of reminders for …”: how long?',
    expect.stringContaining('“fast”'),
  ]);
  expect((await confirm()).diff).toContain(
    '+- **FR-001**: The desk MUST keep a log of reminders for 90 days.',
  );
  expect(await read()).toBe(SPEC_KIT);
  expect(await act(APPLY)).toMatchObject({ at: 'done', spec: file, status: 'PASSED' });
  expect(await read()).toBe(
    SPEC_KIT.replace('[NEEDS CLARIFICATION: how long?]', '90 days').replace(
      'fast',
      'fast (within 200 ms for 5,000 loans)',
    ),
  );
});

test('a changed answer replaces the earlier one, and a hand edit in between stays', async () => {
  const { answerAll, confirm, act, read, write, file } = await refining(SPEC_KIT);
  await answerAll(['90 days', 'within 200 ms']);
  await confirm();
  await act(APPLY);
  await write(file, `${await read()}- Letters\n`);
  const before = await read();
  await act({
    type: 'change',
    answer: { itemId: 'D1', action: 'answer', options: [], text: '30 days' },
  });
  await confirm();
  await act(APPLY);
  expect(await read()).toBe(before.replace('90 days', '30 days'));
});

test.each([
  [
    'Spec Kit',
    SPEC_KIT.replace(/\[NEEDS.*\]/, '9 days')
      .replace('fast', 'in 1 s')
      .replace(/\n## Out[^]*/, ''),
    'a.md',
    '- **FR-00',
  ],
  ['Kiro', KIRO, 'a.md', '### Requirement 2'],
  ['OpenSpec', OPENSPEC, 'a.md', '#### Scenario: AC3 holds'],
  ['plain', PLAIN, 'a.md', '## Constraints'],
  ['seed', SEED, 'a.yaml', '    - "A returned loan gets none."'],
])(
  'new lines go into a %s spec in its layout, and every old line stays',
  async (_, text, file, sign) => {
    const { answerAll, confirm, act, read, screen } = await refining(text, file);
    await answerAll(['At most 500 emails a day, through the existing mailer']);
    const criteria = [
      ...(await screen()).criteria.map((line) => line.text),
      'A returned loan gets none.',
    ];
    await confirm({ criteria });
    await act(APPLY);
    const after = await read();
    expect(diffLines(text, after).filter(({ removed }) => removed)).toEqual([]);
    expect(after).toContain(sign);
    const spec = parseSpec(after, file);
    expect(spec.criteria.map((line) => line.text).sort()).toEqual(criteria.sort());
    expect(spec.constraints).toMatchObject([{ text: expect.stringContaining('500 emails') }]);
  },
);

test('a spec that lacks nothing is asked nothing and left as it is', async () => {
  const text = `${PLAIN}\n## Non-Goals\n\n- Letters\n`;
  const { answerAll, confirm, read } = await refining(text);
  await answerAll([]);
  expect(await confirm()).toMatchObject({ at: 'done' });
  expect(await read()).toBe(text);
});

test('going back from the difference writes nothing', async () => {
  const { answerAll, confirm, act, read } = await refining(SPEC_KIT);
  await answerAll(['90 days', 'within 200 ms']);
  await confirm();
  expect(await act({ type: 'choose', action: 'continue' })).toMatchObject({ at: 'review' });
  expect(await read()).toBe(SPEC_KIT);
});

test('a yes that came with a state file is asked for again', async () => {
  const { answerAll, confirm, conductor, project, read } = await refining(SPEC_KIT);
  await answerAll(['90 days', 'within 200 ms']);
  await confirm();
  await conductor.close();
  await project.store.update(conductor.id, (now) => ({
    ...now,
    stage: { at: 'working' },
    conflict: { ...now.conflict, choice: 'replace' },
  }));
  const opened = await openInterview(project, frontEnd(), conductor.id);
  onTestFinished(() => opened.close());
  expect((await ready(opened)).screen.at).toBe('prompt');
  expect(await read()).toBe(SPEC_KIT);
});

test('start --file reads a spec as a spec, and keeps its text in the new one', async () => {
  const text =
    '# Deep Interview Spec: Loans\n\n## Metadata\n- Interview ID: loans-3\n\n## Goal\nRemind members.\n\n## Constraints\n- **Sender:** the desk\n\n## Acceptance Criteria\n- [ ] One email.\n- [ ] None after a return.\n\n## Schedule\n48 hours before.\n\n## Interview Transcript\n**Q:** Texts too?\n**A:** Not this year.\n';
  const { project, read } = await scratchProject();
  const conductor = await startInterview(project, frontEnd(), {
    ...(await ideaFromFile(project, text, 'a.md')),
    style: 'deep',
  });
  onTestFinished(() => conductor.close());
  const written = await read((await goThrough(conductor)).spec);
  expect(parseSpec(written, 'a.md')).toMatchObject({
    ...{ title: 'Loans', goal: 'Remind members.', interviewId: conductor.id, status: 'PASSED' },
    constraints: [{ markdown: '**Sender:** the desk' }],
    criteria: [{ text: 'One email.' }, { text: 'None after a return.' }],
    carried: [{ title: 'Schedule', markdown: '48 hours before.' }],
  });
  expect(written).not.toContain('Not this year');
});

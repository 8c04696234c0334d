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

async function refining(text, file = 'specs/001-loans/spec.md', front = frontEnd()) {
  const place = await scratchProject({ files: { [file]: text } });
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

const withCriteria = (lines) =>
  `# Loans\n\n## Goal\n\nRemind members.\n\n## Acceptance Criteria\n\n${lines}\n\n## Constraints\n\n- Python 3\n`;
const seedWith = (lines) =>
  `goal: Remind\nconstraints: [Python 3]\nacceptance_criteria:\n${lines}\n`;
const shown = async (screen) => (await screen()).criteria.map(({ text }) => text);
const change = (itemId, text) => ({
  type: 'change',
  answer: { itemId, action: 'answer', options: [], text },
});

test('each blank of a line is asked about, and a repeated id is renumbered', async () => {
  const text = withCriteria('- AC1 Keep TBD rows for TBD days\n- AC1 Sort 2 ways');
  const { answerAll, confirm, act, read } = await refining(text);
  await answerAll(['500', '30']);
  await confirm();
  expect(await act(APPLY)).toMatchObject({ status: 'PASSED' });
  expect(await read()).toBe(withCriteria('- AC1 Keep 500 rows for 30 days\n- AC2 Sort 2 ways'));
});

test('answers go into the file as it is now, and one that finds no line is reported', async () => {
  const { answerAll, confirm, act, read, write, file } = await refining(
    withCriteria('- Limit is TBD\n- Wait is TBD'),
  );
  await answerAll(['500', '3 s']);
  await write(file, withCriteria('- Row limit is TBD\n- Pause is TBD'));
  expect((await confirm()).points).toEqual([expect.stringMatching(/Wait is TBD.*Clarifications/)]);
  expect(await act(APPLY)).toMatchObject({
    status: 'BELOW_THRESHOLD_EARLY_EXIT',
    caveats: ['The file still has 1 placeholder or open question.'],
  });
  expect(await read()).toMatch(/- Row limit is 500\n- Pause is TBD\n[^]*“Wait is TBD”\? → 3 s\n$/);
});

test.each([
  ['a.md', (line) => withCriteria(`- ${line}`)],
  ['a.yaml', (line) => seedWith(`- ${line} # why`)],
])(
  'in %s, the review shows an answer in its line, and its edit outlasts a change',
  async (file, spec) => {
    const { answerAll, confirm, act, read, screen } = await refining(spec('Limit is TBD'), file);
    await answerAll(['500']);
    expect(await shown(screen)).toEqual(['Limit is 500']);
    await confirm({ criteria: ['Limit is 500 per user'] });
    expect(await act(APPLY)).toMatchObject({ status: 'PASSED' });
    expect(await read()).toBe(spec('Limit is 500 per user'));
    await act(change('D1', '30'));
    expect(await shown(screen)).toEqual(['Limit is 30 per user']);
    await confirm();
    await act(APPLY);
    expect(await read()).toBe(spec('Limit is 30 per user'));
  },
);

const NESTED =
  'It must never:\n\n- mail a **guest** twice\n- phone home\n\n| In | Out |\n|--|--|\n| a | 1 |\n\n- [ ] Logs to [disk](http://x/y):\n  - each send\n  - each bounce\n  ```sh\n  tail -f log\n  ```';

test.each([
  ['guest twice', 'guest at night', '**guest** twice', '**guest** at night'],
  ['Out: 1', 'Out: 1|2', '| 1 |', '| 1\\|2 |'],
  ['each send', 'each *late* send', 'each send', 'each \\*late\\* send'],
  ['; each bounce', '', '\n  - each bounce', ''],
  ['-f log', '-f *.log', '-f log', '-f *.log'],
])('changing %j to %j in the review changes only those words', async (old, fresh, was, wanted) => {
  const { answerAll, confirm, act, read, screen } = await refining(withCriteria(NESTED));
  await answerAll([]);
  await confirm({ criteria: (await shown(screen)).map((text) => text.replace(old, fresh)) });
  await act(APPLY);
  expect(await read()).toBe(withCriteria(NESTED.replace(was, wanted)));
});

test.each([
  [
    'a.md',
    withCriteria(
      '- Sends 1\n\nNever:\n\n- wait TBD\n\n### Sizes\n\n| In | Out |\n|--|--|\n| a | 1 |',
    ),
    withCriteria('- Sends 1'),
  ],
  ['a.yaml', seedWith('- Sends 1\n- Waits TBD # why'), seedWith('- Sends 1')],
  [
    'a.md',
    `${OPENSPEC.split('\n#### ')[0]}\n### Requirement: Wait\n\nIt SHALL wait TBD.\n\n#### Scenario: Late\n\n- **THEN** it waits\n\n## Constraints\n\n- Python 3\n`,
    `${OPENSPEC.split('\n#### ')[0]}\n## Constraints\n\n- Python 3\n`,
  ],
])('criteria that are dropped from %s leave nothing behind', async (file, text, wanted) => {
  const { answerAll, confirm, act, read, screen } = await refining(text, file);
  await answerAll(['5 s']);
  await confirm({ criteria: (await shown(screen)).slice(0, 1) });
  await act(APPLY);
  expect(await read()).toBe(wanted);
});

test('a note given with Decide later is written, and its gap stays open', async () => {
  const text = `${withCriteria('- Limit is TBD')}\n## Open Questions\n\n- Which DB?\n`;
  const { confirm, act, read, screen } = await refining(text);
  for (let now = await screen(); now.at !== 'review';) {
    const answer = { itemId: now.questions?.[0].id, action: 'defer', options: [], text: 'ask Ann' };
    now = await act(
      now.at === 'round'
        ? { type: 'answer', round: now.number, answers: [answer] }
        : { type: 'choose', action: 'finish' },
    );
  }
  await confirm();
  expect(await act(APPLY)).toMatchObject({ status: 'BELOW_THRESHOLD_EARLY_EXIT' });
  expect((await read()).split('## Open Questions\n\n')[1]).toBe(
    '- Which DB? Their note: “ask Ann”\n- What belongs in place of “TBD” in “Limit is TBD”? Their note: “ask Ann”\n',
  );
});

test('nothing is written under unsaved changes that the editor cannot save', async () => {
  const saveDocument = () => Promise.reject(new Error('unsaved'));
  const text = withCriteria('- Limit is TBD');
  const { answerAll, confirm, act, read } = await refining(
    text,
    'a.md',
    frontEnd({ saveDocument }),
  );
  await answerAll(['500']);
  await confirm();
  expect(await act(APPLY)).toMatchObject({ at: 'failure' });
  expect(await read()).toBe(text);
});

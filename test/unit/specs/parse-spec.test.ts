import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { oneLine } from '../../../src/common/text-helpers';
import { traceSpec } from '../../../src/interview/review/trace-spec';
import { parseMarkdownSpec } from '../../../src/specs/parser/parse-markdown-spec';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { formatSourceNote } from '../../../src/specs/source-notes';
import { specDigest } from '../../../src/specs/spec-digest';
import { answer, apply, CONFIRM } from '../../support/drive';
import { assess, drafted, item, line, opened, scores, written } from '../../support/ledger';
import { recordedSpec } from '../../support/specs';

const CLEAN = recordedSpec('brownfield');
const parse = (text) => parseSpec(text, 'a.md');
/** What a spec says, without where and how it is written. */
const AS_WRITTEN = ['line', 'body', 'leftOut', 'goalMarkdown'];
const withoutLines = (spec) =>
  JSON.parse(JSON.stringify(spec, (k, v) => (AS_WRITTEN.includes(k) ? 0 : v)));
const criteriaIn = (body) =>
  parse(`## Goal\nG\n## Acceptance Criteria\n${body}`).criteria.map((c) => `${c.id} ${c.text}`);

test('a rendered spec reads back as it was written', () => {
  const pieces = [
    ...'\\`*_[]()<>&#-+=|~!:.1 \n•',
    ...[
      '```',
      'a',
      '한',
      '🙂',
      '<!--',
      '[x] ',
      'AC7 ',
      '\n## Goal\n',
      '</details>',
      ' (D1)',
      'None',
    ],
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(''))
    .filter((words) => oneLine(words) !== '');
  const lines = fc.array(
    fc.tuple(text, fc.subarray(['D1', 'D2'])).map(([words, from]) => line(words, ...from)),
    { minLength: 1, maxLength: 3 },
  );
  // After a criterion's id, a lone dash is read as punctuation: "AC1 - It works".
  const criteria = lines.filter((all) => !all.some((each) => /^\s*-(\s|$)/.test(each.text)));
  const drafts = fc.record({ goal: text, constraints: lines, nonGoals: lines, criteria });
  fc.assert(
    fc.property(text, drafts, (said, draft) => {
      const asking = opened({ items: [item('limit'), item('log', { impact: 'low' })] });
      const quote = `It is ${said}`;
      const changes = [{ itemId: 'D1', to: 'answered', decision: quote, evidence: { quote } }];
      const clear = assess(answer(asking, quote), { changes, scores: scores(0.9) });
      const interview = written(apply(drafted(clear, draft), CONFIRM));
      const traced = traceSpec(interview);
      const spec = parse(renderSpec(interview, '2026-01-02'));
      expect(spec).toMatchObject({ goal: oneLine(traced.goal), interviewId: interview.id });
      for (const key of ['constraints', 'nonGoals', 'criteria']) {
        expect(spec[key].map(({ text, note }) => [text, note])).toEqual(
          traced[key].map((each) => [oneLine(each.text), formatSourceNote(each)]),
        );
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a recorded spec gives its metadata, decisions and entities', () => {
  const spec = parse(CLEAN);
  expect(spec).toMatchObject({ ambiguity: 0.096, type: 'brownfield', status: 'PASSED' });
  expect(spec.criteria[7]).toMatchObject({ id: 'AC8', note: 'D11 assumed' });
  expect(CLEAN.split('\n')[spec.criteria[7].line - 1]).toContain('AC8');
  expect(spec.decisions[4]).toMatchObject({
    text: 'Deployment shape: The API runs as two instances.',
    note: 'D5; the user, in round 5',
  });
  expect(spec.entities[0].fields).toEqual([{ name: 'instances', type: '2', description: '' }]);
});

describe('a spec reads the same with', () => {
  const forms = {
    'CRLF and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'star bullets': (text) => text.replace(/^- /gm, '* '),
    'numbered lists': (text) => text.replace(/^- /gm, '1. '),
    'typed bullets': (text) => text.replace(/^- /gm, '• '),
    'ticked boxes': (text) => text.replaceAll('[ ]', '[X]'),
    'upper-case headings': (text) => text.replace(/^## .*/gm, (title) => title.toUpperCase()),
    'numbered headings': (text) => text.replace(/^## (.*)/gm, '## 2. $1:'),
    'deeper headings': (text) => text.replace(/^#/gm, '##'),
    'top-level headings': (text) => text.replace(/^## /gm, '# '),
    'bold lines for headings': (text) => text.replace(/^## (.*)/gm, '**$1**'),
    'no blank lines': (text) => text.replace(/\n\n(?=##|- )/g, '\n'),
    'front matter': (text) => `---\ntags: a\ngoal: b\n---\n${text}`,
    'colour codes': (text) => text.replace(/^#.*/gm, '\x1b[1m$&\x1b[0m'),
    comments: (text) => text.replace('## Goal\n', '## Goal\n<!-- check -->\n'),
    synonyms: (text) =>
      text
        .replace('## Goal', '## Objective')
        .replace('## Non-Goals', '## Out of scope')
        .replace('## Acceptance Criteria', '## Definition of Done'),
    'reversed sections': (text) => {
      const [title, ...sections] = text.split(/^(?=## )/m);
      return [title, ...sections.reverse()].join('\n');
    },
    'headings in the transcript': (text) =>
      text.replace('### Round 2', '## Acceptance Criteria\n- said\n\n### Constraints\n- said'),
    'headings in a code block': (text) =>
      text.replace('## Ontology Convergence', '$&\n```\n## Constraints\n- quoted\n```'),
  };
  test.each(Object.keys(forms))('%s', (name) => {
    const spec = parse(forms[name](CLEAN));
    expect(withoutLines(spec)).toEqual(withoutLines(parse(CLEAN)));
    expect(specDigest(spec)).toBe(specDigest(parse(CLEAN)));
  });
});

test.each([
  ['- a\n- AC4: b\n- **AC-4** c', ['AC5 a', 'AC4 b', 'AC6 c']],
  ['- [ ] Errors\n  - 404\n  - 500', ['AC1 Errors: 404; 500']],
  ['- **API**\n  - [ ] a\n  - [ ] b', ['AC1 API: a', 'AC2 API: b']],
  [
    'All of these:\n- a\n### Later\n- b\n  wrapped',
    ['AC1 All of these: a', 'AC2 Later: b wrapped'],
  ],
  ['### AC3: Login\nIt works.', ['AC3 Login: It works.']],
  ['AC1 - a\nAC2 b', ['AC1 a', 'AC2 b']],
  ['| Id | Check |\n|-|-|\n| AC2 | a |', ['AC2 Check: a']],
  ['- Prints:\n\n```\nok\n```', ['AC1 Prints:\n```\nok\n```']],
])('the criteria in %j', (body, expected) => {
  expect(criteriaIn(body)).toEqual(expected);
});

test('a spec in the shape that oh-my-claudecode writes', () => {
  const spec = parse(
    [
      '# Deep Interview Spec: Tasks\n\n## Metadata\n- Interview ID: 7f\n- Final Ambiguity Score: 18%',
      '## Topology\n| Component | Status |\n|--|--|\n| Sync | deferred |',
      '## Goal\nKeep tasks.\n\n## Acceptance Criteria\n- [ ] A task can be added',
      '## Ontology (Key Entities)\n| Entity | Type | Fields | Relationships |\n|--|--|--|--|\n' +
        '| Cloud | external system | url, state (up, down) | - |',
      '## Interview Transcript\n<details>\n<summary>Q&A</summary>\n\n### Round 1\n**A:** x\n</details>',
    ].join('\n\n'),
  );
  expect(spec).toMatchObject({
    ...{ title: 'Tasks', interviewId: '7f', ambiguity: 0.18, constraints: [] },
    criteria: [{ id: 'AC1', text: 'A task can be added', note: '' }],
    context: [{ text: 'Component: Sync; Status: deferred' }],
    entities: [{ type: 'external', fields: [{ name: 'url' }, { name: 'state (up, down)' }] }],
  });
});

test.each([
  ['Decision log', '## Goal\nG'],
  ['Tasks', '**Goal:** G'],
  ['Tasks', '## Objective: G'],
])('the title %j and the goal %j', (title, goal) => {
  expect(parse(`# ${title}\n${goal}\n## Criteria\n- a`)).toMatchObject({ title, goal: 'G' });
});

test('a missing or empty section is named, and the lenient reader takes it', () => {
  expect(() => parse('')).toThrow('a.md has no Goal section');
  expect(() => parse('## Goal\nG')).toThrow('a.md has no Acceptance Criteria section');
  const empty = '## Goal\nG\n\n## Acceptance criteria\nNone stated.';
  expect(() => parse(empty)).toThrow('Acceptance Criteria section of a.md, at line 4, is empty');
  expect(parseMarkdownSpec(empty)).toMatchObject({ goal: 'G', criteria: [] });
});

test('the digest follows what is to be built, and nothing else', () => {
  const digestWith = (from, to) => specDigest(parse(CLEAN.replace(from, to)));
  const digest = specDigest(parse(CLEAN));
  expect(digestWith('_(D11 assumed)_', '')).toBe(digest);
  expect(digestWith('Run `npm test`', '**Run** npm test')).toBe(digest);
  expect(digestWith('the 6th gets', 'the 7th gets')).not.toBe(digest);
  expect(digestWith('## Non-Goals\n', '')).not.toBe(digest);
});

describe('a seed', () => {
  const SEED = [
    '# Goal\ngoal: >\n  Keep\n  tasks\nconstraints:\n  - 3.10\n  - yes\n  - Storage: SQLite',
    'acceptance_criteria:\n  - description: It lists\n    verify_command: make test',
    '    semantic_ac_key: ac_1',
  ].join('\n');

  test.each(['seed.YML', 'seed.txt'])('keeps unquoted values as text in %s', (name) => {
    expect(parseSpec(SEED, name)).toMatchObject({
      goal: 'Keep tasks',
      constraints: [{ text: '3.10', line: 6 }, { text: 'yes' }, { text: 'Storage: SQLite' }],
      criteria: [{ id: 'AC1', text: 'It lists' }],
      ambiguity: null,
    });
  });

  test('reads the same when pasted in a fence, with no-break spaces', () => {
    const pasted = `\`\`\`yaml\n${SEED.replaceAll(': ', ':\u00A0')}\n\`\`\`\n`;
    const [read, clean] = [pasted, SEED].map((text) => withoutLines(parseSpec(text, 'a.yaml')));
    expect(read).toEqual(clean);
  });

  test.each([
    ['goal: a\ngoal: b', 'line 2'],
    ['goal: *nowhere', 'not valid YAML'],
    ['- a', 'has no goal'],
    ['goal: a\nacceptance_criteria:', 'has no acceptance_criteria'],
  ])('%j is refused', (text, message) => {
    expect(() => parseSpec(text, 'a.yaml')).toThrow(message);
  });
});

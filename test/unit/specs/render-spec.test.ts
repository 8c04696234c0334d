import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { oneLine } from '../../../src/common/text-helpers';
import { NO_HAND_EDITS } from '../../../src/interview/review/apply-hand-edits';
import { findHandEdits } from '../../../src/specs/editing/find-hand-edits';
import { escapeInline, markdownTable, verbatimBlock } from '../../../src/specs/markdown-builder';
import { parseMarkdown } from '../../../src/specs/parser/markdown-blocks';
import { plainText } from '../../../src/specs/parser/node-text';
import { decisionList } from '../../../src/specs/renderer/ledger-sections';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { renderTechnicalContext } from '../../../src/specs/renderer/technical-context';
import { answer, apply, CONFIRM } from '../../support/drive';
import {
  assess,
  drafted,
  item,
  line,
  opened,
  question,
  scores,
  written,
} from '../../support/ledger';

const AWKWARD = 'a | b "c"\n## Goal\n</details><script>x</script> 🙂 한국어';
const pieces = [
  ...'\\`*_[]()<>&#-+=|~!:.1 \n',
  '```',
  'amp;',
  'a',
  '한',
  '🙂',
  '<b>',
  'http://a.b',
  '---',
];
const markup = fc
  .array(fc.constantFrom(...pieces), { maxLength: 14 })
  .map((parts) => parts.join(''));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

function spec() {
  const asking = opened(
    { items: [item('limit'), item('log', { impact: 'low' })] },
    { type: 'brownfield' },
  );
  const changes = [
    { itemId: 'D1', to: 'answered', decision: AWKWARD, evidence: { quote: AWKWARD } },
  ];
  const entities = [{ name: 'A|B', type: 'core', fields: [], relationships: [] }];
  const clear = assess(answer(asking, AWKWARD), { changes, entities, scores: scores(0.9) });
  const draft = {
    criteria: [line('The 101st request gets 429.')],
    constraints: [line('Log A.', 'D2')],
  };
  return renderSpec(written(apply(drafted(clear, draft), CONFIRM)), '2026-01-02T03:04:05.000Z');
}

describe('a spec', () => {
  test('reads as a builder will see it', async () => {
    await expect(spec()).toMatchFileSnapshot('__snapshots__/spec.md');
  });

  test('lists each place that its questions cite, once', () => {
    const citing = (key, ...lines) => {
      const citations = lines.map((at) => ({ path: 'src/app.js', line: at, quote: `use(${at})` }));
      return item(key, { question: { ...item(key).question, citations } });
    };
    const asking = opened({ items: [citing('limit', 3), citing('log', 3, 9)] });
    expect(renderTechnicalContext(asking).split('\n')).toEqual([
      '- Cited for D1, limit (`src/app.js:3`: `use(3)`)',
      '- Cited for D2, log (`src/app.js:9`: `use(9)`)',
    ]);
  });

  test('keeps its headings, in order, whatever an answer holds', () => {
    expect(
      parseMarkdown(spec())
        .filter((node) => node.type === 'heading' && node.depth <= 2)
        .map(plainText)
        .slice(1),
    ).toEqual([
      ...['Metadata', 'Clarity Breakdown', 'Goal', 'Constraints', 'Non-Goals'],
      ...['Acceptance Criteria', 'Decisions', 'Assumptions Exposed & Resolved'],
      ...['Technical Context', 'Ontology (Key Entities)', 'Ontology Convergence'],
      'Interview Transcript',
    ]);
    const nodes = nodesOf(fromMarkdown(spec()));
    expect(nodes.filter(({ type }) => type === 'html')).toHaveLength(2);
    expect(nodes.find(({ type }) => type === 'code').value).toBe(AWKWARD);
  });
});

describe("an option's consequence", () => {
  const options = [
    { label: 'id', consequence: 'Shorter' },
    { label: 'order_id', consequence: 'Costs $& more' },
    { label: 'By shift', consequence: 'Day, night or weekend' },
  ];
  const decisions = (given, draft = { constraints: [line('Filter it.', 'D1')] }) => {
    const asked = item('a', { question: question('Which?', { options, multiple: true }) });
    const answered = assess(answer(opened({ items: [asked] }), given), { scores: scores(1) });
    return decisionList(drafted(answered, draft));
  };

  test('follows each option that was picked, and no other', () => {
    expect(decisions({ options: ['order_id', 'By shift'], text: 'an id too' })).toContain(
      'a: order_id (Costs $& more); By shift (Day, night or weekend) — an id too _(',
    );
  });

  test('is not repeated where a line of the spec has it', () => {
    const constraints = [line('Filter by day, night or weekend.', 'D1')];
    expect(decisions({ options: ['By shift'] }, { constraints })).toContain('a: By shift _(');
  });
});

describe('text stays text', () => {
  test('in a line', () => {
    fc.assert(
      fc.property(markup, fc.constantFrom('', '- '), (text, bullet) => {
        fc.pre(oneLine(text) !== '');
        const [, ...blocks] = parseMarkdown(`## S\n\n${bullet}${escapeInline(text)}`);
        const entries = blocks.flatMap((node) => (node.type === 'list' ? node.children : [node]));
        expect(entries.map(plainText)).toEqual([oneLine(text)]);
      }),
      { seed: 5, numRuns: 1000 },
    );
  });

  test('in a verbatim block', () => {
    fc.assert(
      fc.property(markup, markup, (first, second) => {
        const text = `x${first}\n${second}x`;
        const nodes = nodesOf(fromMarkdown(verbatimBlock('A', text)));
        expect(nodes.find(({ type }) => type === 'code').value).toBe(text);
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  test('in a table', () => {
    expect(markdownTable(['H'], [['| a | b\nc']]).split('\n')[2]).toBe('| \\| a \\| b c |');
  });
});

describe('hand edits', () => {
  const original = spec();

  test('ticks, line endings and the transcript are none', () => {
    const touched = original.replace('[ ] AC1', '[x] AC1').replace('### Round 1', '### Round one');
    expect(findHandEdits(original, touched.replaceAll('\n', '\r\n'))).toEqual({
      ...NO_HAND_EDITS,
      highestId: 1,
    });
  });

  test('a struck-out criterion keeps its number from a new one', () => {
    const struck = original.replace('- [ ] AC1', '- ~~AC7 Gone~~\n- [ ] AC1');
    expect(findHandEdits(original, struck).highestId).toBe(7);
  });

  test('a rewritten line names the one that it replaces', () => {
    expect(findHandEdits(original, original.replace('- Log A.', '* Log *B*.'))).toEqual({
      ...NO_HAND_EDITS,
      written: [{ section: 'constraints', text: 'Log B.', replaces: 'Log A.', itemIds: ['D2'] }],
      highestId: 1,
    });
  });

  test('a deleted or struck-out line names its items', () => {
    const deleted = [
      { section: 'Constraints', change: 'removed', text: 'Log A.', itemIds: ['D2'] },
    ];
    expect(findHandEdits(original, original.replace(/- Log A.*\n/, '')).deleted).toEqual(deleted);
    expect(findHandEdits(original, original.replace('Log A.', '~~Log A.~~')).deleted).toEqual(
      deleted,
    );
  });
});

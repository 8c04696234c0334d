import { diffChars, diffLines } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneLine } from '../../../src/common/text-helpers';
import { renderPlanOutline } from '../../../src/plans/plan-outline';
import { withClarifications } from '../../../src/specs/editing/add-clarifications';
import { mergeSpec } from '../../../src/specs/editing/merge-spec';
import { EXPORT_FORMATS, FORMAT_IDS } from '../../../src/specs/exports/format-registry';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { specDigest } from '../../../src/specs/spec-digest';
import { formatSpecForModel } from '../../../src/specs/spec-for-model';
import { arbitrarySpec } from '../../support/arbitrary-spec';
import { recordedSpec } from '../../support/specs';

const check = (assertion, numRuns = 150) =>
  fc.assert(fc.property(arbitrarySpec, assertion), { seed: 13, numRuns });
const missing = (words, text) => words.filter((word) => !text.includes(word));

function exported(spec, format) {
  const input = { spec, path: 'a.md', slug: 'a', date: '2026-01-02', neighbours: [] };
  const { files } = EXPORT_FORMATS[format].render(input);
  const parts = format === 'openspec' ? files : files.slice(0, 1);
  return { name: files[0].path, text: parts.map(({ text }) => text).join('\n\n') };
}

test('each word reaches the planner and the judge, in the text as it was written', () => {
  check(({ text }) => {
    const body = text
      .replaceAll('\r\n', '\n')
      .replace(/## Interview Transcript[^]*<\/details>/, '')
      .trim();
    expect(formatSpecForModel(parseSpec(text, 'a.md'))).toContain(body);
  });
});

test('each word reaches the plan', () => {
  check(({ text, words }) => {
    const plan = renderPlanOutline(
      { path: 'a.md', spec: parseSpec(text, 'a.md') },
      { files: [], facts: [] },
    );
    expect(missing(words, plan)).toEqual([]);
    for (const literal of ['__init__.py', '2*3*4'])
      expect(plan.includes(literal)).toBe(text.includes(literal));
  });
});

test.each(FORMAT_IDS)(
  'each word reaches the %s export, which reads back with the same requirements',
  (format) => {
    const wording = (spec) => ({
      goal: oneLine(spec.goal),
      ...Object.fromEntries(
        ['criteria', 'constraints', 'nonGoals'].map((key) => [
          key,
          spec[key].map(({ text }) => text.match(/Word\d+x/g)?.join()).sort(),
        ]),
      ),
    });
    check(({ text, words }) => {
      const spec = parseSpec(text, 'a.md');
      const file = exported(spec, format);
      expect(missing(words, file.text)).toEqual([]);
      const [back, before] = [parseSpec(file.text, file.name), spec].map(wording);
      expect({ ...back, goal: back.goal.match(/Word\d+x/g) }).toEqual({
        ...before,
        goal: before.goal.match(/Word\d+x/g),
      });
    });
  },
);

const OPTIONS = { hasChanged: () => true, winner: 'ours' };

test('writing with no change gives the same bytes', () => {
  const base = recordedSpec('brownfield');
  check(({ text }) => {
    expect(mergeSpec({ base, theirs: text, ours: base }, OPTIONS).text).toBe(text);
    expect(mergeSpec({ base: text, theirs: text, ours: text }, OPTIONS).text).toBe(text);
  });
});

test('a merge makes our change, and keeps every line that the user added', () => {
  const base = recordedSpec('greenfield');
  const [changed, removed] = base.match(/^- \[ \] AC[12] .*\n/gm);
  const ours = base
    .replace(changed, changed.replace('AC1 ', 'AC1 Now '))
    .replace(removed, '')
    .replace('## Non-Goals\n\n', '$&- Added by us. _(D99)_\n');
  const headings = [
    '## Constraints',
    '## Non-Goals',
    '## Acceptance Criteria',
    '## Decisions',
    '## Ontology Convergence',
  ];
  const insertion = fc.tuple(arbitrarySpec, fc.constantFrom(...headings));
  fc.assert(
    fc.property(insertion, ([{ text }, heading]) => {
      const added = text
        .replaceAll('\r\n', '\n')
        .replace(/^[^]*?## Goal\n/, '')
        .replace(/## Interview Transcript[^]*/, '')
        .trim();
      const theirs = base.replace(heading, () => `${added}\n\n${heading}`);
      const merged = mergeSpec({ base, theirs, ours }, OPTIONS);
      const lost = diffLines(theirs, merged.text)
        .filter((part) => part.removed)
        .map(({ value }) => value);
      expect(lost.join('')).not.toMatch(/Word\d/);
      expect(merged.conflicts).toEqual([]);
      const spec = parseSpec(merged.text, 'a.md');
      expect(spec.nonGoals.map((line) => line.text)).toContain('Added by us.');
      expect(spec.criteria.filter((line) => line.text.includes('Now '))).toHaveLength(1);
      expect(merged.text).not.toContain(removed);
    }),
    { seed: 13, numRuns: 40 },
  );
});

test('a clarification adds to a spec, and takes nothing from it', () => {
  check(({ text }) => {
    const next = withClarifications(
      text,
      [{ question: 'Where?', answer: 'Left', isDelegated: false }],
      '2026-01-02',
    );
    expect(diffChars(text, next).filter(({ removed }) => removed)).toEqual([]);
    expect(parseSpec(next, 'a.md').clarifications.map((line) => line.text)).toContain(
      'Where? → Left [gated 2026-01-02]',
    );
    expect(specDigest(parseSpec(next, 'a.md'))).toBe(specDigest(parseSpec(text, 'a.md')));
  }, 80);
});

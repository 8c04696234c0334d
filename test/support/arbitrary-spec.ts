import fc from 'fast-check';

// Specs as people write them. Each W becomes a word of its own, so that every one can be traced.

const LINE = fc.constantFrom(
  'W W',
  'W **W** W.',
  'W `W` _W W_',
  'W [W](https://example.com/W)',
  '**W:** W',
  'W 2*3*4 W',
  'W __init__.py W',
  'W ~~old~~ W',
  'W C:\\temp\\*.csv W (D3)',
);
const BULLET = fc.constantFrom('- ', '* ', '1. ', '- [ ] ', '- [x] ');
const lines = (marker) =>
  fc
    .array(LINE, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((line) => marker + line).join('\n'));

const BLOCK = fc.oneof(
  BULLET.chain(lines),
  BULLET.chain(lines).map((list) => `W W:\n${list}`),
  BULLET.chain(lines).map((list) => `W W must never:\n\n${list}`),
  lines('  - ').map((nested) => `- W W\n${nested}`),
  lines('  - [ ] ').map((nested) => `- W W:\n${nested}`),
  lines(''),
  lines('• '),
  lines('> '),
  fc.constantFrom(
    '| W | W |\n|---|---|\n| W | W W |\n| W | `W` |',
    '```sh\n# W\nW --W\n```',
    '- W W:\n  ```\n  W\n    W\n  ```',
    '    W W',
    '### W W',
    '#### Scenario: W\n- **Given** W\n- **When** W\n- **Then** W',
    'Given W\nWhen W\nThen W',
    '```gherkin\nFeature: W\nScenario: W\n  Given W\nScenario: W\n  Then W\n```',
    '**W W**',
    '<div>W W</div>',
    '---',
    'W must never:\n\n**W**\n\n- W\n\n**W**\n\n- W',
    'W must never do the following.\n\n### W\n\n- W',
    'W must never:\n\nW:\n- W\n\nW:\n- W',
    '**W must not**\n\n- W\n\nW must:\n\n- W',
    'W W:',
    '- ~~old~~ (W W)\n- <del>old</del> - dropped by W',
    '- ~~old~~\n  - W\n  - [ ] W',
    '| Id | W |\n|---|---|\n| AC40 | W |\n| ~~AC41~~ | W |',
    '### ~~old~~\n\n- W',
    '- W [W][link] W[^note]\n\n[link]: https://example.com/W\n[^note]: W W',
  ),
);

const HEADING = fc.constantFrom(
  ...[
    'Constraints',
    'Non-Goals',
    'Acceptance Criteria',
    'Decisions',
    'Open Questions',
    'Clarifications',
    'Assumptions',
  ],
  ...[
    'Key Entities',
    'Problem',
    'W W',
    'W W',
    'Acceptance Criteria for W',
    'Functional Requirements',
    'Metadata',
    'Transcript',
    'Rejected ideas',
    'Not in this release',
  ],
);
const section = (heading) =>
  fc
    .tuple(heading, fc.array(BLOCK, { maxLength: 3 }))
    .map(([title, blocks]) => [`## ${title}`, ...blocks].join('\n\n'));

export const arbitrarySpec = fc
  .record({
    title: fc.constantFrom(
      '# W W',
      '# Feature Specification: W',
      '# Requirements Document',
      '# W\n\nW W.',
    ),
    goal: section(fc.constant('Goal\n\nW W W.')),
    sections: fc.array(section(HEADING), { maxLength: 5 }),
    ending: fc.constantFrom(
      '',
      '## Interview Transcript\n\n<details>\n\n**A:** said\n\n</details>\n\nW W.',
    ),
    eol: fc.constantFrom('\n', '\r\n'),
  })
  .map(({ title, goal, sections, ending, eol }) => {
    const words = [];
    const template = [title, goal, '## Acceptance Criteria\n\n- W W', ...sections, ending].join(
      '\n\n',
    );
    const text = template.replace(/\bW\b/g, () => {
      words.push(`Word${words.length}x`);
      return words.at(-1);
    });
    return { text: `${text.trimEnd()}\n`.replaceAll('\n', eol), words };
  });

export const SPEC_PATH = '.omc/specs/deep-interview-share.md';

export const SPEC = `# Deep Interview Spec: Share icon

## Goal

Add a share icon to the header.

## Acceptance Criteria

- [ ] AC1 The header shows a share icon.
- [ ] AC2 Clicking it shares the page.
`;

export const PLAN_FILES = { [SPEC_PATH]: SPEC, 'src/header.js': 'export function header() {}\n' };

const option = (name) => ({ name, pros: ['Good'], cons: ['Bad'] });

export const plan = (more = {}) => ({
  summary: 'Add the icon.',
  principles: ['One', 'Two', 'Three'],
  drivers: ['Size', 'Speed', 'Fit'],
  options: [option('Inline'), option('Component')],
  decision: 'Inline',
  steps: [{ title: 'Add the icon', files: [{ path: 'src/header.js' }], criteria: ['AC1', 'AC2'] }],
  verification: ['npm test'],
  ...more,
});

export const choice = (ask, more = {}) => ({
  title: ask,
  ask,
  class: 'visible',
  options: [{ label: 'Left' }, { label: 'Right' }],
  default: 'Right',
  ...more,
});

/** Replies, by schema name, for a plan that is agreed in its first round. */
export const PLAN_REPLIES = {
  plan: plan(),
  sweep: { choices: [] },
  architect: {
    caseAgainst: 'It grows the header.',
    tradeOff: 'Size against reuse.',
    objections: [],
  },
  critic: { verdict: 'approve', objections: [] },
};

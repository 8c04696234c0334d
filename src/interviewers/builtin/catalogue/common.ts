import { CONCERNS } from '../../../interview/ledger/items';
import { check, omit, rule, type Concern, type Wording } from './concern';

export const EXAMPLE = 'example';
export const AWKWARD = 'awkward-input';

export function exampleConcern(ask: string): Concern {
  return {
    id: EXAMPLE,
    title: 'Worked example',
    dimension: 'criteria',
    ask,
    why: 'It becomes the first acceptance criterion, in your words.',
    choices: [],
    userFact: true,
    always: true,
    said: /\b(for example|e\.g\.|example:|given|so that).*[\d"`].*(->|→|=>|\b(returns?|prints?|becomes?|gives?|shows?|gets?)\b).*[\d"`]|[\d"`]\S* ?(->|→|=>|becomes) ?\S*[\d"`]/i,
  };
}

export function awkwardConcern(wording: Wording): Concern {
  return {
    ...wording,
    id: AWKWARD,
    title: 'Awkward input',
    dimension: 'criteria',
    why: 'Left unsaid, the builder picks whatever is easiest. Add any other case that worries you.',
    always: true,
  };
}

export function outOfScopeConcern(extras: string[]): Concern {
  return {
    id: CONCERNS.outOfScope,
    title: 'Out of scope',
    dimension: 'constraints',
    class: 'scope',
    ask: 'A builder might add these unasked. Which should stay out?',
    why: 'What you pick or type becomes a non-goal.',
    multiple: true,
    choices: [
      omit('Anything not asked for', 'Features that this spec does not name.'),
      ...extras.slice(0, 5).map((extra) => omit(extra, `${extra}.`)),
    ],
  };
}

export const keepWorking: Concern = {
  id: 'keep-working',
  title: 'What must keep working',
  always: true,
  dimension: 'context',
  class: 'scope',
  ask: 'What in the existing project must stay exactly as it is?',
  why: 'It tells the builder what may not be touched, and what to check afterwards.',
  multiple: true,
  said: /\b(must (keep|still|continue)|without (breaking|changing)|backwards?[- ]compatib|(don't|do not|must not) (break|change|touch))/i,
  choices: [
    check('All current behaviour', 'Existing behaviour is unchanged and existing tests pass.'),
    rule('Public names and formats', 'Existing routes, flags, exports and formats do not change.'),
    rule('Stored data', 'Data that is already stored stays readable, with no migration.'),
    rule('The dependencies', 'No new dependency is added.'),
  ],
};

export const stack: Concern = {
  id: 'stack',
  title: 'Required technology',
  dimension: 'constraints',
  class: 'scope',
  only: 'new',
  ask: 'Must it use a particular language or framework, or run in a particular place?',
  why: 'It only matters if you have to install, host or maintain it.',
  said: /\b(python|typescript|javascript|node(\.?js)?|rust|golang|in go|java|kotlin|ruby|rails|php|react|vue|svelte|django|flask|fastapi|bash|flutter)\b/i,
  choices: [
    rule('No requirement', 'The builder chooses the language and framework.'),
    rule('TypeScript', 'It is written in TypeScript.'),
    rule('Python', 'It is written in Python.'),
    rule('Nothing to install', 'It runs without the user installing a runtime.'),
  ],
};

/** Asked once an answer turns out to have been given to several questions. */
export const realExample: Concern = {
  ...exampleConcern(
    'The same text answered several questions, so it settles none of them. What is one real input, and the exact result you expect?',
  ),
  id: 'example-again',
  said: undefined,
};

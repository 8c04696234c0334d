import { check, rule, type Kind } from '../concern';

export const refactor: Kind = {
  id: 'refactor',
  name: 'Refactoring',
  repairs: true,
  cue: /\b(refactor\w*|restructur\w+|rewrite|decouple|modulari[sz]e|tech(nical)? debt|(clean up|split( up)?|extract|rename) (\w+ ){0,3}(code|module|class|function|component|service)s?|(migrate|port|convert|upgrade) .*to (typescript|esm|hooks|react|vue|python))\b|^\W*(upgrade|(replace|swap) \S+ (with|for|by)|switch from|get rid of|moderni[sz]e)\b|리팩[터토]링/i,
  example: 'Give one real call or action, and the exact result that must be the same afterwards.',
  extras: ['New features', 'Performance tuning', 'Reformatting untouched files'],
  awkward: {
    ask: 'The old code turns out to mishandle some odd input. Should the new code do the same?',
    choices: [
      check(
        'Keep it and report it',
        'Odd input gives the same result as before, and faults found are listed.',
      ),
      check('Fix it separately', 'Each fault found is fixed in its own change, with a test.'),
    ],
  },
  doubt: {
    ask: 'Suppose the existing tests would not notice a break. What protects the behaviour?',
    choices: [
      rule('They are enough', 'The existing tests are the check on behaviour.'),
      check('Add tests first', 'Tests that pin the current behaviour pass before and after.'),
    ],
  },
  concerns: [
    {
      id: 'refactor.aim',
      title: 'What should get easier',
      dimension: 'goal',
      userFact: true,
      multiple: true,
      ask: 'What hurts today, and what shape should the code have afterwards?',
      why: 'It says when to stop.',
      choices: [
        check('Too large', 'The code is split into parts with one job each.'),
        check('Duplicated', 'Each duplicated rule lives in one place.'),
        check('Hard to test', 'The logic can be tested without outside services.'),
        check('Outdated technology', 'Nothing uses the old technology any more.'),
      ],
    },
    {
      id: 'refactor.reach',
      title: 'Code in scope',
      dimension: 'constraints',
      class: 'scope',
      ask: 'Which files or modules may change, and may their callers or public names change too?',
      why: 'A refactoring spreads unless it has an edge.',
      choices: [
        rule('Only the inside', 'Public names and signatures stay, so no caller changes.'),
        rule('Callers too', 'Names and signatures may change, with every caller updated.'),
        rule('Keep old names for a while', 'Old names keep working, marked as deprecated.'),
      ],
    },
    {
      id: 'refactor.tools',
      title: 'What it may bring in',
      dimension: 'constraints',
      ask: 'Which libraries, versions or patterns must it use, and which may it not bring in?',
      why: 'A builder otherwise picks their favourites.',
      choices: [
        rule('Only what is there', 'It uses the libraries and patterns that the project has.'),
        rule('New libraries are fine', 'It may add well-kept libraries.'),
      ],
    },
    {
      id: 'refactor.done',
      title: 'When it is done',
      dimension: 'criteria',
      multiple: true,
      ask: 'What shows that it is finished?',
      why: 'Half a refactoring leaves two ways to do everything.',
      choices: [
        check('The tests pass unchanged', 'The existing tests pass without being edited.'),
        check('The old code is gone', 'The old code and its dependencies are removed.'),
        check('New parts have tests', 'Each new part has tests of its own.'),
        check('A check holds it', 'A check in CI stops the old pattern from returning.'),
      ],
    },
    {
      id: 'refactor.steps',
      least:
        'Would one part first be worth having? Say which, and whether the rest lands at once or in steps.',
      title: 'Delivery',
      dimension: 'constraints',
      class: 'scope',
      ask: 'Should it land at once, or in steps that can each be released?',
      why: 'Steps are easier to review and to take back.',
      choices: [
        rule('At once', 'It lands as one change.'),
        rule('In steps', 'It lands in steps, with the tests passing after each.'),
      ],
    },
  ],
};

export const performance: Kind = {
  id: 'performance',
  name: 'Performance',
  repairs: true,
  cue: /\b(faster|speed up|(too|is|are|very|so) slow|sluggish|optimi[sz]e|(improve|fix) (\w+ ){0,3}performance|reduce (\w+ ){0,2}(latency|memory|load time)|takes (too long|forever|ages|(over |about )?\d+ (seconds|minutes|hours))|(too much|out of) memory)\b|느려|성능/i,
  example:
    'Name one real slow action with its input: how long does it take today, and how long may it take?',
  extras: ['A rewrite', 'New infrastructure', 'Changing the interface'],
  awkward: {
    ask: 'An input is far larger than usual, and the target cannot be met. What should happen?',
    choices: [
      check(
        'Finish anyway',
        'An unusually large input takes longer and still gives the right result.',
      ),
      check(
        'Give part of it',
        'An unusually large input gives its first results within the target.',
      ),
      check('Refuse it', 'An input over the limit is refused with a clear message.'),
    ],
  },
  doubt: {
    ask: 'Suppose it cannot be made fast enough. Would feeling fast do?',
    choices: [
      rule('No, the time counts', 'The target is the time to the complete result.'),
      check('Yes, show progress', 'Something useful shows at once while the rest loads.'),
      check('Yes, in the background', 'Slow work runs in the background and reports when done.'),
    ],
  },
  concerns: [
    {
      id: 'performance.load',
      title: 'When it is slow',
      dimension: 'goal',
      userFact: true,
      ask: 'When is it slow, and with how much data or how many users?',
      why: 'The measurement has to reproduce that.',
      choices: [
        rule('Always', 'It is slow even with little data and one user.'),
        rule('With a lot of data', 'It is measured with data of production size.'),
        rule('Under load', 'It is measured with many users at once.'),
        rule('The first time', 'It is measured from a cold start.'),
      ],
    },
    {
      id: 'performance.trade',
      title: 'Allowed trade-offs',
      dimension: 'constraints',
      class: 'scope',
      multiple: true,
      ask: 'What may be traded for speed?',
      why: 'The biggest gains usually cost one of these.',
      choices: [
        rule('Nothing', 'Results stay identical and current, on the same infrastructure.'),
        rule('Freshness', 'Results may be slightly out of date.', 'caching'),
        rule('Schema changes', 'Indexes and schema changes are allowed.'),
        rule('Less at a time', 'Results may come a page at a time.', 'pagination'),
      ],
    },
    {
      id: 'performance.less',
      least:
        'Would less at a time do: pages, a filter or date range, fewer fields? Say how it should work.',
      title: 'Asking for less',
      dimension: 'goal',
      multiple: true,
      ask: 'Could people get less at a time: pages, a filter or date range, fewer fields? Say how it should work.',
      why: 'Work that is not done takes no time.',
      choices: [
        rule('No, everything', 'The complete result is still returned at once.'),
        check('Pages', 'Results come a page at a time.', 'pagination'),
        check(
          'A filter or date range',
          'A caller can narrow the results by a filter or a date range.',
        ),
        check('Fewer fields', 'Details are loaded only when asked for.'),
      ],
    },
    {
      id: 'performance.means',
      title: 'What it may add',
      dimension: 'constraints',
      ask: 'May it add a cache server, a background job or a dependency, or use more memory?',
      why: 'Each is something more to run and to pay for.',
      choices: [
        rule('Nothing new', 'It uses only what is deployed today.'),
        rule('A cache or a background job', 'It may add a cache or work in the background.'),
        rule('Whatever it takes', 'It may add dependencies and infrastructure.'),
      ],
    },
    {
      id: 'performance.proof',
      title: 'Measurement',
      dimension: 'criteria',
      ask: 'How fast must it be, and how is that measured?',
      why: 'Without a number from before, no gain can be shown.',
      choices: [
        check('Before and after', 'Timings before and after, on the same input, are reported.'),
        check('A benchmark to keep', 'A repeatable benchmark fails when the target is missed.'),
        check('In production', 'The 95th percentile in production meets the target.'),
      ],
    },
  ],
};

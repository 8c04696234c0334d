import { check, omit, rule, type Kind } from './concern';

export const bugFix: Kind = {
  id: 'bug',
  name: 'Fix',
  repairs: true,
  cue: /^\W*(please )?(fix|debug)\b|\b(bug(?! (track|report))|crash(es|ing)?(?! report)|(is|are) broken|regression(?! (test|model))|(doesn't|does not|don't|isn't|not|stopped) work\w*|(at|in|to|with|shows?|gets?|returns?) the wrong|(is|are) (wrong|incorrect)|fails (to|with|when|on)|(is|are|gets?|getting) (\w+ )?(wrong|twice|logged out)|sometimes|randomly (fails|gets?))\b|버그|오류 수정/i,
  example:
    'Give the exact steps or input that show the fault, and the exact result you expect instead.',
  extras: ['Refactoring nearby code', 'Upgrading dependencies', 'Changing the interface'],
  awkward: {
    ask: 'Old data or an old client lacks a value that the fix relies on. What should happen then?',
    choices: [
      check('The same as today', 'Input that lacks a value is handled as it is today.'),
      check('A clear error', 'Invalid or missing input gives a clear error, and nothing changes.'),
      check('A safe default', 'A missing value falls back to a default, and that is logged.'),
    ],
  },
  doubt: {
    ask: 'Suppose the fault has already done harm. When the fix ships, what happens to the people and records it affected?',
    choices: [
      omit('No, only stop it', 'Repairing data that the fault has already affected.'),
      check('List what was affected', 'The records that the fault affected are listed.'),
      check('Repair it too', 'The records that the fault affected are corrected.'),
    ],
  },
  concerns: [
    {
      id: 'bug.symptom',
      title: 'What happens today',
      dimension: 'goal',
      userFact: true,
      choices: [],
      ask: 'What exactly goes wrong, and for whom? Paste the error or the wrong value.',
      why: 'The symptom is evidence; a guessed cause is not.',
      said: /\b(\w+(Error|Exception)\b|[Tt]raceback|returns? (a )?[45]\d\d)/,
    },
    {
      id: 'bug.when',
      title: 'When it happens',
      dimension: 'goal',
      userFact: true,
      multiple: true,
      ask: 'When does it happen: for which users, data, browser or environment, and since when?',
      why: 'The pattern is the shortest way to the cause.',
      choices: [
        rule('Every time', 'The fault shows every time.'),
        rule('Now and then', 'The fault is intermittent.'),
        rule('With certain data or users', 'The fault shows only with certain data or users.'),
        rule('Only in production', 'The fault shows only in production.'),
        rule('Since a recent change', 'The fault began with a recent change.'),
      ],
    },
    {
      id: 'bug.expected',
      title: 'The right behaviour',
      dimension: 'goal',
      userFact: true,
      ask: 'What exactly should happen instead? Give the rule, with any time, amount or response.',
      why: 'Removing the symptom does not say what is right.',
      choices: [],
    },
    {
      id: 'bug.boundary',
      title: 'Cases that are right',
      dimension: 'constraints',
      ask: 'Which cases look like the fault but are right, and where exactly is the line?',
      why: 'A fix that reaches too far is the next fault.',
      choices: [
        rule('None that I know of', 'Every case like the reported one counts as the fault.'),
        check(
          'Whatever works today',
          'Similar cases that work today give the same result afterwards.',
        ),
      ],
    },
    {
      id: 'bug.reach',
      title: 'Reach of the fix',
      dimension: 'constraints',
      class: 'scope',
      ask: 'How far should the fix reach, and is anything off limits?',
      why: 'A wider fix catches more, and risks more.',
      choices: [
        rule('This case only', 'The fix is the smallest change that removes the cause.'),
        rule('Everywhere it occurs', 'The same mistake is fixed wherever it occurs.'),
        rule('A stopgap', 'A quick workaround is enough, marked as such.'),
      ],
    },
    {
      id: 'bug.proof',
      title: 'Proof of the fix',
      dimension: 'criteria',
      multiple: true,
      ask: 'What shows that it is fixed and stays fixed?',
      why: 'A fault with no test tends to return.',
      said: /\bregression test\b/i,
      choices: [
        check('A regression test', 'A new test fails before the fix and passes after it.'),
        check('A check by hand', 'Following the reported steps by hand gives the expected result.'),
        check('A log entry', 'If the condition occurs again, it is logged with its cause.'),
      ],
    },
  ],
};

export const refactor: Kind = {
  id: 'refactor',
  name: 'Refactoring',
  repairs: true,
  cue: /\b(refactor\w*|restructur\w+|rewrite|decouple|modulari[sz]e|tech(nical)? debt|(clean up|split( up)?|extract|rename) (\w+ ){0,3}(code|module|class|function|component|service)s?|(migrate|port|convert|upgrade) .*to (typescript|esm|hooks|react|vue|python))\b|리팩[터토]링/i,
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
      id: 'refactor.steps',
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
  cue: /\b(faster|speed up|(too|is|are|very|so) slow|sluggish|optimi[sz]e|(improve|fix) (\w+ ){0,3}performance|reduce (\w+ ){0,2}(latency|memory|load time)|takes (too long|forever))\b|느려|성능/i,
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

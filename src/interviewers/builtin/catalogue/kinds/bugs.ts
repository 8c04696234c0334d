import { check, omit, rule, type Kind } from '../concern';

export const bugFix: Kind = {
  id: 'bug',
  name: 'Fix',
  repairs: true,
  cue: /^\W*(please )?(fix|debug)\b|\b(bug(?! (track|report))|crash(es|ing)?(?! report)|(is|are) broken|regression(?! (test|model))|(doesn't|does not|don't|isn't|not|stopped) work\w*|(at|in|to|with|shows?|gets?|returns?) the wrong|(is|are) (wrong|incorrect)|fails (to|with|when|on)|(is|are|gets?|getting) (\w+ )?(wrong|twice|logged out)|sometimes|randomly (fails|gets?))\b|버그|오류 수정/i,
  example:
    'Give the exact steps or input that show the fault, and the exact result you expect instead.',
  extras: ['Refactoring nearby code', 'Upgrading dependencies', 'Changing the interface'],
  awkward: {
    ask: 'A record or an old client lacks a value that the fix relies on. What should happen then?',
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
      // Any other wording of a fault describes its symptom.
      about: /^\W*(please )?(fix|debug)\b|\b(bug|broken|crash\w*|work(s|ing)?)\b|버그|오류/i,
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
      id: 'bug.cases',
      title: 'Special cases',
      dimension: 'criteria',
      multiple: true,
      ask: 'Which special cases must come out right too, such as a value on the limit, two equal values or a repeated action, and what should each give?',
      why: 'A fix for the reported case alone leaves its neighbours wrong.',
      choices: [
        check('As the rule says', 'Cases like the reported one follow the same rule.'),
        check('A repeat is harmless', 'Doing the same thing twice gives the first result again.'),
        check(
          'Refuse what is unclear',
          'A case that the rule does not cover is refused, with the reason.',
        ),
      ],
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
      least:
        'Would the smallest fix, for this case only, do? Say where else it must apply, and what it may not touch or add.',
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
    {
      id: 'bug.told',
      title: 'When it still goes wrong',
      dimension: 'criteria',
      multiple: true,
      ask: 'If it cannot succeed even after the fix, what does the user see, and what is logged?',
      why: 'A silent failure is how a fault goes unnoticed.',
      choices: [
        check('A clear message', 'A failure shows the user what went wrong.'),
        check('A log entry', 'A failure is logged with its cause and what it concerned.'),
        check('Nothing is lost', 'After a failure, what the user entered is still there.'),
      ],
    },
  ],
};

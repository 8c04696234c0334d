import { check, type Topic } from '../concern';

export const UPKEEP: Topic[] = [
  {
    id: 'deploy',
    name: 'Deployment',
    cue: /\b(docker\w*|containeri[sz]\w+|deploy\w*|ci|github actions|kubernetes)\b/i,
    concerns: [
      {
        id: 'deploy.steps',
        title: 'What runs when',
        dimension: 'goal',
        multiple: true,
        only: 'change',
        ask: 'What runs on which branch or event, in which environments, and what needs approval?',
        why: 'It decides what can reach production.',
        choices: [
          check('Checks on every change', 'Every change is built and tested.'),
          check('Release from the main branch', 'A passing change on the main branch is released.'),
          check('Production after approval', 'A release to production waits for approval.'),
        ],
      },
    ],
  },
  {
    id: 'keys',
    name: 'Access keys',
    cue: /\b((?<!per |by |each )(api[- ]keys?|access tokens?))\b/i,
    concerns: [
      {
        id: 'keys.life',
        title: 'Life of a key',
        dimension: 'goal',
        multiple: true,
        only: 'change',
        ask: 'Who creates and revokes a key, what may it do, and does it expire?',
        why: 'Keys leak.',
        choices: [
          check('Shown once, revocable', 'A key is shown once, and stops working when revoked.'),
          check('Scopes', 'A key can be limited to some actions.'),
          check('Expiry', 'A key expires at a set time.'),
        ],
      },
    ],
  },
];

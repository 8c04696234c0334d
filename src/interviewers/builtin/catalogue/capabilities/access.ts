import { check, omit, rule, type Topic } from '../concern';

export const ACCESS: Topic[] = [
  {
    id: 'roles',
    name: 'Roles',
    cue: /\b(roles?|permissions?|rbac|access control|admins?|administrators?|moderators?|authori[sz]ation)\b|권한|관리자/i,
    extras: ['Custom roles', 'An audit trail'],
    awkward: {
      ask: 'Someone opens a page or calls an action that their role does not allow. What do they get?',
      choices: [
        check('Access denied', 'A forbidden action is refused with a message, or with 403.'),
        check('As if it did not exist', 'Forbidden things are hidden, and answer as not found.'),
      ],
    },
    concerns: [
      {
        id: 'roles.rights',
        title: 'Roles and rights',
        dimension: 'goal',
        ask: 'Which roles are there, and what may each see or do that the others may not?',
        why: 'Every screen and action has to check this.',
        choices: [
          rule('Admin and member', 'Admins manage everything; members manage only what is theirs.'),
          rule(
            'Admin, editor and viewer',
            'Admins manage people, editors change content, and viewers only read.',
          ),
          rule('Set for each one', 'The owner of each {thing} says who may see or change it.'),
        ],
      },
      {
        id: 'roles.grant',
        only: 'change',
        title: 'Granting roles',
        dimension: 'constraints',
        ask: 'Who gives someone a role, and which role does a new user start with?',
        why: 'Somebody has to be the first admin.',
        choices: [
          rule(
            'Set in configuration',
            'Admins are named in configuration; everyone else has the lowest role.',
          ),
          check(
            'Admins assign them',
            'An admin can change a user’s role; new users have the lowest one.',
          ),
        ],
      },
    ],
  },
  {
    id: 'sharing',
    name: 'Sharing',
    cue: /\b(shar(e|es|ing)|invit(e|es|ations?)|collaborat\w+)\b|공유/i,
    concerns: [
      {
        id: 'sharing.how',
        title: 'How it is shared',
        dimension: 'goal',
        ask: 'What exactly is shared, how, and what can the other person do with it?',
        why: 'A link can be forwarded to anyone.',
        choices: [
          check('Copy a link', 'Sharing copies a link that shows it read-only.'),
          check('Invite to view', 'The owner can invite named people to view it.'),
          check('Invite to edit', 'The owner can invite named people to edit it.'),
          check('Post to social media', 'Sharing offers to post the link to social networks.'),
        ],
      },
      {
        id: 'sharing.end',
        only: 'change',
        title: 'Ending a share',
        dimension: 'constraints',
        ask: 'Does shared access expire, or can it be taken back?',
        why: 'Otherwise it is shared for good.',
        choices: [
          omit('No', 'Expiry and withdrawal of shared access.'),
          check('The owner can revoke it', 'Revoking a share ends the access at once.'),
          check('It expires', 'Shared access ends at a time that the owner sets.'),
        ],
      },
    ],
  },
  {
    id: 'profile',
    name: 'Profiles',
    cue: /\b((user|my|their|member) profiles?|profile (page|picture|photo)s?|avatars?|account settings)\b|프로필/i,
    concerns: [
      {
        id: 'profile.fields',
        title: 'Profile contents',
        dimension: 'goal',
        multiple: true,
        ask: 'What is on a profile, what can its owner edit, and who can see it?',
        why: 'It is personal data.',
        choices: [
          check('Name and email', 'A user can see and edit their name and email address.'),
          check('Picture and bio', 'A user can add a picture and a short bio.'),
          check('Their activity', 'A profile lists its owner’s activity.'),
          check('Visible to others', 'Other users can view a profile, without the email address.'),
        ],
      },
    ],
  },
];

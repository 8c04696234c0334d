import { check, omit, rule, type Topic } from './concern';

export const ACCESS: Topic[] = [
  {
    id: 'auth',
    name: 'Sign-in',
    cue: /\b(log[- ]?ins?|sign[- ]?(in|up|on)s?|auth|authenticat\w+|user accounts?|oauth|sso|registration)\b|로그인|회원\s?가입/i,
    example: 'Walk through one real sign-in: who enters what, and where exactly do they end up?',
    extras: ['Two-factor authentication', 'Social sign-in', 'Profile pages'],
    awkward: {
      ask: 'Someone enters a wrong password five times, or an email that has no account. What happens?',
      choices: [
        check('One neutral message', 'A wrong password and an unknown email get the same message.'),
        check('Lock for a while', 'Five failed attempts lock sign-in for 15 minutes.'),
        check('Show a challenge', 'After five failed attempts, a CAPTCHA is required.'),
      ],
    },
    doubt: {
      ask: 'Suppose someone forgets their password, or loses a device that is signed in. How do they recover?',
      choices: [
        rule('They ask an admin', 'Recovery is done by an administrator.'),
        check('A reset link', 'An emailed link that expires lets the user set a new password.'),
        check(
          'Reset and sign out everywhere',
          'An emailed link resets the password and ends every other session.',
        ),
      ],
    },
    concerns: [
      {
        id: 'auth.method',
        title: 'Sign-in method',
        dimension: 'goal',
        multiple: true,
        ask: 'How do people sign in, and are there rules for passwords?',
        why: 'Each method is a flow of its own.',
        said: /\b(email and password|magic links?|(with|via|using) (google|github|apple|sso|oauth))\b/i,
        choices: [
          check('Email and password', 'A user can sign in with an email address and a password.'),
          check('Google or GitHub', 'A user can sign in with Google or GitHub.'),
          check('Emailed link', 'A user can sign in through an emailed link.'),
          check(
            'Company single sign-on',
            'A user can sign in through the company’s single sign-on.',
          ),
        ],
      },
      {
        id: 'auth.reach',
        title: 'What needs sign-in',
        dimension: 'constraints',
        class: 'scope',
        ask: 'What can be seen or done without signing in, and who can create an account?',
        why: 'It draws the line between public and private.',
        choices: [
          rule(
            'Nothing; anyone can register',
            'Everything needs sign-in, and anyone can register.',
          ),
          rule(
            'Nothing; by invitation',
            'Everything needs sign-in, and accounts are by invitation.',
          ),
          rule('Reading is public', 'Anyone can read; changing anything needs sign-in.'),
        ],
      },
      {
        id: 'auth.session',
        title: 'Session length',
        dimension: 'constraints',
        ask: 'How long does someone stay signed in?',
        why: 'It trades convenience against risk on shared devices.',
        said: /\b(sessions?|tokens?) (\w+ ){0,2}(expires?|lasts?)\b/i,
        choices: [
          check(
            'Until the browser closes',
            'A session ends on sign-out or when the browser closes.',
          ),
          check('30 days', 'A session lasts 30 days unless the user signs out.'),
          check('30 idle minutes', 'A session ends after 30 minutes without activity.'),
        ],
      },
    ],
  },
  {
    id: 'password',
    name: 'Password reset',
    cue: /\b(password reset|reset (\w+ )?passwords?|forgot(ten)? (\w+ )?password)\b|비밀번호 (재설정|찾기)/i,
    example: 'Walk through one real reset: what does the user enter, receive and see at each step?',
    awkward: {
      ask: 'Someone asks for a reset for an unknown email, or opens an expired link. What do they see?',
      choices: [
        check(
          'Give nothing away',
          'An unknown email gets the same reply as a known one; an expired link offers a new one.',
        ),
        check(
          'Say what is wrong',
          'An unknown email and an expired link each get their own message.',
        ),
      ],
    },
    concerns: [
      {
        id: 'password.link',
        title: 'Reset link',
        dimension: 'goal',
        ask: 'How does the reset reach the user, how long is it valid, and can it be used twice?',
        why: 'Whoever holds it can take over the account.',
        choices: [
          check(
            'A link, for one hour',
            'A reset link is emailed, works once, and expires after an hour.',
          ),
          check(
            'A code, for 15 minutes',
            'A reset code is sent, works once, and expires after 15 minutes.',
          ),
        ],
      },
      {
        id: 'password.after',
        title: 'After a reset',
        dimension: 'constraints',
        multiple: true,
        ask: 'What happens after a reset, and which rules must the new password meet?',
        why: 'A reset is often the response to a break-in.',
        choices: [
          check('Back to sign-in', 'After a reset the user is sent to sign in.'),
          check('End other sessions', 'A reset ends all of the user’s other sessions.'),
          check('Send a notice', 'The user is emailed that their password has changed.'),
        ],
      },
    ],
  },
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

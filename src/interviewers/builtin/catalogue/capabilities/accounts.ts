import { check, rule, type Topic } from '../concern';

export const ACCOUNTS: Topic[] = [
  {
    id: 'auth',
    name: 'Sign-in',
    cue: /\b(log[- ]?ins?|sign[- ]?(in|up|on)s?|auth|(?<!factor )authenticat\w+|user accounts?|oauth|sso|registration)\b|로그인|회원\s?가입/i,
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
    id: 'second-factor',
    name: 'Second factor',
    cue: /\b(2fa|mfa|totp|(two|2|multi)[- ](factor|step))\b/i,
    example:
      'Walk through one real sign-in with a second factor: what is entered and shown at each step?',
    awkward: {
      ask: 'Someone enters a wrong or expired code, again and again. What happens?',
      choices: [
        check('Lock for a while', 'Five wrong codes lock sign-in for 15 minutes.'),
        check(
          'Lock, and tell the owner',
          'Five wrong codes lock sign-in, and the owner is emailed.',
        ),
      ],
    },
    doubt: {
      ask: 'Suppose someone loses their second factor. How do they get back in?',
      choices: [
        rule('They ask an admin', 'An administrator resets the second factor.'),
        check('Recovery codes', 'Each user gets recovery codes that work once.'),
      ],
    },
    concerns: [
      {
        id: 'second-factor.method',
        title: 'Second factor',
        dimension: 'goal',
        multiple: true,
        ask: 'Which second factor is used, and when is it asked for?',
        why: 'Each has its own cost and risk.',
        choices: [
          check('An authenticator app', 'Each sign-in asks for a code from an authenticator app.'),
          check('A code by text or email', 'A code can be sent by text message or email.'),
          check('Remember the device', 'A trusted device is not asked again for a set time.'),
        ],
      },
      {
        id: 'second-factor.who',
        title: 'Who must use it',
        dimension: 'constraints',
        ask: 'Is the second factor optional or required, for whom, and from when?',
        why: 'Requiring it at once locks people out.',
        choices: [
          rule('Optional', 'Each user chooses whether to turn it on.'),
          check('Required for admins', 'Admins must set it up.'),
          check('Required after a grace period', 'Everyone must set it up within a set time.'),
        ],
      },
    ],
  },
];

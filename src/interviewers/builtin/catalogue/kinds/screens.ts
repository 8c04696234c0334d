import { check, omit, rule, type Concern, type Kind } from '../concern';
import { feedback, layout, look, setting, style } from './appearance';
import { actions, content, navigation } from './contents';
import { FEATURE } from './features';
import { never, timing, working } from './rules';
import { match, placement } from './screen-changes';

const audience: Concern = {
  id: 'ui.audience',
  least:
    'Would a first version with no accounts do? If not, who signs in, what needs it, and what may only staff or an admin see or do?',
  title: 'Who uses it',
  dimension: 'constraints',
  class: 'scope',
  only: 'new',
  ask: 'Who uses it, do they sign in, and what may only an admin see or do?',
  why: 'Accounts and roles can double the work.',
  said: /\b((no|without) (log ?ins?|sign[- ]?ins?|accounts?|auth\w*)|just (for )?me|only me|single[- ]user|users? (can |must )?(log|sign) ?(in|up))\b/i,
  choices: [
    rule('Anyone, no sign-in', 'Anyone can use it without signing in.'),
    omit('Just me', 'Accounts and sign-in: there is one user.'),
    check('Sign in only to take part', 'Anyone can look, and taking part needs an account.'),
    check('Invited people only', 'Only people who were invited can sign in and see it.'),
    check('Each with an account', 'A signed-in user sees only their own {things}.', 'auth'),
    rule('Admins and members', 'Admins and ordinary members have different rights.', 'roles'),
  ],
};

/** The contrarian asks it, where there is one. */
export const finding: Concern = {
  id: 'ui.finding',
  dimension: 'constraints',
  only: 'new',
  why: 'A list that cannot be narrowed stops being used.',
  title: 'Search and filters',
  multiple: true,
  ask: 'Suppose there are not ten {things} but a thousand. What do people search, filter and sort them by?',
  choices: [
    rule('There will be few', 'It is designed for a few dozen {things} at most.'),
    check('Search', 'A user can find {things} by typing part of their name.'),
    check('Categories and filters', 'A user can narrow the {things} by category or status.'),
    check('Newest first, in pages', 'The {things} are listed newest first, a page at a time.'),
  ],
};

const upkeep: Concern = {
  id: 'ui.upkeep',
  title: 'Adding content',
  dimension: 'constraints',
  only: 'new',
  ask: 'Who adds and updates the {things}, and does anyone approve them before they appear?',
  why: 'An admin area is a second product beside the first.',
  choices: [
    rule('Whoever uses it', 'Users add their own {things}, which appear at once.'),
    check('Staff, in an admin area', 'Staff add, edit and remove {things} in an admin area.'),
    check('Users, after approval', 'What users add appears once an admin approves it.'),
    check('Imported', 'The {things} come from a file or another system.'),
  ],
};

const storage: Concern = {
  id: 'ui.storage',
  title: 'Where data is kept',
  dimension: 'constraints',
  only: 'new',
  ask: 'Where should the {things} be when someone comes back: on that device, on any device, or offline too?',
  why: 'It decides whether there is a server to run.',
  said: /\b(local ?storage|sqlite|postgres\w*|no (backend|server)|static site)\b/i,
  choices: [
    check('On that device', 'The {things} are still there after a restart on the same device.'),
    check('On any device', 'The same {things} appear on every device.'),
    check('Offline too', 'It works with no connection and catches up afterwards.', 'sync'),
    rule('Fixed content', 'The content ships with the product; users do not change it.'),
  ],
};

const devices: Concern = {
  id: 'ui.devices',
  title: 'Screens and access',
  dimension: 'constraints',
  ask: 'Where must it work well: desktop, phones, keyboard and screen reader?',
  why: 'Each needs its own layout and checks.',
  multiple: true,
  said: /\b(responsive|mobile[- ](first|friendly)|desktop only|on (my |a )?phones?)\b/i,
  choices: [
    rule('Desktop browsers', 'It works in current desktop browsers.'),
    check('Phones', 'It is usable on a phone without sideways scrolling.'),
    check('Keyboard and screen reader', 'Every action works by keyboard and screen reader.'),
  ],
};

const platform: Concern = {
  id: 'app.platform',
  title: 'Platforms',
  dimension: 'constraints',
  class: 'scope',
  only: 'new',
  ask: 'Which platforms must the first version run on?',
  why: 'Each one is built, tested and shipped apart.',
  multiple: true,
  userFact: true,
  said: /\b(ios|iphone|android|macos|windows|linux)\b/i,
  choices: ['iOS', 'Android', 'macOS', 'Windows', 'Linux'].map((name) =>
    rule(name, `It runs on ${name}.`),
  ),
};

const withScreens = {
  screens: true,
  example:
    'Walk through one real use, with real values: what does someone type or click, and what exactly do they see then?',
  awkward: {
    ask: 'Which input must be refused, such as a missing field or a date or amount out of range, and what do people see then?',
    choices: [
      check('A short message', 'Invalid input and empty views each show a message saying why.'),
      check('Block the action', 'The action stays disabled until the input is valid.'),
      check('Guide them', 'An empty view or an error offers the next step, and input is kept.'),
    ],
  },
  doubt: finding,
  extras: ['An admin area', 'Analytics and tracking', 'Animations'],
} satisfies Partial<Kind>;

/** What an app and a web interface both start with. */
const SCREEN_CONCERNS = [
  placement,
  match,
  ...FEATURE,
  look,
  actions,
  content,
  working,
  navigation,
  layout,
  finding,
];

export const nativeApp: Kind = {
  ...withScreens,
  id: 'app',
  name: 'App',
  cue: /\b((mobile|desktop|phone|native|menu ?bar) app\w*|ios|iphone|android|electron|flutter|react native)\b|모바일 앱/i,
  frameworks: /react native|flutter|electron|expo|tauri/i,
  concerns: [...SCREEN_CONCERNS, feedback, storage, platform, upkeep, audience, timing, style],
};

export const webUi: Kind = {
  ...withScreens,
  id: 'web',
  name: 'Interface',
  cue: /\b(web ?(site|app\w*|page)|site|(?<!(my|our|the|this) )app|pages?|screen|ui|front-?end|dashboard|button|icon|modal|form|navbar|sidebar|portal|dark mode|(management|booking|ordering|tracking|reservation) system|(?<=an? )application)\b|웹|사이트|앱|화면|페이지/i,
  frameworks: /react|vue|svelte|angular|next|nuxt|astro|solid/i,
  concerns: [
    ...SCREEN_CONCERNS,
    setting,
    upkeep,
    feedback,
    style,
    audience,
    timing,
    never,
    storage,
    devices,
  ],
};

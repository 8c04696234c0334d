import { check, omit, rule, type Concern, type Kind } from '../concern';
import { feedback, layout, look, style } from './appearance';
import { timing } from './rules';
import { match, placement } from './screen-changes';

const actions: Concern = {
  id: 'ui.actions',
  title: 'Main actions',
  dimension: 'goal',
  only: 'new',
  ask: 'What can people do with {things} in the first version? Add any action that is missing.',
  why: 'Each action is a screen or a control to build.',
  multiple: true,
  choices: [
    check('Browse and open', 'A user can see the {things} and open one for its details.'),
    check('Add and edit', 'A user can add {things} and edit them later.'),
    check('Delete', 'A user can delete {things}.'),
    check('Search', 'A user can search the {things}.', 'search'),
    check('Filter and sort', 'A user can filter and sort the {things}.', 'filter'),
    check('Share', 'A user can share {things} with other people.', 'sharing'),
  ],
};

const content: Concern = {
  id: 'ui.content',
  title: 'Details shown',
  dimension: 'goal',
  only: 'new',
  ask: 'What information must each {thing} show? Type any details that are missing.',
  why: 'They decide the forms, the lists and what is stored.',
  multiple: true,
  said: /\b(each|every) \w+ (has|have|shows?) .+(,| and )/i,
  choices: [
    check('Name and description', 'Each {thing} shows a name and a description.'),
    check('Date', 'Each {thing} shows its date.'),
    check('Category or tags', 'Each {thing} shows its category or tags.'),
    check('Status', 'Each {thing} shows its status.'),
    check('Picture', 'Each {thing} shows a picture.'),
    check('Price or amount', 'Each {thing} shows its price or amount.'),
  ],
};

export const navigation: Concern = {
  id: 'ui.navigation',
  title: 'Structure and navigation',
  dimension: 'goal',
  only: 'new',
  ask: 'What does the home page show, which other pages are there, and how do people move between them?',
  why: 'Structure is costly to change once the screens exist.',
  said: /\b(single[- ]page|one page|nav(igation)? ?bar with|sidebar with|tabs for)\b/i,
  choices: [
    rule('One page', 'Everything is on one page, with no navigation.'),
    rule('List and detail pages', 'The first page is a list, and each entry opens its own page.'),
    rule('Top menu', 'A menu at the top of every page links to each section.'),
    rule('Sidebar', 'A sidebar lists the sections and marks the current one.'),
    rule('Bottom tabs', 'Tabs along the bottom switch between the sections.'),
  ],
};

const audience: Concern = {
  id: 'ui.audience',
  title: 'Who uses it',
  dimension: 'constraints',
  class: 'scope',
  only: 'new',
  ask: 'Who uses it, do they sign in, and what may only an admin see or do?',
  why: 'Accounts and roles can double the work.',
  said: /\b((no|without) (log ?ins?|sign[- ]?ins?|accounts?|auth\w*)|just (for )?me|only me|single[- ]user|users? (can |must )?(log|sign) ?(in|up))\b/i,
  choices: [
    omit('Just me', 'Accounts and sign-in: there is one user.'),
    rule('Anyone, no sign-in', 'Anyone can use it without signing in.'),
    check('Each with an account', 'A signed-in user sees only their own {things}.', 'auth'),
    rule('Admins and members', 'Admins and ordinary members have different rights.', 'roles'),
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
  doubt: {
    ask: 'Suppose there are not ten {things} but a thousand. What do people search, filter and sort them by?',
    choices: [
      rule('There will be few', 'It is designed for a few dozen {things} at most.'),
      check('Search', 'A user can find {things} by typing part of their name.'),
      check('Categories and filters', 'A user can narrow the {things} by category or status.'),
      check('Newest first, in pages', 'The {things} are listed newest first, a page at a time.'),
    ],
  },
  extras: ['An admin area', 'Analytics and tracking', 'Animations'],
} satisfies Partial<Kind>;

export const nativeApp: Kind = {
  ...withScreens,
  id: 'app',
  name: 'App',
  cue: /\b((mobile|desktop|phone|native|menu ?bar) app\w*|ios|iphone|android|electron|flutter|react native)\b|모바일 앱/i,
  frameworks: /react native|flutter|electron|expo|tauri/i,
  concerns: [
    actions,
    placement,
    content,
    look,
    match,
    navigation,
    platform,
    layout,
    feedback,
    storage,
    audience,
    timing,
    style,
  ],
};

export const webUi: Kind = {
  ...withScreens,
  id: 'web',
  name: 'Interface',
  cue: /\b(web ?(site|app\w*|page)|site|(?<!(my|our|the|this) )app|pages?|screen|ui|front-?end|dashboard|button|icon|modal|form|navbar|sidebar|portal|blog|shop|online store|dark mode|tracker|board|platform|(management|booking|ordering|tracking|reservation) system|(?<=an? )application|forum|marketplace)\b|웹|사이트|앱|화면|페이지/i,
  frameworks: /react|vue|svelte|angular|next|nuxt|astro|solid/i,
  concerns: [
    actions,
    placement,
    content,
    look,
    match,
    navigation,
    layout,
    feedback,
    style,
    audience,
    timing,
    storage,
    devices,
  ],
};

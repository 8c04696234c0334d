import { check, rule, type Concern } from '../concern';

export const actions: Concern = {
  id: 'ui.actions',
  title: 'Main actions',
  dimension: 'goal',
  only: 'new',
  ask: 'What can people do with {things} in the first version? Add any action that is missing.',
  why: 'Each action is a screen or a control to build.',
  multiple: true,
  choices: [
    check('Browse and open', 'A user can see the {things} and open one for its details.'),
    check('Add and edit', 'A user can add {things}, and edit or remove them later.'),
    check('Save favourites', 'A user can save {things} as favourites.', 'favourites'),
    check('Comment or rate', 'A user can comment on {things} and rate them.', 'comments'),
    check('Export or print', 'A user can export or print {things}.', 'export'),
    check('Share', 'A user can share {things} with other people.', 'sharing'),
  ],
};

export const content: Concern = {
  id: 'ui.content',
  describes: true,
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

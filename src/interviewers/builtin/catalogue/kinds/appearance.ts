import { check, rule, type Concern } from '../concern';

export const look: Concern = {
  id: 'ui.look',
  describes: true,
  title: 'Look and feel',
  dimension: 'constraints',
  only: 'new',
  ask: 'How should it look: which colours for the background and for buttons and other components, which typefaces, and what mood?',
  why: 'Without this the builder picks the colours and the style.',
  said: /#[\da-f]{6}\b|\b(colou?r (scheme|palette)|background (colou?r|to|should|is)|looks? like \w+)\b/i,
  choices: [
    rule('Plain and light', 'The look is plain: a light background and one accent colour.'),
    rule('Dark', 'The interface has a dark background with light text.'),
    rule('Bright and colourful', 'The interface uses bright, saturated colours.'),
    rule('Warm, with large pictures', 'The look is warm and soft, and large pictures lead.'),
    rule('Calm and professional', 'The look is restrained, in muted colours.'),
    rule('Light and dark', 'A user can switch between a light and a dark theme.'),
  ],
};

export const style: Concern = {
  id: 'ui.style',
  describes: true,
  title: 'Page style',
  dimension: 'constraints',
  multiple: true,
  only: 'new',
  ask: 'How should the pages feel in use: on phones, in text size and spacing, and in motion?',
  why: 'Colours alone do not settle how it feels.',
  choices: [
    rule('Simple and responsive', 'Pages are uncluttered, use system fonts and adapt to phones.'),
    rule('Soft and friendly', 'Components have rounded corners and generous spacing.'),
    rule('Formal', 'Pages have a restrained, professional style.'),
    rule('Large pictures', 'Large pictures lead each page.'),
    rule('Easy to read', 'Text and buttons are large, with strong contrast.'),
    rule('Animated', 'Hovering and changing views are animated.'),
  ],
};

export const layout: Concern = {
  id: 'ui.layout',
  describes: true,
  title: 'Layout of entries',
  dimension: 'goal',
  multiple: true,
  only: 'new',
  ask: 'How are {things} laid out and grouped, on a desktop and on a phone, and what opens when someone clicks one?',
  why: 'This is the screen that people see most.',
  choices: [
    rule('A list', 'The {things} are shown as a list.'),
    rule('Cards in a grid', 'The {things} are shown as cards in a grid.'),
    rule('A table', 'The {things} are shown in a table.'),
    check('Charts or a calendar', 'The {things} are summed up in charts or on a calendar.'),
    check('Grouped by category', 'The {things} are grouped by category.'),
    check('A detail view', 'A click opens a full view of that {thing}.'),
  ],
};

export const feedback: Concern = {
  id: 'ui.feedback',
  title: 'After an action',
  dimension: 'goal',
  multiple: true,
  ask: 'After someone submits or saves, what do they see, who is notified, and what can they follow up?',
  why: 'People repeat an action when they cannot tell that it worked.',
  choices: [
    check('A confirmation', 'A successful action shows a confirmation message.'),
    check('Review it first', 'A user can review what they entered before it is sent.'),
    check('An email or notification', 'Those concerned are notified of each submission.'),
    check('A reminder', 'A user is reminded ahead of a date that concerns them.'),
    check('Status and history', 'A user can see their past submissions and the status of each.'),
    check('Download or print', 'A user can download or print the result.'),
  ],
};

export const setting: Concern = {
  id: 'ui.setting',
  describes: true,
  title: 'Where it is used',
  dimension: 'constraints',
  multiple: true,
  only: 'new',
  ask: 'Where is it used, and what does that demand of it: which device, connection, language or printout?',
  why: 'A builder pictures a desk, a mouse and a good connection.',
  choices: [
    rule('Any browser, online', 'It is used online, on desktops and phones.'),
    check('With no connection', 'It keeps working when there is no connection.'),
    check('Large text and buttons', 'It can be read at a distance and worked with one finger.'),
    check('Keyboard or screen reader', 'Everything works without a mouse, and without colour.'),
    check('Printed on paper', 'The main view prints cleanly on one sheet.'),
    check('In several languages', 'A user can switch its language.'),
  ],
};

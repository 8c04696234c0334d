import { rule, type Concern, type Wording } from '../concern';

export const placement: Concern = {
  id: 'ui.placement',
  title: 'Placement and navigation',
  dimension: 'goal',
  only: 'change',
  ask: 'Where exactly does it appear, and how do people get to it? Name the page and the spot.',
  why: 'Placement is the first thing you would notice if it were guessed.',
  said: /\b((top|bottom)[- ](left|right)|(left|right) of|next to|(above|below) the)\b/i,
  choices: [
    rule('With the related content', 'It sits on the existing page, beside what it acts on.'),
    rule('In the header', 'It sits in the header of every page.'),
    rule('In settings', 'It is reached from the settings.'),
    rule('On its own page', 'It has its own page, linked from the navigation.'),
    rule('In a dialog', 'It opens in a dialog over the current page.'),
  ],
};

export const match: Concern = {
  id: 'ui.match',
  title: 'Look and wording',
  dimension: 'constraints',
  only: 'change',
  ask: 'How should it look, and what should it say? Give any label, icon or colour you have in mind.',
  why: 'Otherwise the builder chooses the wording and the style.',
  said: /\b(label(l?ed)? ["“']|match(es|ing)? the existing (style|look|design))/i,
  choices: [
    rule('Like what is there', 'It uses the existing components, colours and tone.'),
    rule('An icon only', 'It is shown as an icon with a tooltip.'),
    rule('Prominent', 'It is styled as the main action of its page.'),
  ],
};

export const screenChangeDoubt: Wording = {
  ask: 'Suppose it does not suit everyone: visitors who are signed out, small screens, some pages. Where should it not appear?',
  choices: [
    rule('It appears for everyone', 'It appears for every user, on every screen size.'),
    rule('Not when signed out', 'It appears only for signed-in users.'),
    rule('Tucked away on phones', 'On small screens it moves into a menu.'),
  ],
};

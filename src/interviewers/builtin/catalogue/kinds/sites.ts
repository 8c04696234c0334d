import { check, rule, type Kind } from '../concern';
import { look, setting, style } from './appearance';
import { navigation } from './contents';

/** A site that people read, rather than work in. */
export const site: Kind = {
  id: 'site',
  name: 'Site',
  screens: true,
  cue: /\b(an? (\w+ ){0,2}(landing page|portfolio(?! track))|(marketing|company|personal|static|restaurant) (web)?site|(web)?site for (an?|my|our))\b|홈페이지/i,
  example:
    'Describe one real visit: what does someone see first, word for word, and what do they click next?',
  extras: ['A blog', 'Accounts', 'Online payment', 'A price list', 'Analytics and tracking'],
  awkward: {
    ask: 'Something a visitor wants is unavailable, or a link is dead. What should they see?',
    choices: [
      check(
        'A notice and a way on',
        'What is unavailable is marked so, and a dead link shows a page that links home.',
      ),
      check('Hide it', 'What is unavailable is hidden, and a dead link leads to the home page.'),
    ],
  },
  doubt: {
    title: 'What convinces a visitor',
    multiple: true,
    ask: 'Suppose a visitor is comparing you with others, and in a hurry. What must they see at once, and what should convince them?',
    choices: [
      check(
        'What is offered, and one button',
        'The first screen says what is offered, with one clear next step.',
      ),
      check('Testimonials', 'The site shows what others have said.'),
      check('The people', 'Each team member is shown with a photo and a background.'),
      check('Past work or results', 'The site shows past work, or figures on its results.'),
      check('Prices', 'Prices are shown openly.'),
      check('Common questions', 'A section answers common questions.'),
    ],
  },
  concerns: [
    {
      id: 'site.sections',
      title: 'Content',
      dimension: 'goal',
      multiple: true,
      ask: 'What should visitors find there? Add whatever is missing.',
      why: 'Each is a section to design and to fill.',
      choices: [
        check('About', 'A section says who is behind the site.'),
        check('Products, services or work', 'A section presents what is offered, with pictures.'),
        check('Prices', 'A section lists the prices.'),
        check(
          'Contact, hours and location',
          'A section gives contact details, hours and location.',
        ),
        check('A contact form', 'A visitor can send a message through a form.', 'forms'),
        check('News or testimonials', 'A section shows news or testimonials.'),
      ],
    },
    look,
    {
      id: 'site.entries',
      describes: true,
      title: 'Details shown',
      dimension: 'goal',
      multiple: true,
      ask: 'What must be shown for each product, service or piece of work?',
      why: 'Visitors decide on these details.',
      choices: [
        check('Name and description', 'Each entry shows a name and a description.'),
        check('Pictures', 'Each entry shows its pictures.'),
        check('Price', 'Each entry shows its price.'),
        check('Specifications', 'Each entry lists its specifications or contents.'),
        check('Availability', 'Each entry shows whether it is available.'),
      ],
    },
    {
      id: 'site.layout',
      describes: true,
      title: 'Layout of entries',
      dimension: 'goal',
      multiple: true,
      ask: 'How is the content laid out and grouped, and what opens when a visitor clicks an entry?',
      why: 'This is what visitors spend their time on.',
      choices: [
        rule('Sections down the page', 'Content runs down the page in sections.'),
        rule('Cards in a grid', 'Entries are shown as cards in a grid.'),
        check('Grouped by category', 'Entries are grouped by category.'),
        check('Search or filters', 'A visitor can search or filter the entries.'),
        check('A detail view', 'A click opens a full view of that entry.'),
      ],
    },
    navigation,
    {
      id: 'site.contact',
      title: 'Getting in touch',
      dimension: 'goal',
      multiple: true,
      ask: 'How do visitors get in touch, what must they fill in, and what happens after they send it?',
      why: 'It is what most sites are for.',
      choices: [
        check('Phone and email', 'Contact details are visible on every page.'),
        check('A form', 'A visitor can send a message through a form, and sees a confirmation.'),
        check('A map', 'A map shows the location.'),
        check('Social links', 'The site links to its social media accounts.'),
      ],
    },
    style,
    setting,
    {
      id: 'site.private',
      title: 'Private parts',
      dimension: 'constraints',
      ask: 'Is any part private, or only for members or clients?',
      why: 'A private part needs a way in.',
      choices: [
        rule('All public', 'Every page is public.'),
        check('Behind a password', 'Private pages open only with a password.'),
        check('For members', 'Private pages open only to signed-in members.'),
      ],
    },
    {
      id: 'site.upkeep',
      least:
        'Would a site that only a developer can update do? If not, what changes often, such as news, prices or availability, and who edits it?',
      title: 'Updating content',
      dimension: 'constraints',
      ask: 'What changes from day to day, such as news, prices or availability, and who updates it?',
      why: 'Editing without a developer needs an admin area.',
      choices: [
        rule('A developer', 'Content is kept in the project’s files.'),
        check('Someone who does not code', 'Content can be edited in the browser.'),
      ],
    },
  ],
};

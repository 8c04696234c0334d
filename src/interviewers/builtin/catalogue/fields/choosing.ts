import { check } from '../concern';
import { field } from './field';

export const CHOOSING = [
  field({
    id: 'people',
    name: 'Profiles',
    cue: /\b(find each other|match(es|ing)? (\w+ ){1,2}(with|to)|connect(s|ing)? (\w+ ){1,3}(with|to|and)|dating|mentor\w*|(flat|room)mates?|babysitters?|(dog|pet) (walk|sitt)\w+|car-?pool\w*|ride-?shar\w+|(find|hire) an? (tutor|coach|trainer|cleaner|tradesperson|partner))\b/i,
    noun: 'profile',
    nouns: [],
    without: ['ui.upkeep'],
    shows: [
      'Name, photo and introduction',
      'Skills or interests',
      'Area',
      'Availability',
      'Price',
      'Reviews or verification',
    ],
    actions: [
      'Keep their own profile',
      'Send a request',
      'Exchange messages',
      'Save favourites',
      'Review each other',
      'Block or report someone',
    ],
    foundBy: ['Area or distance', 'Skill or interest', 'Availability', 'Price', 'Rating'],
    questions: [
      {
        id: 'people.matching',
        title: 'Matching',
        ask: 'How are two people brought together, and what does each see before both agree?',
        why: 'It decides who can reach whom.',
        choices: [
          check('They search and ask', 'One sends a request, which the other accepts or declines.'),
          check('Suggested matches', 'Each person is shown their best matches.'),
          check('Private until agreed', 'Contact details stay hidden until both agree.'),
          check('Checked first', 'A profile appears only once it is verified.'),
        ],
      },
    ],
  }),
  field({
    id: 'comparison',
    name: 'Comparison',
    cue: /\b(comparison|(that|to|for) compar(es?|ing)|deals|price track\w+)\b/i,
    noun: 'offer',
    nouns: ['product', 'plan'],
    shows: [
      'Price and provider',
      'Key features',
      'Pros and cons',
      'Ratings',
      'Price history',
      'Date of the last check',
    ],
    actions: [
      'Compare a few side by side',
      'Go on to the provider',
      'Answer questions for a recommendation',
      'Save or share a comparison',
      'Get an alert when a price drops',
    ],
    foundBy: ['Price', 'Provider or brand', 'Feature', 'Rating'],
    questions: [],
  }),
  field({
    id: 'jobs',
    name: 'Jobs',
    cue: /\b(job (board|portal|search|listings?|postings?|seekers?|site|website|platform|openings)|recruit\w+|vacanc\w+|internships?|freelanc\w+ (platform|marketplace)|careers? (page|site)|hiring)\b/i,
    noun: 'job',
    nouns: [],
    shows: [
      'Title and description',
      'Pay',
      'Location, or whether it is remote',
      'Requirements',
      'Employer’s profile',
      'Closing date',
    ],
    actions: [
      'Apply for a job',
      'Save jobs',
      'Get alerts for new jobs',
      'Follow their applications',
      'Keep a profile or CV',
    ],
    foundBy: ['Keyword', 'Location or distance', 'Pay', 'Type of contract or hours', 'Experience'],
    awkward: {
      ask: 'A job is filled, or its closing date passes. What happens to it?',
      choices: [
        check('It closes', 'It takes no more applications and leaves the list.'),
        check(
          'It expires unless renewed',
          'It leaves the list after a set time, unless the employer renews it.',
        ),
      ],
    },
    questions: [
      {
        id: 'jobs.applying',
        title: 'Applying',
        ask: 'What does an applicant send, and what does the employer do with it?',
        why: 'It is the step that the rest leads to.',
        choices: [
          check(
            'Contact details and a CV',
            'An applicant sends contact details and a CV, which reach the employer.',
          ),
          check('Screening questions', 'An employer can add questions to the application.'),
          check(
            'Stages',
            'An employer moves applicants through stages, and they see their status.',
          ),
        ],
      },
    ],
  }),
];

import { check, rule, type Choice, type Concern, type Topic, type Wording } from '../concern';

/** What a new site or app is about. It words the shared questions, and adds a few of its own. */
export interface Field extends Topic {
  /** What its entries are called, unless the idea has another word for them. */
  noun: string;
  /** The other words that may stand for them. Without a list, any may. */
  nouns?: string[];
  /** It faces the public, so it does not fit a tool for the staff. Readers need only a site. */
  audience?: 'readers' | 'customers';
  /** The ids of the shared concerns that make no sense for it. */
  without?: string[];
  /** By the id of the concern. */
  wordings: Record<string, Wording>;
}

interface Description extends Omit<Field, 'wordings' | 'doubt' | 'concerns'> {
  /** Each completes "Each entry shows its". In each list, the first adds least. */
  shows: string[];
  /** Each completes "A user can". */
  actions: string[];
  /** Each completes "They can be found by". */
  foundBy: string[];
  questions: Pick<Concern, 'id' | 'title' | 'ask' | 'why' | 'choices' | 'only'>[];
}

function completing(start: string, labels: string[]): Choice[] {
  return labels.map((label) =>
    check(label, `${start} ${label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}.`),
  );
}

export function field({ shows, actions, foundBy, questions, ...rest }: Description): Field {
  const details = {
    ask: 'What information must each {thing} show? Type any details that are missing.',
    choices: completing('Each {thing} shows its', shows),
  };
  const finding: Wording = {
    title: 'Search and filters',
    ask: 'Suppose there are too many {things} to look through. What do people search, filter and sort them by?',
    multiple: true,
    choices: [
      rule('There will be few', 'It is designed for a few dozen {things} at most.'),
      ...completing('A user can find {things} by', foundBy),
    ],
  };
  const doing = completing('A user can', actions);
  return {
    ...rest,
    concerns: questions.map((question) => ({
      ...question,
      dimension: 'constraints',
      multiple: true,
    })),
    wordings: {
      'ui.content': details,
      'ui.finding': finding,
      'site.entries': details,
      'ui.actions': {
        ask: 'What can people do with {things} in the first version? Add any action that is missing.',
        choices: doing,
      },
      'site.sections': {
        ask: 'What should visitors be able to do there? Add whatever is missing.',
        choices: doing,
      },
    },
    doubt: finding,
  };
}

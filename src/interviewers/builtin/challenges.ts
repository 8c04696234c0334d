import type { Interview } from '../../interview/interview';
import type { ChallengeMode } from '../../interview/ledger';
import type { Entity } from '../../interview/ontology';
import type { ItemProposal } from '../../interview/proposal';
import { clip } from '../../interview/words';
import { boundaryOf, leadingTopics } from './agenda';
import { omit, rule, type Concern } from './catalogue/concern';
import { itemFor } from './items';
import { isExample, repliesOf } from './replies';
import type { Work } from './work';

type Challenge = Omit<Concern, 'id'>;

const QUOTE_LENGTH = 80;

function contrarian(work: Work): Challenge {
  const { ask, choices } =
    leadingTopics(work).find((topic) => topic.doubt)?.doubt ?? work.kind.doubt;
  return {
    title: 'If the assumption fails',
    dimension: 'constraints',
    ask,
    why: `You asked for “${clip(work.idea.goal, QUOTE_LENGTH)}”. This tests what that takes for granted.`,
    choices,
  };
}

/** The features that the user has asked for, by name or by a pick among several. */
function partsAskedFor(work: Work, interview: Interview): string[] {
  const picked = repliesOf(interview)
    .filter(
      ({ item, options }) =>
        item?.dimension === 'goal' && item.kind === 'decision' && options.length > 2,
    )
    .flatMap(({ options }) => options.slice(1));
  const named = work.capabilities
    .slice(work.isNew && work.kind.screens ? 0 : 1)
    .map(({ name }) => name);
  return [...new Set([...named, ...picked])].slice(0, 5);
}

function simplifier(work: Work, interview: Interview): Challenge {
  const shared = {
    title: 'Smallest useful version',
    dimension: 'constraints',
    class: 'scope',
  } as const;
  const parts = partsAskedFor(work, interview);
  if (parts.length >= 2) {
    return {
      ...shared,
      ask: 'If the first version had to ship in half the time, which of these could wait?',
      why: 'You asked for each of them. What can wait becomes a non-goal.',
      multiple: true,
      choices: [
        rule('None can wait', 'Everything in this spec belongs in the first version.'),
        ...parts.map((part) => omit(part, `${part}, until a later version.`)),
      ],
    };
  }
  const example = repliesOf(interview).find(
    (reply) => isExample(reply.item) && reply.verdict === 'real',
  );
  const core = clip(example?.text ?? work.idea.goal, QUOTE_LENGTH);
  const extras = boundaryOf(work).concern.choices.slice(1, 5);
  return {
    ...shared,
    ask: `The least that is worth having may be just “${core}”. Would that do, or what else must the first version have?`,
    why: 'Whatever you do not need yet is work saved.',
    multiple: true,
    choices: [
      omit('That, and what I have said', 'Anything beyond the answers in this spec.'),
      ...extras.map(({ label }) =>
        rule(`Also: ${label}`, `The first version includes this: ${label}.`),
      ),
    ],
  };
}

function ontologist(work: Work, entities: Entity[]): Challenge {
  const names = entities
    .filter(({ type }) => type !== 'external')
    .map(({ name }) => name)
    .slice(0, 5);
  const shared = { title: 'The core of it', dimension: 'goal', class: 'scope' } as const;
  if (names.length >= 2) {
    return {
      ...shared,
      ask: `You have named ${names.join(', ')}. Which one is this really about, and what must always be true of it?`,
      why: 'The rest is organised around that one.',
      choices: names.map((name) =>
        rule(name, `${name} is the central concept; the others serve it.`),
      ),
    };
  }
  return {
    ...shared,
    ask: `What is “${work.idea.title}” really for? If it could do only one thing well, which?`,
    why: 'It settles the trade-offs that no question covers.',
    choices: [
      rule('Being right', 'Where goals conflict, correct results come first.'),
      rule('Saving time', 'Where goals conflict, the fewest steps for the user come first.'),
      rule('Preventing harm', 'Where goals conflict, protection from loss or abuse comes first.'),
    ],
  };
}

export function challengeFor(
  mode: ChallengeMode,
  work: Work,
  interview: Interview,
  entities: Entity[],
): ItemProposal {
  const write: Record<ChallengeMode, () => Challenge> = {
    contrarian: () => contrarian(work),
    simplifier: () => simplifier(work, interview),
    ontologist: () => ontologist(work, entities),
  };
  const concern = { ...write[mode](), id: `challenge.${mode}` };
  const component = interview.components[0] ?? work.kind.name;
  return { ...itemFor({ concern, component }, work.subject, 'low'), challenge: mode };
}

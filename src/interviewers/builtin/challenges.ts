import type { Interview } from '../../interview/interview';
import type { ChallengeMode } from '../../interview/ledger/items';
import type { Entity } from '../../interview/clarity/ontology';
import type { ItemProposal } from '../../interview/proposal';
import { clip } from '../../interview/words';
import { boundaryOf, leadingTopics, leastOf } from './agenda';
import { omit, rule, type Concern, type Wording } from './catalogue/concern';
import { existingData } from './catalogue/kinds/features';
import { general } from './catalogue/kinds/general';
import { screenChangeDoubt } from './catalogue/kinds/screen-changes';
import { site } from './catalogue/kinds/sites';
import { itemFor } from './items';
import { repliesOf } from './replies';
import { isDestructive, type Work } from './work';

/** One that asks a concern of the catalogue keeps its id. */
type Challenge = Omit<Concern, 'id'> & { id?: string };

const QUOTE_LENGTH = 80;

function doubtOf(work: Work): Wording {
  // A site has too few entries for its field's doubt about finding them.
  if (work.kind === site) return site.doubt;
  const own = leadingTopics(work).find((topic) => topic.doubt)?.doubt ?? work.kind.doubt;
  if (work.isNew || own !== work.kind.doubt) return own;
  if (work.kind.screens) return screenChangeDoubt;
  return work.kind === general ? existingData : own;
}

function contrarian(work: Work): Challenge {
  const { title = 'If the assumption fails', ask, choices, multiple } = doubtOf(work);
  return {
    title,
    dimension: 'constraints',
    ask,
    choices,
    multiple,
    why: `You asked for “${clip(work.idea.goal, QUOTE_LENGTH)}”. This tests what that takes for granted.`,
  };
}

/** The openers whose options are features, any of which could wait. */
export const FEATURE_LISTS = ['ui.actions', 'api.operations', 'site.sections'];

/** The features that the user has asked for, by name or by a pick, but for the first of each. */
function partsAskedFor(work: Work, interview: Interview): string[] {
  const picked = repliesOf(interview)
    .filter(({ item }) => FEATURE_LISTS.includes(item?.concern ?? ''))
    .flatMap(({ options }) => options.slice(1))
    .filter((label) => label !== work.capabilities[0]?.name);
  const named = work.capabilities.slice(1).filter((topic) => !isDestructive(topic));
  return [...new Set([...named.map(({ name }) => name), ...picked])].slice(0, 5);
}

function simplifier(work: Work, interview: Interview): Challenge {
  const least = leastOf(work)?.concern;
  if (least?.least && !interview.items.some(({ concern }) => concern === least.id)) {
    return { ...least, ask: least.least };
  }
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
  return {
    ...shared,
    ask: 'What can the smallest useful version do without? Pick any, or name what it must not have or change.',
    why: 'A builder might add these unasked. What you pick becomes a non-goal.',
    multiple: true,
    choices: boundaryOf(work).concern.choices,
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
    ask: `Underneath, what is “${work.idea.title}” for? Say what goes wrong today without it, and for whom.`,
    why: 'The purpose settles the trade-offs that no question covers.',
    choices: [
      rule('Results are wrong or missing', 'Where goals conflict, correct results come first.'),
      rule(
        'It takes too much effort',
        'Where goals conflict, the fewest steps for the user come first.',
      ),
      rule(
        'There is a risk of loss or abuse',
        'Where goals conflict, protection from loss or abuse comes first.',
      ),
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
  const concern = { id: `challenge.${mode}`, ...write[mode]() };
  const component = interview.components[0] ?? work.kind.name;
  return { ...itemFor({ concern, component }, work.subject, 'low'), challenge: mode };
}

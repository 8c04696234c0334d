import type { Interview } from '../../interview/interview-state';
import type { ChallengeMode } from '../../interview/ledger/ledger-items';
import type { Entity } from '../../interview/clarity/entity-ontology';
import type { ItemProposal } from '../../interview/interviewer-port';
import { truncate } from '../../common/text-helpers';
import type { Concern, ConcernChoice, QuestionWording } from './catalogue/catalogue-schema';
import { STANDARD_CONCERNS } from './catalogue/load-catalogue';
import { isDestructive, type WorkProfile } from './classify-idea';
import { proposeItem } from './item-proposals';
import {
  leadingTopics,
  nonGoalChoice,
  outOfScopeConcern,
  simplifierConcern,
} from './rank-concerns';
import { rateReplies } from './rated-replies';

const QUOTE_LENGTH = 80;

function contrarianWording(work: WorkProfile): QuestionWording {
  if (work.kind.id === 'site') return work.kind.contrarian;
  const own =
    leadingTopics(work).find((topic) => topic.contrarian)?.contrarian ?? work.kind.contrarian;
  if (work.isNew || own !== work.kind.contrarian) return own;
  if (work.kind.screens) return STANDARD_CONCERNS.contrarianOnScreens;
  return work.kind.id === 'general' ? STANDARD_CONCERNS.contrarianOnData : own;
}

function contrarian(work: WorkProfile): Concern {
  const { id, dimension, why } = STANDARD_CONCERNS.contrarianOnData;
  const { title = 'If the assumption fails', ask, choices, multiple } = contrarianWording(work);
  const reason = why.replace('{goal}', () => truncate(work.idea.goal, QUOTE_LENGTH));
  return { id, title, dimension, ask, choices, multiple, why: reason };
}

/** The concerns whose options are features, any of which could wait. */
export const FEATURE_LIST_CONCERNS = ['ui.actions', 'api.operations', 'site.sections'];

/** The features that the user has asked for, by name or by a pick, but for the first of each. */
function partsAskedFor(work: WorkProfile, interview: Interview): string[] {
  const picked = rateReplies(interview)
    .filter(({ item }) => FEATURE_LIST_CONCERNS.includes(item?.concern ?? ''))
    .flatMap(({ options }) => options.slice(1))
    .filter((label) => label !== work.capabilities[0]?.name);
  const named = work.capabilities.slice(1).filter((topic) => !isDestructive(topic));
  return [...new Set([...named.map(({ name }) => name), ...picked])].slice(0, 5);
}

function simplifier(work: WorkProfile, interview: Interview): Concern {
  const least = simplifierConcern(work)?.concern;
  if (least?.simplifierAsk && !interview.items.some(({ concern }) => concern === least.id)) {
    return { ...least, ask: least.simplifierAsk };
  }
  const { whatCanWait, whatToLeaveOut } = STANDARD_CONCERNS;
  const parts = partsAskedFor(work, interview);
  if (parts.length < 2)
    return { ...whatToLeaveOut, choices: outOfScopeConcern(work).concern.choices };
  const later = parts.map((part) => nonGoalChoice(part, `${part}, until a later version.`));
  return { ...whatCanWait, choices: [...whatCanWait.choices, ...later] };
}

function ontologist(work: WorkProfile, entities: Entity[]): Concern {
  const { coreConcept, corePurpose } = STANDARD_CONCERNS;
  const names = entities
    .filter(({ type }) => type !== 'external')
    .map(({ name }) => name)
    .slice(0, 5);
  if (names.length < 2) {
    return { ...corePurpose, ask: corePurpose.ask.replace('{title}', () => work.idea.title) };
  }
  const choices = names.map((label): ConcernChoice => {
    const sentence = `${label} is the central concept; the others serve it.`;
    return { label, sentence, section: 'constraints' };
  });
  return { ...coreConcept, ask: coreConcept.ask.replace('{names}', names.join(', ')), choices };
}

export function proposeChallenge(
  mode: ChallengeMode,
  work: WorkProfile,
  interview: Interview,
  entities: Entity[],
): ItemProposal {
  const write: Record<ChallengeMode, () => Concern> = {
    contrarian: () => contrarian(work),
    simplifier: () => simplifier(work, interview),
    ontologist: () => ontologist(work, entities),
  };
  const concern = write[mode]();
  const component = interview.components[0] ?? work.kind.name;
  return { ...proposeItem({ concern, component }, work.subject, 'low'), challenge: mode };
}

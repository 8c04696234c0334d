import { ACCESS } from './capabilities/access';
import { ACCOUNTS } from './capabilities/accounts';
import { BOOKING } from './capabilities/booking';
import { CHANGES } from './capabilities/changes';
import { COMMERCE, pricing } from './capabilities/commerce';
import { CONTENT } from './capabilities/content';
import { COPIES } from './capabilities/copies';
import { DELIVERY } from './capabilities/delivery';
import { FAULTS } from './capabilities/faults';
import { FIGURES } from './capabilities/figures';
import { FINDING } from './capabilities/finding';
import { LIFECYCLE } from './capabilities/lifecycle';
import { MESSAGES } from './capabilities/messages';
import { OPERATIONS } from './capabilities/operations';
import { PRESENTATION } from './capabilities/presentation';
import { SOCIAL } from './capabilities/social';
import { TOOLING } from './capabilities/tooling';
import { TRAFFIC } from './capabilities/traffic';
import { TRANSFER } from './capabilities/transfer';
import { UPKEEP } from './capabilities/upkeep';
import { AWKWARD, keepWorking, stack } from './common';
import type { Concern, Kind, Topic } from './concern';
import { CHOOSING } from './fields/choosing';
import type { Field } from './fields/field';
import { MAKING } from './fields/making';
import { NUMBERS } from './fields/numbers';
import { ORGANISATIONS } from './fields/organisations';
import { OUTINGS } from './fields/outings';
import { READING } from './fields/reading';
import { records } from './fields/records';
import { TEAMS } from './fields/teams';
import { TRADE } from './fields/trade';
import { api } from './kinds/api';
import { bugFix } from './kinds/bugs';
import { calculator } from './kinds/calculator';
import { cli } from './kinds/cli';
import { existingData } from './kinds/features';
import { game } from './kinds/game';
import { general } from './kinds/general';
import { integration } from './kinds/integration';
import { dataJob } from './kinds/jobs';
import { library } from './kinds/library';
import { performance, refactor } from './kinds/repairs';
import { nativeApp, webUi } from './kinds/screens';
import { site } from './kinds/sites';

export const REPAIRS: Kind[] = [performance, refactor, bugFix];
export const PRODUCTS: Kind[] = [
  cli,
  nativeApp,
  library,
  dataJob,
  api,
  integration,
  site,
  game,
  calculator,
  webUi,
];
export const KINDS: Kind[] = [...REPAIRS, ...PRODUCTS, general];

/** These have no screens and no customers, so "Stripe" or "login" names only their input. */
const TOOLS: Kind[] = [cli, library, dataJob];

/** The capabilities that only a product with users has. */
const FEATURES: Topic[] = [
  ACCESS,
  ACCOUNTS,
  BOOKING,
  COMMERCE,
  LIFECYCLE,
  PRESENTATION,
  SOCIAL,
].flat();
const COMMON: Topic[] = [
  CHANGES,
  TRAFFIC,
  DELIVERY,
  FINDING,
  TRANSFER,
  COPIES,
  MESSAGES,
  OPERATIONS,
  UPKEEP,
  FIGURES,
  CONTENT,
  pricing,
].flat();
export const CAPABILITIES: Topic[] = [...COMMON, ...FEATURES, ...TOOLING, ...FAULTS];

/** Adding one of these changes what is stored, as a feature with no known capability may. */
export const ACTIONS: Topic[] = [ACCESS, BOOKING, COMMERCE, LIFECYCLE, SOCIAL, pricing].flat();

export const FIELDS: Field[] = [
  TRADE,
  OUTINGS,
  ORGANISATIONS,
  READING,
  TEAMS,
  NUMBERS,
  MAKING,
  CHOOSING,
].flat();

/** The capabilities that it makes sense to ask such work about. */
export function capabilitiesFor(kind: Kind): Topic[] {
  if (kind === bugFix) return FAULTS;
  if (kind.repairs) return kind === refactor ? CHANGES : [];
  return [...COMMON, ...(TOOLS.includes(kind) ? TOOLING : FEATURES)];
}

const TOPICS: Topic[] = [...KINDS, ...CAPABILITIES, ...FIELDS, records];
const CONCERNS: Concern[] = [keepWorking, stack, ...TOPICS.flatMap((topic) => topic.concerns)];

export function findTopic(id: string): Topic | undefined {
  return TOPICS.find((topic) => topic.id === id);
}

export function findConcern(id: string): Concern | undefined {
  return CONCERNS.find((concern) => concern.id === id);
}

/** Whether an option's sentence is something to test, rather than a rule to keep to. */
export function isCheck(concernId: string, label: string): boolean {
  if (concernId === AWKWARD) return true;
  const wordings =
    concernId === 'challenge.contrarian'
      ? [existingData, ...TOPICS.map((topic) => topic.doubt)]
      : [
          findConcern(concernId),
          ...[...FIELDS, records].map(({ wordings }) => wordings[concernId]),
        ];
  return wordings
    .flatMap((wording) => wording?.choices ?? [])
    .some((choice) => choice.label === label && choice.section === 'criteria');
}

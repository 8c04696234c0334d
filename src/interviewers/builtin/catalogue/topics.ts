import { ACCESS } from './capabilities/access';
import { ACCOUNTS } from './capabilities/accounts';
import { BOOKING } from './capabilities/booking';
import { CHANGES } from './capabilities/changes';
import { COMMERCE } from './capabilities/commerce';
import { CONTENT } from './capabilities/content';
import { COPIES } from './capabilities/copies';
import { DELIVERY } from './capabilities/delivery';
import { FIGURES } from './capabilities/figures';
import { FINDING } from './capabilities/finding';
import { MESSAGES } from './capabilities/messages';
import { OPERATIONS } from './capabilities/operations';
import { PRESENTATION } from './capabilities/presentation';
import { SOCIAL } from './capabilities/social';
import { TRAFFIC } from './capabilities/traffic';
import { TRANSFER } from './capabilities/transfer';
import { AWKWARD, keepWorking, stack } from './common';
import type { Concern, Kind, Topic } from './concern';
import { api } from './kinds/api';
import { bugFix } from './kinds/bugs';
import { cli } from './kinds/cli';
import { general } from './kinds/general';
import { dataJob, integration } from './kinds/jobs';
import { library } from './kinds/library';
import { performance, refactor } from './kinds/repairs';
import { nativeApp, webUi } from './kinds/screens';
import { game, site } from './kinds/sites';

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
  webUi,
];
export const KINDS: Kind[] = [...REPAIRS, ...PRODUCTS, general];

export const CAPABILITIES: Topic[] = [
  CHANGES,
  ACCESS,
  TRAFFIC,
  FINDING,
  TRANSFER,
  MESSAGES,
  COMMERCE,
  OPERATIONS,
  PRESENTATION,
  CONTENT,
  ACCOUNTS,
  BOOKING,
  COPIES,
  DELIVERY,
  FIGURES,
  SOCIAL,
].flat();

const TOPICS: Topic[] = [...KINDS, ...CAPABILITIES];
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
  const choices =
    concernId === 'challenge.contrarian'
      ? TOPICS.flatMap((topic) => topic.doubt?.choices ?? [])
      : (findConcern(concernId)?.choices ?? []);
  return choices.some((choice) => choice.label === label && choice.section === 'criteria');
}

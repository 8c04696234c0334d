import { ACCESS } from './access';
import { api } from './api';
import { CHANGES } from './changes';
import { cli } from './cli';
import { COMMERCE } from './commerce';
import { AWKWARD, keepWorking, stack } from './common';
import type { Concern, Kind, Topic } from './concern';
import { FINDING } from './finding';
import { CONTENT } from './content';
import { general } from './general';
import { dataJob, integration } from './jobs';
import { library } from './library';
import { MESSAGES } from './messages';
import { OPERATIONS } from './operations';
import { PRESENTATION } from './presentation';

import { bugFix, performance, refactor } from './repairs';
import { nativeApp, webUi } from './screens';
import { game, site } from './sites';
import { TRAFFIC } from './traffic';
import { TRANSFER } from './transfer';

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

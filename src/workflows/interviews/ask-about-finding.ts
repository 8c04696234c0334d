import { truncate } from '../../common/text-helpers';
import { exchangesByItem } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { isUserDecided } from '../../interview/ledger/ledger-items';
import { answerText } from '../../interview/question-schema';
import { type FixTarget, fixTargetSchema } from '../../interview/review/written-lines';
import { findFactItem, isQuick } from '../../interview/styles/quick/quick-facts';
import { quickModesSchema } from '../../interview/styles/quick/quick-modes';
import { createQuickState } from '../../interview/styles/quick/quick-state';
import type { LintFinding } from '../../specs/lint/lint-finding';
import { Project } from '../project';
import type { StartInterviewRequest } from './open-interview';

const FACT = 'wording';
const MAX_QUESTION = 500;

/** The quick interview that asks one finding's question. Null for a finding that no answer mends. */
export function findingRequest(
  finding: LintFinding,
  document: { uri: string; name: string },
): StartInterviewRequest | null {
  const fixes = fixTargetSchema.safeParse({ ...finding, uri: document.uri }).data;
  if (!fixes) return null;
  const question = truncate(finding.question, MAX_QUESTION);
  const facts = [{ id: FACT, description: 'What the spec should say', question }];
  const modes = quickModesSchema.parse([
    { id: 'spec', description: 'A place in a spec where a builder would guess', facts },
  ]);
  return {
    idea: `Clarify ${document.name}, line ${finding.line}\n${finding.message}\n${finding.question}`,
    style: 'quick',
    quick: { ...createQuickState(modes, false), fixes },
  };
}

/** A single answer is used as typed. After several, the interviewer's summary of them is used. */
export function answerToFinding(
  interview: Interview,
): { target: FixTarget; answer: string } | undefined {
  if (!isQuick(interview) || interview.stage.at !== 'done') return undefined;
  const target = interview.quick.fixes;
  const item = findFactItem(interview, FACT);
  if (!target || !item || !isUserDecided(item)) return undefined;
  const [only, ...more] = exchangesByItem(interview).get(item.id) ?? [];
  const answer = only && more.length === 0 ? answerText(only.answer) : item.resolution?.text;
  return answer === undefined ? undefined : { target, answer };
}

/** An answered finding is of no further use once the next one is asked about. */
export async function removeAnsweredFindings({ store }: Project): Promise<void> {
  for (const { interview } of (await store.list()).interviews) {
    if (interview.quick?.fixes && interview.stage.at === 'done') await store.remove(interview.id);
  }
}

import { truncate } from '../../common/text-helpers';
import { latestAssessment } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { ItemProposal } from '../interviewer-port';
import type { ChallengeMode } from '../ledger/ledger-items';
import { freeTextQuestion } from '../question-schema';

const WORDINGS: Record<
  ChallengeMode,
  (subject: { idea: string; entities: string }) => [title: string, ask: string]
> = {
  contrarian: ({ idea }) => [
    'What it takes for granted',
    `What does “${idea}” take for granted that could be false, and what should happen if it is?`,
  ],
  simplifier: ({ idea }) => [
    'Smallest useful version',
    `What is the least of “${idea}” that would still be worth having?`,
  ],
  ontologist: ({ idea, entities }) => [
    'The core of it',
    `What is “${idea}” really about${entities && `: ${entities}`}?`,
  ],
};

/** A challenge that is due may not be declined. Where an interviewer wrote none, this one is asked. */
export function fallbackChallenge(interview: Interview, challenge: ChallengeMode): ItemProposal {
  const names = (latestAssessment(interview)?.ontology.entities ?? [])
    .slice(0, 5)
    .map(({ name }) => name);
  const entities =
    names.length > 1 ? new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names) : '';
  const [title, ask] = WORDINGS[challenge]({ idea: truncate(interview.idea, 100), entities });
  return {
    ...{ key: challenge, title, component: '', concern: '', dimension: 'constraints', challenge },
    ...{ kind: 'decision', class: 'scope', impact: 'low', required: false, dependsOn: [] },
    question: freeTextQuestion(ask, ''),
  };
}

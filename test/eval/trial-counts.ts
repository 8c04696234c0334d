import type { ChallengeMode } from '../../src/interview/ledger/ledger-items';
import { holdsSlip, volunteered, type Result, type Turn, type Verdicts } from './result';

/** Stated here, and not imported, so that the engine is not measured by its own rule. */
const DUE_FROM: Record<ChallengeMode, number> = { contrarian: 4, simplifier: 6, ontologist: 8 };
const ONTOLOGIST_AMBIGUITY = 0.3;

type NumberedTurn = Turn & { number: number };

/** A question that the user only asked back about, and was then shown again, counts once. */
function questionsIn(transcript: Turn[]): NumberedTurn[] {
  const rounds = transcript
    .map((turn, index) => ({ ...turn, number: index + 1 }))
    .filter(({ stage }) => stage === 'round');
  return rounds.filter(
    ({ onlyAsks, question }, index) => !onlyAsks || rounds[index + 1]?.question.id !== question.id,
  );
}

/** The baseline has no ambiguity, and owes no challenge. */
function challengeCounts(asked: Turn[]) {
  const due = Object.entries(DUE_FROM).filter(([mode, from]) =>
    asked
      .slice(from - 1)
      .map(({ question }) => question.ambiguity)
      .some((now) => now !== null && (mode !== 'ontologist' || now > ONTOLOGIST_AMBIGUITY)),
  );
  const modes: string[] = asked.flatMap(({ question }) => question.challenge ?? []);
  return {
    challenges: modes.length,
    challengesDue: due.length,
    dueAndAsked: due.filter(([mode]) => modes.includes(mode)).length,
  };
}

function planCounts({ plan }: Result) {
  const named = plan?.files;
  const changed = named ? plan.changed : [];
  return {
    plans: named ? 1 : 0,
    planCalls: named ? plan.usage.calls : 0,
    filesNamed: named?.length ?? 0,
    filesChanged: changed.length,
    changedAndNamed: changed.filter((file) => named?.includes(file)).length,
  };
}

function remarkCounts(transcript: Turn[], inSpec: number[], { slipRaisedAt }: Verdicts) {
  const unasked = transcript.flatMap(volunteered);
  const changes = transcript.flatMap(({ remarks }) => remarks).filter((r) => r.kind === 'change');
  const slipAt = transcript.findIndex(holdsSlip) + 1;
  return {
    unasked: unasked.length,
    unaskedInSpec: unasked.filter((each) => inSpec.includes(each)).length,
    changes: changes.length,
    changesInSpec: changes.filter(({ requirement }) => inSpec.includes(requirement ?? 0)).length,
    slips: slipAt > 0 ? 1 : 0,
    slipsRaised: slipAt > 0 && (slipRaisedAt ?? 0) > slipAt ? 1 : 0,
  };
}

/** The judge can refuse a claim, but cannot credit one that the user did not make. */
export function countsOf(result: Result, verdicts: Verdicts) {
  const { hidden, usage, spec } = result;
  const transcript = result.transcript.filter(({ stage }) => stage !== 'plan');
  const upheld = ({ reveals }: Turn): number[] =>
    reveals.filter((each) => verdicts.reveals.some((v) => v.fair && v.requirement === each));
  const asked = questionsIn(transcript);
  const claimed = transcript.flatMap(({ reveals }) => reveals);
  const found = transcript.flatMap(upheld);
  const inSpec = hidden.map((_, at) => at + 1).filter((each) => verdicts.inSpec.includes(each));
  const remarks = remarkCounts(transcript, inSpec, verdicts);
  const isWasted = (turn: NumberedTurn): boolean =>
    upheld(turn).length === 0 &&
    turn.question.challenge === null &&
    !(remarks.slipsRaised > 0 && turn.number === verdicts.slipRaisedAt);
  return {
    ...{ ...usage, ...remarks, ...challengeCounts(asked), ...planCounts(result) },
    scenarios: 1,
    withoutSpec: spec === '' ? 1 : 0,
    hidden: hidden.length,
    toFind: hidden.length - remarks.unasked,
    claimed: claimed.length,
    refused: claimed.length - found.length,
    byQuestions: asked.flatMap(upheld).length,
    found: found.length,
    inSpec: inSpec.length,
    foundInSpec: found.filter((each) => inSpec.includes(each)).length,
    invented: verdicts.invented.length,
    questions: asked.length,
    wasted: asked.filter(isWasted).length,
    needless: asked.filter(({ number }) => verdicts.answeredByWorkspace.includes(number)).length,
    reviewed: transcript.filter(({ stage }) => stage === 'review').length,
  };
}
export type Count = keyof ReturnType<typeof countsOf>;

import { createPatch } from 'diff';
import { PROMPT_ACTIONS, type PromptAction } from '../../interview/apply-action';
import { formatPercent } from '../../interview/clarity/ambiguity-score';
import { describeCurrentScore, gateBlockers } from '../../interview/clarity/clarity-gate';
import { currentScoreRows, questionsAnswered } from '../../interview/interview-selectors';
import type { Interview, PromptKind } from '../../interview/interview-state';
import { sendUnsentAnswers, unsentExchanges } from '../../interview/ledger/send-unsent';
import { stylePolicy } from '../../interview/styles/style-policies';
import type { Screen } from '../../interview/view-schema';
import { pendingSpecChange } from '../interviews/next-spec-text';

interface PromptWording {
  title: string;
  text: string;
  points: string[];
  labels: Partial<Record<PromptAction, string>>;
}

const GO_ON = { continue: 'Keep going', finish: 'Go to the review' };

/** What finishing would leave open. An answer in words counts as given, though it is still unread. */
function blockersAfterFinish(interview: Interview): string[] {
  const answered = unsentExchanges(interview)
    .filter(({ answer }) => answer.action === 'answer')
    .map(({ answer }) => answer.itemId);
  const items = sendUnsentAnswers(interview).items.filter(({ id }) => !answered.includes(id));
  return gateBlockers({ ...interview, items });
}

function unclearAreas(interview: Interview): string[] {
  const gaps = currentScoreRows(interview).filter((row) => row.score < 0.9 && row.gap !== '');
  const areas = gaps.map((row) => `${row.name}, ${formatPercent(row.score)}: ${row.gap}`);
  return areas.length > 0 && stylePolicy(interview).gate === 'threshold'
    ? areas
    : blockersAfterFinish(interview);
}

function describeStanding(interview: Interview): string {
  if (stylePolicy(interview).gate !== 'threshold') return '';
  return `${describeCurrentScore(interview)}, against a threshold of ${formatPercent(interview.rules.ambiguityThreshold)}. `;
}

function earlyExitWording(interview: Interview): PromptWording {
  const count = unsentExchanges(interview).length;
  const answers = count === 1 ? 'answer' : `${count} answers`;
  const sending = count > 0 ? `Finishing sends the ${answers} that you have filled in. ` : '';
  const asksRounds = stylePolicy(interview).asks === 'whole-frontier';
  return {
    title: 'Finish now?',
    text: `${describeStanding(interview)}${sending}What stays open goes into the spec as a labelled assumption.`,
    points: unclearAreas(interview),
    labels: {
      finish: 'Finish anyway',
      continue: asksRounds ? 'Ask a few more rounds' : 'Ask two or three more',
      cancel: 'Cancel',
    },
  };
}

function promptWording(interview: Interview, kind: PromptKind): PromptWording {
  switch (kind) {
    case 'early-exit':
      return earlyExitWording(interview);
    case 'soft-warning': {
      const title = `That was ${questionsAnswered(interview)} questions`;
      const text = `${describeStanding(interview)}Keep going, or finish?`;
      return { title, text, points: unclearAreas(interview), labels: GO_ON };
    }
    case 'delegation-streak':
      return {
        title: 'Would you rather see what is left at once?',
        text: 'You passed on the last three questions. The review lists every open one with its default, so you can answer only those you care about.',
        points: [],
        labels: GO_ON,
      };
    case 'replace-spec': {
      const change = pendingSpecChange(interview);
      return {
        title: 'Your edit and the new answer differ',
        text: `You edited ${change?.path ?? 'the spec'} by hand where an answer has now changed. Your other edits are kept either way.`,
        points: (change?.conflicts ?? []).flatMap(({ theirs, ours }) => [
          `Yours: ${theirs}`,
          `New: ${ours ?? 'the line is removed'}`,
        ]),
        labels: {
          'keep-mine': 'Keep my wording',
          replace: 'Use the new wording',
          'keep-both': 'Write the new wording to a copy',
        },
      };
    }
    case 'apply-changes':
      return {
        title: 'Make these changes?',
        text: `Your answers go into ${interview.source?.path ?? 'the spec'}. Nothing else in it changes.`,
        points: pendingSpecChange(interview)?.notes ?? [],
        labels: { replace: 'Make the changes', continue: 'Back to the review' },
      };
  }
}

function pendingDiff(interview: Interview): string | undefined {
  const change = pendingSpecChange(interview);
  return change ? createPatch(change.path, change.existing, change.text) : undefined;
}

export function promptScreen(interview: Interview, kind: PromptKind): Screen {
  const { labels, ...words } = promptWording(interview, kind);
  const actions = PROMPT_ACTIONS[kind].map((id) => ({ id, label: labels[id] ?? id }));
  return { at: 'prompt', ...words, actions, diff: pendingDiff(interview) };
}

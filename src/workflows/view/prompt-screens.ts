import { PROMPT_ACTIONS, type PromptAction } from '../../interview/apply-action';
import { gateBlockers } from '../../interview/clarity/clarity-gate';
import { formatPercent } from '../../interview/clarity/ambiguity-score';
import type { Interview, PromptKind } from '../../interview/interview-state';
import {
  currentAmbiguity,
  currentScoreRows,
  questionsAnswered,
} from '../../interview/interview-selectors';
import { stylePolicy } from '../../interview/styles/style-policies';
import type { Screen } from '../../interview/view-schema';

interface Wording {
  title: string;
  text: string;
  points: string[];
  labels: Partial<Record<PromptAction, string>>;
}

const GO_ON = { continue: 'Keep going', finish: 'Go to the review' };

function unclearAreas(interview: Interview): string[] {
  const gaps = currentScoreRows(interview).filter((row) => row.score < 0.9 && row.gap !== '');
  const areas = gaps.map((row) => `${row.name}, ${formatPercent(row.score)}: ${row.gap}`);
  return areas.length > 0 && stylePolicy(interview).gate === 'threshold'
    ? areas
    : gateBlockers(interview);
}

function promptWording(interview: Interview, kind: PromptKind): Wording {
  const standing = `Ambiguity is ${formatPercent(currentAmbiguity(interview))}, and the threshold is ${formatPercent(interview.rules.ambiguityThreshold)}.`;
  const points = unclearAreas(interview);
  switch (kind) {
    case 'early-exit':
      return {
        title: 'Finish now?',
        text: `${standing} What stays open goes into the spec as a labelled assumption.`,
        points,
        labels: { finish: 'Finish anyway', continue: 'Ask two or three more', cancel: 'Cancel' },
      };
    case 'soft-warning': {
      const title = `That was ${questionsAnswered(interview)} questions`;
      return { title, text: `${standing} Keep going, or finish?`, points, labels: GO_ON };
    }
    case 'delegation-streak':
      return {
        title: 'Would you rather see what is left at once?',
        text: 'You passed on the last three questions. The review lists every open one with its default, so you can answer only those you care about.',
        points: [],
        labels: GO_ON,
      };
    case 'replace-spec': {
      const isEdited = interview.conflict?.existing !== interview.spec?.text;
      return {
        title: 'Replace the spec?',
        text: `${interview.spec?.path ?? 'The spec'} exists already.`,
        points: isEdited
          ? ['It has edits that the interview has not seen. Replacing it loses them.']
          : [],
        labels: { replace: 'Replace it', 'keep-both': 'Keep both' },
      };
    }
  }
}

export function promptScreen(interview: Interview, kind: PromptKind): Screen {
  const { labels, ...words } = promptWording(interview, kind);
  const actions = PROMPT_ACTIONS[kind].map((id) => ({ id, label: labels[id] ?? id }));
  return { at: 'prompt', ...words, actions };
}

import type { Interview } from '../interview';
import { admitItems } from '../ledger/admission';
import { appendRound } from '../ledger/answers';
import { changeAnswer } from '../ledger/changed-answers';
import { ProblemError } from '../problem';
import type { ItemProposal } from '../proposal';
import type { Answer } from '../question';
import { stylePolicy } from '../styles/style-policies';
import { switchStyle } from '../styles/switching';
import { plural } from '../words';
import { enterEdits, type SpecEdit } from './edits';
import { askMore, MORE_QUESTIONS } from './review';

/** The spec as the user has it now, and why the interview is reopened. */
export interface Reopening {
  edits: SpecEdit[];
  specText: string | null;
  /** A changed answer, or what a cold read found. With neither, the user wants more questions. */
  change?: Answer;
  items?: ItemProposal[];
}

/**
 * Takes a finished interview back to its questions, with hand edits as the user's answers. A quick
 * one that needs more questions goes on in the deep style.
 */
export function reopen(
  interview: Interview,
  { edits, specText, change, items: proposed = [] }: Reopening,
): Interview {
  if (interview.stage.at !== 'done') {
    throw new ProblemError(
      'not-available',
      'This interview is not finished.',
      'Resume it instead.',
    );
  }
  const spec = interview.spec && { ...interview.spec, text: specText ?? interview.spec.text };
  const entered = enterEdits(interview, edits);
  const found = plural(proposed.length, 'thing');
  const edited: Interview = {
    ...appendRound(entered.interview, 'spec-edit', entered.exchanges),
    spec,
    answering: 'user',
    notices:
      proposed.length > 0
        ? [`The cold read found ${found} that a builder would have to guess.`]
        : [],
  };
  if (change) return changeAnswer(edited, change);
  const terms = { through: edited.rounds.length, isLimited: false, challenge: null };
  const next = { ...edited, items: admitItems(edited, proposed, terms) };
  const { reopensAs } = stylePolicy(next);
  if (reopensAs !== next.style) return switchStyle(next, reopensAs);
  return askMore(next, false, proposed.length || MORE_QUESTIONS);
}

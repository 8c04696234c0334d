import { admitItems } from './admission';
import { changeAnswer } from './changing';
import type { ItemProposal } from './proposal';
import type { Answer } from './question';
import { appendRound } from './answers';
import type { Interview } from './interview';
import { CONCERNS, type Item } from './ledger';
import { ProblemError } from './problem';
import { nextRoundNumber } from './progress';
import { askMore, criterionStatement, goalStatement, MORE_QUESTIONS } from './review';
import { enterStatements, type Statement } from './statements';
import { switchStyle } from './styles';
import { traceSpec } from './trace';
import { sameWords } from './words';

/** A line that the user added to a written spec, or took out of it. */
export interface SpecEdit {
  section: string;
  change: 'added' | 'removed';
  text: string;
  /** The items that the line names as its sources. */
  itemIds: string[];
}

function statementOf({ section, text }: SpecEdit): Statement {
  const prompt = `Written into the spec, under ${section}:`;
  if (sameWords(section, 'Goal')) return goalStatement(text, prompt);
  if (sameWords(section, 'Acceptance Criteria')) return criterionStatement(text, prompt);
  const concern = sameWords(section, 'Non-Goals') ? CONCERNS.outOfScope : 'spec-edit';
  return { title: 'Added to the spec', concern, dimension: 'constraints', prompt, text };
}

function removalOf({ section, text }: SpecEdit): Statement {
  const prompt = `Taken out of the spec, under ${section}:`;
  return {
    title: 'Taken out of the spec',
    concern: 'spec-edit',
    dimension: 'constraints',
    prompt,
    text,
  };
}

/** The items whose every line in the spec was taken out or rewritten. */
function itemsLeftOut(interview: Interview, removed: SpecEdit[]): Set<string> {
  const { constraints, nonGoals, criteria } = traceSpec(interview);
  const cited = [...constraints, ...nonGoals, ...criteria].flatMap((line) => line.sources);
  const gone = removed.flatMap((edit) => edit.itemIds);
  const timesIn = (ids: string[], id: string): number => ids.filter((other) => other === id).length;
  const citedIds = cited.map(({ id }) => id);
  return new Set(gone.filter((id) => timesIn(gone, id) >= timesIn(citedIds, id)));
}

function applySpecEdits(interview: Interview, edits: SpecEdit[]): Interview {
  const removed = edits.filter((edit) => edit.change === 'removed');
  const added = edits.filter((edit) => edit.change === 'added');
  const entered = enterStatements(interview, [
    ...added.map(statementOf),
    ...removed.map(removalOf),
  ]);
  const removals = entered.exchanges.slice(added.length).map(({ answer }) => answer.itemId);
  const withdrawn = new Set([...itemsLeftOut(interview, removed), ...removals]);
  const source = { from: 'round', round: nextRoundNumber(interview), quote: '' } as const;
  const items = entered.interview.items.map((item): Item => {
    if (!withdrawn.has(item.id)) return item;
    const text = `Taken out of the spec by hand: ${item.resolution?.text ?? item.title}`;
    return { ...item, status: 'withdrawn', resolution: { text, source, unasked: false } };
  });
  return appendRound({ ...entered.interview, items }, 'spec-edit', entered.exchanges);
}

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
    throw new ProblemError('This interview is not finished.', 'Resume it instead.');
  }
  const spec = interview.spec && { ...interview.spec, text: specText ?? interview.spec.text };
  const edited: Interview = {
    ...applySpecEdits(interview, edits),
    spec,
    answering: 'user',
    notices: [],
  };
  if (change) return changeAnswer(edited, change);
  const terms = { through: edited.rounds.length, isLimited: false, challenge: null };
  const next = { ...edited, items: admitItems(edited, proposed, terms) };
  if (next.style === 'quick') return switchStyle(next, 'deep');
  return askMore(next, false, proposed.length || MORE_QUESTIONS);
}

import type { Context } from '../interview/context';
import { CONCERNS } from '../interview/ledger';
import { problemOf } from '../interview/problem';
import type { Evidence, ItemProposal, Proposal } from '../interview/proposal';
import type { Citation, Question } from '../interview/question';
import { checkCitation } from '../workspace/citations';
import { explore, type Exploration } from '../workspace/explore';
import type { Workspace } from '../workspace/gate';

function unexplored(note: string): Exploration {
  const context: Context = { type: 'greenfield', facts: [], files: [], notes: [note] };
  return { context, excerpts: [] };
}

/** An interview goes on without its workspace, as greenfield, and says so. */
export async function exploreOrGoOn(
  workspace: Workspace | null,
  idea: string,
  signal: AbortSignal,
): Promise<Exploration> {
  if (!workspace) return unexplored('No folder was open, so no code was explored.');
  try {
    return await explore(workspace, idea, { signal });
  } catch (error) {
    signal.throwIfAborted();
    const { cause } = problemOf(error);
    return unexplored(`Exploring failed, so the project is taken as greenfield. ${cause}`);
  }
}

async function checked(workspace: Workspace | null, citations: Citation[]): Promise<Citation[]> {
  if (!workspace) return [];
  const found = await Promise.all(citations.map((each) => checkCitation(workspace, each)));
  return found.filter((citation) => citation !== undefined);
}

async function groundQuestion(workspace: Workspace | null, question: Question): Promise<Question> {
  return { ...question, citations: await checked(workspace, question.citations) };
}

/** A claim that the request exists already is dropped with its citations. */
export async function groundItem(
  workspace: Workspace | null,
  item: ItemProposal,
): Promise<ItemProposal[]> {
  const question = await groundQuestion(workspace, item.question);
  const isBaseless = item.concern === CONCERNS.alreadyExists && question.citations.length === 0;
  return isBaseless ? [] : [{ ...item, question }];
}

async function groundEvidence<T extends { evidence: Evidence }>(
  workspace: Workspace | null,
  claim: T,
): Promise<T[]> {
  if (!('citation' in claim.evidence)) return [claim];
  const citations = await checked(workspace, [claim.evidence.citation]);
  return citations.map((citation) => ({ ...claim, evidence: { citation } }));
}

/** The proposal with only the citations that code finds in the workspace. */
export async function ground(workspace: Workspace | null, proposal: Proposal): Promise<Proposal> {
  const each = async <T>(
    list: T[],
    check: (w: Workspace | null, entry: T) => Promise<T[]>,
  ): Promise<T[]> => (await Promise.all(list.map((entry) => check(workspace, entry)))).flat();
  return {
    ...proposal,
    items: await each(proposal.items, groundItem),
    findings: await each(proposal.findings, groundEvidence),
    changes: await each(proposal.changes, groundEvidence),
  };
}

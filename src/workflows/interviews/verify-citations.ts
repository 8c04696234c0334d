import type { Interview } from '../../interview/interview-state';
import { admitConcern } from '../../interview/ledger/admit-items';
import type {
  ProposedChange,
  Evidence,
  QuickAssessment,
  ItemProposal,
  Proposal,
} from '../../interview/interviewer-port';
import type { Citation, Question } from '../../interview/question-schema';
import { checkCitation } from '../../workspace/check-citation';
import type { Workspace } from '../../workspace/workspace-reader';

/** Those that code finds, each at the line where it really is. */
async function keepVerified<T extends Citation>(
  workspace: Workspace | null,
  cited: T[],
): Promise<T[]> {
  if (!workspace) return [];
  const check = async (each: T): Promise<T[]> => {
    const found = await checkCitation(workspace, each);
    return found ? [{ ...each, ...found }] : [];
  };
  return (await Promise.all(cited.map(check))).flat();
}

async function verifyQuestion(workspace: Workspace | null, question: Question): Promise<Question> {
  return { ...question, citations: await keepVerified(workspace, question.citations) };
}

/** A claim that the request exists already is dropped with its citations. */
export async function verifyItemCitations(
  workspace: Workspace | null,
  items: ItemProposal[],
): Promise<ItemProposal[]> {
  const groundItem = async (item: ItemProposal): Promise<ItemProposal[]> => {
    const question = await verifyQuestion(workspace, item.question);
    const isBaseless =
      admitConcern(item.concern).role === 'already-exists' && question.citations.length === 0;
    return isBaseless ? [] : [{ ...item, question }];
  };
  return (await Promise.all(items.map(groundItem))).flat();
}

async function verifyEvidence<T extends { evidence: Evidence }>(
  workspace: Workspace | null,
  claim: T,
): Promise<T[]> {
  if (!('citation' in claim.evidence)) return [claim];
  const citations = await keepVerified(workspace, [claim.evidence.citation]);
  return citations.map((citation) => ({ ...claim, evidence: { citation } }));
}

export async function verifyChangeCitations(
  workspace: Workspace | null,
  changes: ProposedChange[],
): Promise<ProposedChange[]> {
  return (await Promise.all(changes.map((change) => verifyEvidence(workspace, change)))).flat();
}

/** The proposal with only the citations that code finds in the workspace. */
export async function verifyProposalCitations(
  workspace: Workspace | null,
  proposal: Proposal,
): Promise<Proposal> {
  const items = await verifyItemCitations(workspace, proposal.items);
  const findings = await Promise.all(
    proposal.findings.map((each) => verifyEvidence(workspace, each)),
  );
  const changes = await verifyChangeCitations(workspace, proposal.changes);
  return { ...proposal, items, findings: findings.flat(), changes };
}

export async function verifyQuickCitations(
  workspace: Workspace | null,
  assessment: QuickAssessment,
): Promise<QuickAssessment> {
  const { next, seen } = assessment;
  const question = next && (await verifyQuestion(workspace, next.question));
  return {
    ...assessment,
    seen: await keepVerified(workspace, seen),
    next: next && question && { ...next, question },
  };
}

export function listCitations({ context, items }: Interview): Citation[] {
  const inLedger = items.flatMap(({ question, resolution }) => [
    ...question.citations,
    ...(resolution?.source.from === 'workspace' ? [resolution.source] : []),
  ]);
  return [...(context?.facts ?? []), ...inLedger];
}

export async function findStaleCitations(
  workspace: Workspace | null,
  interview: Interview,
): Promise<Citation[]> {
  if (!workspace) return [];
  const stale: Citation[] = [];
  for (const { path, line, quote } of listCitations(interview)) {
    if (!(await checkCitation(workspace, { path, line, quote }))) stale.push({ path, line, quote });
  }
  return stale;
}

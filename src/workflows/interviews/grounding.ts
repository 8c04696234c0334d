import type { Interview } from '../../interview/interview';
import { admitConcern } from '../../interview/ledger/admission';
import type { Change, Evidence, Gauging, ItemProposal, Proposal } from '../../interview/proposal';
import type { Citation, Question } from '../../interview/question';
import { checkCitation } from '../../workspace/citations';
import type { Workspace } from '../../workspace/gate';

/** Those that code finds, each at the line where it really is. */
async function checked<T extends Citation>(workspace: Workspace | null, cited: T[]): Promise<T[]> {
  if (!workspace) return [];
  const check = async (each: T): Promise<T[]> => {
    const found = await checkCitation(workspace, each);
    return found ? [{ ...each, ...found }] : [];
  };
  return (await Promise.all(cited.map(check))).flat();
}

async function groundQuestion(workspace: Workspace | null, question: Question): Promise<Question> {
  return { ...question, citations: await checked(workspace, question.citations) };
}

/** A claim that the request exists already is dropped with its citations. */
export async function groundItems(
  workspace: Workspace | null,
  items: ItemProposal[],
): Promise<ItemProposal[]> {
  const groundItem = async (item: ItemProposal): Promise<ItemProposal[]> => {
    const question = await groundQuestion(workspace, item.question);
    const isBaseless =
      admitConcern(item.concern).role === 'already-exists' && question.citations.length === 0;
    return isBaseless ? [] : [{ ...item, question }];
  };
  return (await Promise.all(items.map(groundItem))).flat();
}

async function groundEvidence<T extends { evidence: Evidence }>(
  workspace: Workspace | null,
  claim: T,
): Promise<T[]> {
  if (!('citation' in claim.evidence)) return [claim];
  const citations = await checked(workspace, [claim.evidence.citation]);
  return citations.map((citation) => ({ ...claim, evidence: { citation } }));
}

export async function groundChanges(
  workspace: Workspace | null,
  changes: Change[],
): Promise<Change[]> {
  return (await Promise.all(changes.map((change) => groundEvidence(workspace, change)))).flat();
}

/** The proposal with only the citations that code finds in the workspace. */
export async function ground(workspace: Workspace | null, proposal: Proposal): Promise<Proposal> {
  const items = await groundItems(workspace, proposal.items);
  const findings = await Promise.all(
    proposal.findings.map((each) => groundEvidence(workspace, each)),
  );
  const changes = await groundChanges(workspace, proposal.changes);
  return { ...proposal, items, findings: findings.flat(), changes };
}

export async function groundGauging(
  workspace: Workspace | null,
  gauging: Gauging,
): Promise<Gauging> {
  const { next, seen } = gauging;
  const question = next && (await groundQuestion(workspace, next.question));
  return {
    ...gauging,
    seen: await checked(workspace, seen),
    next: next && question && { ...next, question },
  };
}

export function citationsOf({ context, items }: Interview): Citation[] {
  const inLedger = items.flatMap(({ question, resolution }) => [
    ...question.citations,
    ...(resolution?.source.from === 'workspace' ? [resolution.source] : []),
  ]);
  return [...(context?.facts ?? []), ...inLedger];
}

export async function staleCitations(
  workspace: Workspace | null,
  interview: Interview,
): Promise<Citation[]> {
  if (!workspace) return [];
  const stale: Citation[] = [];
  for (const { path, line, quote } of citationsOf(interview)) {
    if (!(await checkCitation(workspace, { path, line, quote }))) stale.push({ path, line, quote });
  }
  return stale;
}

import path from 'node:path';
import { isUnderOmc } from '../../common/omc-paths';
import { plural } from '../../common/text-helpers';
import type { Interview } from '../../interview/interview-state';
import type {
  Evidence,
  ItemProposal,
  Proposal,
  ProposedChange,
  QuickAssessment,
  ReadingProposal,
} from '../../interview/interviewer-port';
import { admitConcern } from '../../interview/ledger/admit-items';
import { type Citation, citationSchema, type Question } from '../../interview/question-schema';
import type { CitedText } from '../../interview/replies/reply-state';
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
  // An earlier decision is shown beside a question, and never settles one unseen.
  if (isUnderOmc(path.posix.normalize(claim.evidence.citation.path))) return [];
  const citations = await keepVerified(workspace, [claim.evidence.citation]);
  return citations.map((citation) => ({ ...claim, evidence: { citation } }));
}

async function verifyChangeCitations(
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

/** The user is told where the code does not bear a citation out. */
export async function verifyReplyCitations(
  workspace: Workspace | null,
  { text, citations }: CitedText,
): Promise<CitedText> {
  const found = await keepVerified(workspace, citations);
  const missing = citations.length - found.length;
  const doubt =
    missing > 0
      ? `\n(${plural(missing, 'line')} that this cites could not be found in the code.)`
      : '';
  return { text: text + doubt, citations: found };
}

export async function verifyReadingCitations(
  workspace: Workspace | null,
  proposal: ReadingProposal,
): Promise<ReadingProposal> {
  return {
    ...proposal,
    items: await verifyItemCitations(workspace, proposal.items),
    changes: await verifyChangeCitations(workspace, proposal.changes),
    tell: await Promise.all(
      (proposal.tell ?? []).map((each) => verifyReplyCitations(workspace, each)),
    ),
  };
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

export function listCitations({ context, items, replies }: Interview): Citation[] {
  const inLedger = items.flatMap(({ question, resolution }) => [
    ...question.citations,
    ...(resolution?.source.from === 'workspace' ? [resolution.source] : []),
  ]);
  return [...(context?.facts ?? []), ...inLedger, ...replies.flatMap(({ citations }) => citations)];
}

export async function findStaleCitations(
  workspace: Workspace | null,
  interview: Interview,
): Promise<Citation[]> {
  if (!workspace) return [];
  const stale: Citation[] = [];
  for (const cited of listCitations(interview)) {
    const citation = citationSchema.parse(cited);
    if (!(await checkCitation(workspace, citation))) stale.push(citation);
  }
  return stale;
}

import type { Scores } from './clarity/ambiguity-score';
import type { Entity } from './clarity/entity-ontology';
import type { EarlierDecision } from './earlier-decision';
import type { Interview, InterviewerTag } from './interview-state';
import type { ChallengeMode, Item } from './ledger/ledger-items';
import type { Sketch } from './option-sketch';
import type { Citation, Question } from './question-schema';
import type { CitedText } from './replies/reply-state';
import type { SpecDraft } from './review/spec-draft';
import type { QuickInterview } from './styles/quick/quick-facts';
import type { Excerpt, KeptRead, LookUpQuery, WorkspaceFact } from './workspace-context';

type Labels = Pick<Item, 'title' | 'component' | 'concern' | 'dimension'>;

export interface ItemProposal
  extends Labels, Pick<Item, 'kind' | 'class' | 'impact' | 'required' | 'question' | 'challenge'> {
  /** Names the item within this proposal only. Code gives the id. */
  key: string;
  /** Keys of this proposal, or ids of the ledger. */
  dependsOn: string[];
  /** For a contradiction: the two statements, each of which code must find. */
  conflicting?: [string, string];
  /** A decision of an earlier spec that the idea goes against. */
  conflictsWith?: EarlierDecision;
  /** For a workspace fact: where to look. */
  where?: LookUpQuery;
}

/** Words from the idea or an answer, or a citation that code has checked. */
export type Evidence = { quote: string } | { citation: Citation };

/** Something already decided that no item asks about. It enters the ledger settled. */
export interface ProposedFinding extends Labels {
  decision: string;
  evidence: Evidence;
}

export interface ProposedChange {
  itemId: string;
  to: 'answered' | 'partly-answered' | 'delegated' | 'deferred' | 'withdrawn';
  /** What was decided; for a withdrawal, why. */
  decision: string;
  evidence: Evidence;
}

/** What an interviewer would like to happen to the ledger. Code decides how much of it does. */
export interface Proposal {
  /** Only an opening's are used. */
  title?: string;
  components?: string[];
  items: ItemProposal[];
  findings: ProposedFinding[];
  changes: ProposedChange[];
  /** Unsettled items put in other words, or narrowed to the half that is still open. */
  rewordings: { itemId: string; question: Question }[];
  /** Ids of items that have turned out to be high-impact. */
  raise: string[];
  /** What the code shows that bears on the user's decisions. Each is shown to them. */
  tell?: CitedText[];
  /** The user's exact words, where an answer held a question for the interviewer. */
  asked?: string;
  /** The user's exact words, where they no longer want anything built. */
  dropped?: string;
  /** `ledger` scores each dimension by its settled share, after the changes. */
  scores: Scores | 'ledger';
  /** The whole list, reusing earlier names. */
  entities: Entity[];
}

/** What reading the code settles, and how it changes the questions. */
export type ReadingProposal = Pick<Proposal, 'changes' | 'rewordings' | 'items' | 'tell'>;

/**
 * What an interviewer proposes after each turn of a quick interview. Code decides what is accepted.
 */
export interface QuickAssessment {
  title: string;
  /** The work in one sentence. */
  goal: string;
  mode: string;
  facts: { id: string; to: 'answered' | 'delegated' | 'deferred'; value: string; quote: string }[];
  next: { factId: string; question: Question } | null;
  note: string;
  /** What was read in the workspace, stated and not diagnosed. */
  seen: WorkspaceFact[];
  needsSurvey: boolean;
}

/** A model's answer in the author's place. It is never counted as the user's. */
export interface StandInAnswer {
  itemId: string;
  decision: string;
  reason: string;
}

/** What every call to an interviewer carries. */
export interface InterviewerCall {
  interview: Interview;
  signal: AbortSignal;
  onUsage: (usage: Interview['usage']) => void;
  onProgress: (text: string) => void;
  onNotice: (text: string) => void;
  /** For the code that a call has read, and the steps that this took. */
  onRead?: (reads: KeptRead[], steps: number) => void;
}

export interface OpeningCall extends InterviewerCall {
  /** For the items so far, each time one more is known. They stay in the proposal too. */
  onItems: (items: ItemProposal[]) => void;
}

export interface AssessmentCall extends InterviewerCall {
  /** Rounds after this one are new. Picks, delegations and deferrals in them are already applied. */
  scoredThrough: number;
  /** The mode that is coming due. The proposal should hold one item tagged with it. */
  challenge: ChallengeMode | null;
  /** The files that the new answers name. */
  excerpts?: Excerpt[];
  /** For the first part of the proposal, as soon as it is known. It stays in the proposal too. */
  onAnswersRead?: (reading: Pick<Proposal, 'changes' | 'asked' | 'dropped'>) => void;
}

export interface QuickAssessmentCall extends InterviewerCall {
  interview: QuickInterview;
  /** What the user or the comment points at. */
  excerpts: Excerpt[];
  /** Reads a little more. It gives nothing for what may not be read. */
  read: (where: LookUpQuery) => Promise<Excerpt[]>;
}

/** An interviewer only proposes. */
export interface Interviewer {
  readonly tag: InterviewerTag;
  open(call: OpeningCall): Promise<Proposal>;
  assess(call: AssessmentCall): Promise<Proposal>;
  /** Reads the code for these look-ups. */
  lookUp(call: InterviewerCall & { items: Item[] }): Promise<ReadingProposal>;
  /** The quick style's one call a turn. */
  assessQuick(call: QuickAssessmentCall): Promise<QuickAssessment>;
  /** Only a model can answer in the author's place, or sketch. */
  readonly extras?: {
    standIn(call: InterviewerCall & { items: Item[] }): Promise<StandInAnswer[]>;
    sketch(call: InterviewerCall & { item: Item }): Promise<Sketch>;
  };
  draft(call: InterviewerCall): Promise<SpecDraft>;
  /** Answers a question of the user's, perhaps about one item. It changes nothing. */
  reply(call: InterviewerCall & { question: string; item: Item | undefined }): Promise<CitedText>;
}

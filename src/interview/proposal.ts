import type { Entity } from './clarity/ontology';
import type { Scores } from './clarity/scoring';
import type { Excerpt, Fact, LookUp } from './context';
import type { Draft } from './ending/draft';
import type { Interview, InterviewerTag } from './interview';
import type { ChallengeMode, Item } from './ledger/items';
import type { Citation, Question } from './question';
import type { Sketch } from './sketch';
import type { QuickInterview } from './styles/quick/facts';

type Labels = Pick<Item, 'title' | 'component' | 'concern' | 'dimension'>;

export interface ItemProposal
  extends Labels, Pick<Item, 'kind' | 'class' | 'impact' | 'required' | 'question' | 'challenge'> {
  /** Names the item within this proposal only. Code gives the id. */
  key: string;
  /** Keys of this proposal, or ids of the ledger. */
  dependsOn: string[];
  /** For a contradiction: the two statements, each of which code must find. */
  conflicting?: [string, string];
  /** For a workspace fact: where to look. */
  where?: LookUp;
}

/** Words from the idea or an answer, or a citation that code has checked. */
export type Evidence = { quote: string } | { citation: Citation };

/** Something already decided that no item asks about. It enters the ledger settled. */
export interface Finding extends Labels {
  decision: string;
  evidence: Evidence;
}

export interface Change {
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
  findings: Finding[];
  changes: Change[];
  /** Unsettled items put in other words, or narrowed to the half that is still open. */
  rewordings: { itemId: string; question: Question }[];
  /** Ids of items that have turned out to be high-impact. */
  raise: string[];
  /** `ledger` scores each dimension by its settled share, after the changes. */
  scores: Scores | 'ledger';
  /** The whole list, reusing earlier names. */
  entities: Entity[];
}

/** An interviewer's reading of a quick interview. As ever, code decides what stands. */
export interface Gauging {
  title: string;
  /** The work in one sentence. */
  goal: string;
  mode: string;
  facts: { id: string; to: 'answered' | 'delegated' | 'deferred'; value: string; quote: string }[];
  next: { factId: string; question: Question } | null;
  note: string;
  /** What was read in the workspace, stated and not diagnosed. */
  seen: Fact[];
  needsSurvey: boolean;
}

/** A model's answer in the author's place. It is never counted as the user's. */
export interface StandIn {
  itemId: string;
  decision: string;
  reason: string;
}

/** What every call to an interviewer carries. */
export interface Call {
  interview: Interview;
  signal: AbortSignal;
  onUsage: (usage: Interview['usage']) => void;
  onProgress: (text: string) => void;
  onNotice: (text: string) => void;
}

export interface OpeningCall extends Call {
  excerpts: Excerpt[];
  /** For the items so far, each time one more is known. They stay in the proposal too. */
  onItems: (items: ItemProposal[]) => void;
}

export interface AssessmentCall extends Call {
  /** Rounds after this one are new. Picks, delegations and deferrals in them are already applied. */
  scoredThrough: number;
  /** The mode that is coming due. The proposal should hold one item tagged with it. */
  challenge: ChallengeMode | null;
}

export interface GaugingCall extends Call {
  interview: QuickInterview;
  /** What the user or the comment points at. */
  excerpts: Excerpt[];
  /** Reads a little more. It gives nothing for what may not be read. */
  read: (where: LookUp) => Promise<Excerpt[]>;
}

/** An interviewer only proposes. */
export interface Interviewer {
  readonly tag: InterviewerTag;
  open(call: OpeningCall): Promise<Proposal>;
  assess(call: AssessmentCall): Promise<Proposal>;
  /** What the excerpts settle: the looked-up item, and any other that they answer. */
  examine(call: Call & { item: Item; excerpts: Excerpt[] }): Promise<Change[]>;
  /** The quick style's one call a turn. */
  gauge(call: GaugingCall): Promise<Gauging>;
  /** Only a model can answer in the author's place, or sketch. */
  readonly extras?: {
    standIn(call: Call & { items: Item[] }): Promise<StandIn[]>;
    sketch(call: Call & { item: Item }): Promise<Sketch>;
  };
  draft(call: Call): Promise<Draft>;
  /** The question in plainer words, with an example. It changes nothing. */
  explain(call: Call & { item: Item }): Promise<string>;
}

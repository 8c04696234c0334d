import type { Entity } from '../interview/clarity/entity-ontology';
import type { Wording } from './parser/node-text';

/** A statement with all that governs it, and without its bullet, box, id and source note. */
export interface SpecLine extends Wording {
  /** Another tool's id for it, such as "FR-001". Empty where it has none. */
  tag: string;
  /** Such as "D1, D4 delegated" or "proposed". Empty where the line has none. */
  note: string;
  /** Counted from 1. */
  line: number;
}

/** A section that code does not read. */
export interface CarriedSection {
  /** Markdown. Empty for text under no heading. */
  title: string;
  /** 0 unless it stands in another carried section. */
  level: number;
  markdown: string;
}

/** A spec as it was read. Each word of its body is in one of the lists, the goal or `carried`. */
export interface Spec {
  title: string;
  goal: string;
  goalMarkdown: string;
  constraints: SpecLine[];
  nonGoals: SpecLine[];
  /** A criterion that has no id in the file gets the next free one. */
  criteria: (SpecLine & { id: string })[];
  decisions: SpecLine[];
  openQuestions: SpecLine[];
  clarifications: SpecLine[];
  assumptions: SpecLine[];
  context: SpecLine[];
  entities: Entity[];
  carried: CarriedSection[];
  /** The Markdown as it was written, less the record-keeping and what is struck out. */
  body: string;
  /** Names for what the file has and the lists above do not, such as "Interview Transcript". */
  leftOut: string[];
  /** Each is null where the file does not say. */
  interviewId: string | null;
  ambiguity: number | null;
  type: string | null;
  status: string | null;
  ending: string | null;
  /** The built-in interviewer was the last to see it. */
  isChecklistOnly: boolean;
  /** Answers in it came through an agent's chat. */
  isRelayed: boolean;
  /** Of an autoresearch spec: the command that judges an attempt, and which attempts are kept. */
  research?: { evaluator: string; keepPolicy: string };
}

/** The lists of a spec, in the order in which they are written. */
export const LIST_KEYS = [
  'constraints',
  'nonGoals',
  'criteria',
  'decisions',
  'openQuestions',
  'clarifications',
  'assumptions',
  'context',
] as const;
export type ListKey = (typeof LIST_KEYS)[number];

import type { Entity } from '../interview/clarity/entity-ontology';

export interface SpecLine {
  /** Without its bullet, box, id and source note. */
  text: string;
  /** Such as "D1, D4 delegated" or "proposed". Empty where the line has none. */
  note: string;
  /** Counted from 1. */
  line: number;
}

/** A spec as it was read back. Once written, the file is the truth. */
export interface Spec {
  title: string;
  goal: string;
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
  /** Each is null where the file does not say. */
  interviewId: string | null;
  ambiguity: number | null;
  type: string | null;
  status: string | null;
  ending: string | null;
}

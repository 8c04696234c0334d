import type { Item } from '../../../interview/ledger/items';
import type { Dimension } from '../../../interview/clarity/scoring';

export type Section = 'constraints' | 'nonGoals' | 'criteria';

export interface Choice {
  label: string;
  /** Shown as the option's consequence, and written to the spec in the same words. */
  sentence: string;
  section: Section;
  /** The id of a capability that picking it brings up. */
  raises?: string;
}

/** One thing to settle. In its texts, `{thing}` and `{things}` stand for the idea's subject. */
export interface Concern {
  /** Saved in interviews as the item's concern, so it never changes. */
  id: string;
  title: string;
  dimension: Dimension;
  ask: string;
  why: string;
  /** The first adds least, and is the recommendation. */
  choices: Choice[];
  multiple?: true;
  /** Only the user knows it, so nothing is recommended. */
  userFact?: true;
  class?: Item['class'];
  /** High-impact however many questions there are already. */
  always?: true;
  /**
   * A change is plumbing or a feature. An action is a feature that changes what is stored.
   * Unfamiliar work is new, and in no field that the catalogue knows.
   */
  only?: 'screens' | 'new' | 'unfamiliar' | 'change' | 'plumbing' | 'feature' | 'action';
  /** How the simplifier asks it, as a smaller version that might do. */
  least?: string;
  /** An answer describes what is shown, so a capability that it names is not being asked for. */
  describes?: true;
  /** Asked only where the goal matches. */
  about?: RegExp;
  /** Matches a sentence that answers it. A miss costs a question; a false match loses one. */
  said?: RegExp;
}

/** A question that a topic words for itself, under a concern that every interview shares. */
export type Wording = Pick<Concern, 'ask' | 'choices' | 'multiple'> & { title?: string };

/** A capability that an idea may name, or a kind of work. */
export interface Topic {
  id: string;
  name: string;
  cue: RegExp;
  /** The most telling first: a short interview takes only the first few. */
  concerns: Concern[];
  /** The question that asks for one real input and its exact result. */
  example?: string;
  awkward?: Wording;
  /** The contrarian's question, on what such work usually takes for granted. */
  doubt?: Wording;
  /** What a builder might add unasked, offered as non-goals. */
  extras?: string[];
}

export interface Kind extends Topic {
  example: string;
  awkward: Wording;
  doubt: Wording;
  screens?: true;
  /** It works on capabilities that exist, so naming one is no reason to design it. */
  repairs?: true;
  /** Frameworks that suggest this kind when the idea does not. */
  frameworks?: RegExp;
}

function choiceIn(section: Section) {
  return (label: string, sentence: string, raises?: string): Choice => ({
    label,
    sentence,
    section,
    raises,
  });
}

export const rule = choiceIn('constraints');
export const check = choiceIn('criteria');
export const omit = choiceIn('nonGoals');

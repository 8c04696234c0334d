// What other extensions can call. This file imports nothing, so that a caller can copy it.

export interface NeededFact {
  /** Modes that use the same id share the fact. */
  id: string;
  description: string;
  /** The sort of question that finds it. The default is `clarify`. */
  sort?: 'clarify' | 'scope' | 'boundary' | 'success';
  /** What to ask when no model words the question. */
  question?: string;
  /** Ready answers. The first is recommended. */
  options?: string[];
}

export interface Mode {
  id: string;
  description?: string;
  /** For something that does not exist yet: its first principle is asked, once. */
  isNew?: boolean;
  facts: NeededFact[];
}

export interface ClarifyRequest {
  /** What the user wants, in their own words. */
  intent: string;
  /** Without them, the modes are those of a TODO: feature, bug, refactor and new. */
  modes?: Mode[];
}

export interface QuickResult {
  mode: string;
  /** By fact id. A side question that was answered is among them. */
  facts: Record<string, string>;
  /** The ids of the facts that took a default. */
  delegated: string[];
  /** The ids of the mode's facts that are still missing. */
  unmet: string[];
  firstPrincipleAsked: boolean;
  ending: 'converged' | 'unresolved' | 'stopped';
}

export interface DeepInterviewApi {
  /**
   * Asks the user until one mode has all its facts. Resolves as `stopped` when they stop, close
   * the panel or open another interview. Rejects when the request is not valid.
   */
  clarify(request: ClarifyRequest): Promise<QuickResult>;
}

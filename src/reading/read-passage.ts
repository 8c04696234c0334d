import type { KeptRead } from '../interview/workspace-context';

/** One result of reading, as the model sees it. */
export interface ReadPassage {
  text: string;
  /** How to read it again. A note has none. */
  source?: KeptRead;
  /** A sentence for the user, when a cap or the gate kept something out. */
  leftOut?: string;
}

export function notePassage(text: string, leftOut?: string): ReadPassage {
  return { text: `# Note: ${text}`, leftOut };
}

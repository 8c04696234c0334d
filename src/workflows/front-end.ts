import type { ModelSource } from '../models/model-source';
import type { Project } from './project';

/** What the workflows need from the editor or the terminal. */
export interface FrontEnd {
  /** Null means the built-in interviewer. */
  models(): Promise<ModelSource | null>;
  /** The text of a file that is open with unsaved changes. */
  unsavedText(absolutePath: string): string | undefined;
  /** Saves those changes, if there are any. */
  saveDocument?(absolutePath: string): Promise<void>;
  /** Where to write the spec of an interview that was held with no folder open. */
  askForProject(): Promise<Project | undefined>;
  /** It is the server of an agent, which reads the code with its own tools. */
  readonly isAgent?: boolean;
  /** The terminal program's bundle, whose MCP server a run gives to its agent. */
  readonly serverProgram?: string;
  log: (error: unknown) => void;
}

import type { Spec } from '../spec-types';

export interface ExportInput {
  spec: Spec;
  /** The spec's file, for the export to point back at. */
  path: string;
  slug: string;
  /** YYYY-MM-DD. */
  date: string;
  /** The names in the format's `folder`. */
  neighbours: readonly string[];
}

export interface ExportOutput {
  files: { path: string; text: string }[];
  /** What the user should know before writing. */
  notes: string[];
}

export interface ExportFormat {
  label: string;
  /** Any of these paths shows that a workspace uses the format. */
  signs: readonly string[];
  /** The folder whose names decide the export's own. */
  folder?: string;
  render(source: ExportInput): ExportOutput;
}

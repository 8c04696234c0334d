import type { Spec } from '../spec';

export interface Source {
  spec: Spec;
  /** The spec's file, for the export to point back at. */
  path: string;
  slug: string;
  /** YYYY-MM-DD. */
  date: string;
  /** The names in the format's `folder`. */
  neighbours: readonly string[];
}

export interface Export {
  files: { path: string; text: string }[];
  /** What the user should know before writing. */
  notes: string[];
}

export interface Format {
  label: string;
  /** Any of these paths shows that a workspace uses the format. */
  signs: readonly string[];
  /** The folder whose names decide the export's own. */
  folder?: string;
  render(source: Source): Export;
}

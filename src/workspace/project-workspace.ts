import type { DecisionIndex } from '../interview/earlier-decision';
import { isEarlierSpecPath } from './earlier-specs';
import {
  Workspace,
  type SkippedFile,
  type TextFile,
  type WorkspaceOptions,
} from './workspace-reader';

/** The decision index. It needs the spec parser, which this folder may not import. */
export interface EarlierSpecs {
  listDecisions(except: string | undefined): Promise<DecisionIndex>;
  /** A spec's lines, masked, and blank where they are no part of a decision. */
  readDecidedLines(spec: string): Promise<string[]>;
}

/** A workspace in which an earlier spec shows its decisions. A plain one shows none of its lines. */
export class ProjectWorkspace extends Workspace {
  constructor(
    root: string,
    options: WorkspaceOptions,
    readonly earlierSpecs: EarlierSpecs,
  ) {
    super(root, options);
  }

  override async read(relativePath: string): Promise<TextFile | SkippedFile> {
    const file = await super.read(relativePath);
    if ('skipped' in file || !isEarlierSpecPath(file.path)) return file;
    return this.earlierSpecs.readDecidedLines(file.path).then(
      (lines) => ({ path: file.path, lines }),
      () => ({ skipped: 'unreadable' }),
    );
  }
}

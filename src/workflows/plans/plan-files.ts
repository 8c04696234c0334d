import { MAX_BYTES } from '../../common/limits';
import type { KeptRead } from '../../interview/workspace-context';
import { createPlanState, planStateSchema, type PlanState } from '../../plans/plan-state';
import { DRAFT_STATUS, type PlanSource } from '../../plans/render-plan';
import { matchesDigest, specDigest } from '../../specs/spec-digest';
import { CheckpointFile } from '../../storage/checkpoint-file';
import type { ProjectFiles } from '../../storage/project-files';
import { shortHash } from '../../storage/slugify';
import { planPaths, type PlanPaths } from './approved-plan';
import { planReadsFile } from './kept-reads';

/** The files of one spec's plan: its checkpoint, its draft and, once approved, the plan. */
export class PlanFiles {
  readonly paths: PlanPaths;
  private readonly checkpoint: CheckpointFile<PlanState>;
  private written = '';

  constructor(
    private readonly files: ProjectFiles,
    private readonly source: PlanSource,
    private readonly onNotice: (text: string) => void,
  ) {
    this.paths = planPaths(source.path);
    this.checkpoint = new CheckpointFile(files, this.paths.state, planStateSchema);
  }

  /** The checkpoint, unless the spec has changed since. */
  async load(): Promise<PlanState> {
    const digest = specDigest(this.source.spec);
    const saved = await this.checkpoint.read();
    this.written = saved?.written ?? '';
    return saved && matchesDigest(this.source.spec, saved.digest) ? saved : createPlanState(digest);
  }

  async save(state: PlanState, draft: string | undefined): Promise<void> {
    if (draft !== undefined && shortHash(draft) !== this.written) await this.writeDraft(draft);
    await this.checkpoint.write({ ...state, written: this.written });
  }

  readDraft(): Promise<string | undefined> {
    return this.files.read(this.paths.draft, MAX_BYTES.spec);
  }

  async hasPlan(): Promise<boolean> {
    return (await this.files.read(this.paths.plan, MAX_BYTES.spec)) !== undefined;
  }

  /** `draft` is the file as the user last saw it, so their edits are what is approved. */
  async approve(draft: string, reads: KeptRead[], today: string): Promise<void> {
    if (reads.length > 0) await planReadsFile(this.files, this.source.path).write({ reads });
    await this.files.write(
      this.paths.plan,
      draft.replace(DRAFT_STATUS, `- Status: approved ${today}`),
    );
    await this.files.remove(this.paths.draft);
    await this.files.remove(this.paths.state);
  }

  private async writeDraft(text: string): Promise<void> {
    const existing = await this.readDraft();
    if (existing !== undefined && existing !== text && shortHash(existing) !== this.written) {
      const copy = this.paths.draft.replace(/\.md$/, `.edited-${shortHash(existing)}.md`);
      await this.files.write(copy, existing);
      this.onNotice(`The draft had edits of yours, which are kept in ${copy}.`);
    }
    await this.files.write(this.paths.draft, text);
    this.written = shortHash(text);
  }
}

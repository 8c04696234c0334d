import path from 'node:path';
import { ProblemError } from '../../common/problem-error';
import type { Model } from '../../models/model-port';
import { type ConsensusContext, seekConsensus } from '../../plans/consensus-loop';
import {
  type ApprovalDecision,
  approvalPrompt,
  askForChanges,
  changedSpecPrompt,
} from '../../plans/plan-approval';
import { renderPlanOutline } from '../../plans/plan-outline';
import type { PlanProgress, PlanStatus } from '../../plans/plan-progress';
import { PlanRoles } from '../../plans/plan-roles';
import {
  bestDraft,
  createPlanState,
  getPlanStatus,
  listFilesRead,
  listNotSeen,
  type PlanState,
} from '../../plans/plan-state';
import { renderPlan } from '../../plans/render-plan';
import { validatePlan } from '../../plans/validate-plan';
import { specDigest } from '../../specs/spec-digest';
import { type Exploration, exploreWorkspace } from '../../workspace/explore-workspace';
import type { Workspace } from '../../workspace/workspace-reader';
import type { FrontEnd } from '../front-end';
import { modelRequiredError } from '../interviews/choose-interviewer';
import { readAsSpec, readCurrentText } from '../interviews/spec-file';
import { type LoadedSpec, loadSpec } from '../load-spec';
import { openModels } from '../mask-user-text';
import { Procedure, type ProcedureContext } from '../procedure';
import type { Project } from '../project';
import { saveClarifications, todayAsIsoDate } from '../save-clarifications';
import { PlanFiles } from './plan-files';
import { openPlanReader, type PlanReader } from './plan-reading';

type Outcome = NonNullable<PlanProgress['outcome']>;

/** One attempt at a spec's plan, from wherever the last one was left. */
class PlanWorkflow {
  private readonly files: PlanFiles;
  private progress: PlanProgress;
  /** As last saved. */
  private state = createPlanState('');
  private reading: PlanReader | undefined;

  constructor(
    private readonly project: Project,
    private readonly frontEnd: FrontEnd,
    private readonly source: LoadedSpec,
    private readonly context: ProcedureContext<PlanProgress>,
  ) {
    this.files = new PlanFiles(project.files, source, context.onNotice);
    this.progress = initialProgress(source);
  }

  async run(): Promise<void> {
    const outcome = await this.plan();
    if (outcome === 'replan') return this.replan();
    this.show({ outcome, draft: outcome.is === 'approved' ? null : this.progress.draft });
  }

  private async replan(): Promise<void> {
    const { project, frontEnd, source, context } = this;
    await frontEnd.saveDocument?.(this.specFile);
    const changed = await loadSpec(project, source.path);
    context.show(initialProgress(changed));
    return new PlanWorkflow(project, frontEnd, changed, context).run();
  }

  private get specFile(): string {
    return path.resolve(this.project.files.root, this.source.path);
  }

  /** Unsaved changes count too, because they are what the user sees. */
  private async hasSpecChanged(): Promise<boolean> {
    const { project, source } = this;
    const unsaved = this.frontEnd.unsavedText(this.specFile);
    const now =
      unsaved === undefined
        ? (await loadSpec(project, source.path)).spec
        : await readAsSpec(project, unsaved, source.path);
    return specDigest(now) !== specDigest(source.spec);
  }

  private async plan(): Promise<Outcome | 'replan'> {
    const { project, source, context } = this;
    const { spec } = source;
    const workspace = project.openWorkspace();
    let state = await this.files.load();
    const topic = [spec.title, spec.goal, ...spec.constraints.map(({ text }) => text)].join('\n');
    const found = await exploreWorkspace(workspace, topic, { ...context, spec: source.path });
    const models = await openModels(this.project, this.frontEnd);
    if (!models && state.drafts.length === 0) {
      await this.files.save(state, renderPlanOutline(source, found.context));
      this.show({ standing: 'outline', draft: this.files.paths.draft });
      return this.conclude(await this.askVerdict('outline', []));
    }
    await this.save(state);
    for (;;) {
      if (getPlanStatus(state) === 'in-review') {
        if (!models) throw modelRequiredError('Going on with this plan');
        const reached = await seekConsensus(state, {
          ...(await this.consensusContext()),
          roles: await this.openRoles(models.model, workspace, found),
          validate: (plan) => validatePlan(plan, spec, workspace),
        });
        if (reached === 'reopen') return { is: 'reopen', interviewId: spec.interviewId ?? '' };
        state = reached;
      }
      const verdict = await this.askVerdict(
        getPlanStatus(state),
        bestDraft(state)?.objections ?? [],
      );
      if (verdict !== 'revise') return this.conclude(verdict);
      await this.save((state = { ...state, wishes: await askForChanges(context.user) }));
    }
  }

  private async openRoles(
    model: Model,
    workspace: Workspace,
    found: Exploration,
  ): Promise<PlanRoles> {
    const { project, source, context } = this;
    context.onProgress('Reading the code that the spec points at');
    this.reading ??= await openPlanReader(project, source, {
      workspace,
      model,
      saved: this.state.reading,
      guesses: found.excerpts,
      signal: context.signal,
    });
    const onRead = (): Promise<void> => this.save(this.state);
    await onRead();
    const inputs = { spec: source.spec, context: found.context, reader: this.reading.reader };
    return new PlanRoles(model, inputs, { ...context, onRead });
  }

  private async consensusContext(): Promise<Omit<ConsensusContext, 'roles' | 'validate'>> {
    const { interviews } = await this.project.store.list();
    return {
      user: this.context.user,
      onProgress: this.context.onProgress,
      save: (state) => this.save(state),
      canReopen: interviews.some(({ interview }) => interview.id === this.source.spec.interviewId),
      today: todayAsIsoDate(),
    };
  }

  private async save(reached: PlanState): Promise<void> {
    const state = { ...reached, reading: this.reading?.snapshot() ?? reached.reading };
    this.state = state;
    const draft = renderPlan(this.source, state);
    await this.files.save(state, draft);
    await saveClarifications(
      this.project,
      this.source.path,
      state.clarifications,
      this.context.onNotice,
    );
    this.show({
      standing: getPlanStatus(state),
      draft: draft === undefined ? null : this.files.paths.draft,
      steps: bestDraft(state)?.plan.steps.map(({ title }) => title) ?? [],
      reviews: state.drafts.flatMap(({ review }) => review ?? []),
      filesRead: listFilesRead(state.reading.reads),
      notSeen: listNotSeen(state),
    });
  }

  private async askVerdict(standing: PlanStatus, objections: string[]): Promise<ApprovalDecision> {
    const replacesPlan = await this.files.hasPlan();
    const draft = { standing, path: this.files.paths.draft, objections, replacesPlan };
    return this.context.user.choose(approvalPrompt(draft));
  }

  private async conclude(verdict: ApprovalDecision): Promise<Outcome | 'replan'> {
    if (verdict !== 'approve') return { is: 'agent-plans' };
    await this.project.files.checkRoot();
    if (await this.hasSpecChanged()) {
      const choice = await this.context.user.choose(changedSpecPrompt(this.source.path));
      if (choice === 'replan') return choice;
    }
    const { draft, plan, state } = this.files.paths;
    const text = await readCurrentText(this.project.files, this.frontEnd, draft);
    if (text === undefined) {
      throw new ProblemError(
        'file-not-found',
        `${draft} is gone.`,
        `Restore it, or delete ${state} to plan afresh.`,
      );
    }
    await this.files.approve(text, this.state.reading.reads, todayAsIsoDate());
    return { is: 'approved', plan };
  }

  private show(change: Partial<PlanProgress>): void {
    this.context.show((this.progress = { ...this.progress, ...change }));
  }
}

function initialProgress({ path: file, spec }: LoadedSpec): PlanProgress {
  const nothing = {
    draft: null,
    steps: [],
    reviews: [],
    filesRead: [],
    notSeen: [],
    outcome: null,
  };
  return { kind: 'plan', spec: file, title: spec.title, standing: 'in-review', ...nothing };
}

/** Plans a spec, or goes on with its unfinished plan. A spec that cannot be read is refused at once. */
export async function startPlan(
  project: Project,
  frontEnd: FrontEnd,
  file: string,
): Promise<Procedure<PlanProgress>> {
  const first = await loadSpec(project, file);
  return new Procedure(
    project,
    initialProgress(first),
    async (context) =>
      new PlanWorkflow(project, frontEnd, await loadSpec(project, first.path), context).run(),
    frontEnd.log,
  );
}

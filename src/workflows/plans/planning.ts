import { ProblemError } from '../../interview/problem';
import { approvalChoice, askForChanges, type Verdict } from '../../plans/approval';
import { planFaults } from '../../plans/checks';
import { seekConsensus, type Table } from '../../plans/consensus';
import { renderOutline } from '../../plans/outline';
import type { PlanProgress, Standing } from '../../plans/progress';
import { renderPlan } from '../../plans/render';
import { Roles } from '../../plans/roles';
import { bestDraft, standingOf, type PlanState } from '../../plans/state';
import { explore } from '../../workspace/explore';
import { addClarifications, today } from '../clarifying';
import type { FrontEnd } from '../front-end';
import { needsModel } from '../interviews/interviewer';
import { PlanFiles } from './plan-files';
import { Procedure, type Stage } from '../procedure';
import type { Project } from '../project';
import { currentText } from '../interviews/spec-file';
import { loadSpec, type LoadedSpec } from '../specs';

type Outcome = NonNullable<PlanProgress['outcome']>;

/** One attempt at a spec's plan, from wherever the last one was left. */
class Planning {
  private readonly files: PlanFiles;
  private progress: PlanProgress;

  constructor(
    private readonly project: Project,
    private readonly frontEnd: FrontEnd,
    private readonly source: LoadedSpec,
    private readonly stage: Stage<PlanProgress>,
  ) {
    this.files = new PlanFiles(project.files, source, stage.onNotice);
    this.progress = beginning(source);
  }

  async run(): Promise<void> {
    const outcome = await this.plan();
    this.show({ outcome, draft: outcome.is === 'approved' ? null : this.progress.draft });
  }

  private async plan(): Promise<Outcome> {
    const { project, source, stage } = this;
    const { spec } = source;
    const workspace = project.openWorkspace();
    let state = await this.files.load();
    const topic = [spec.title, spec.goal, ...spec.constraints.map(({ text }) => text)].join('\n');
    const found = await explore(workspace, topic, { ...stage, spec: source.path });
    const models = await this.frontEnd.models();
    if (!models && state.drafts.length === 0) {
      await this.files.save(state, renderOutline(source, found.context));
      this.show({ standing: 'outline', draft: this.files.paths.draft });
      return this.conclude(await this.askVerdict('outline', []));
    }
    await this.save(state);
    for (;;) {
      if (standingOf(state) === 'in-review') {
        if (!models) throw needsModel('Going on with this plan');
        const reached = await seekConsensus(state, {
          ...(await this.table()),
          roles: new Roles(models.model, { spec, ...found }, stage),
          faultsOf: (plan) => planFaults(plan, spec, workspace),
        });
        if (reached === 'reopen') return { is: 'reopen', interviewId: spec.interviewId ?? '' };
        state = reached;
      }
      const verdict = await this.askVerdict(standingOf(state), bestDraft(state)?.objections ?? []);
      if (verdict !== 'revise') return this.conclude(verdict);
      await this.save((state = { ...state, wishes: await askForChanges(stage.user) }));
    }
  }

  private async table(): Promise<Omit<Table, 'roles' | 'faultsOf'>> {
    const { interviews } = await this.project.store.list();
    return {
      user: this.stage.user,
      onProgress: this.stage.onProgress,
      save: (state) => this.save(state),
      canReopen: interviews.some(({ interview }) => interview.id === this.source.spec.interviewId),
      today: today(),
    };
  }

  private async save(state: PlanState): Promise<void> {
    const draft = renderPlan(this.source, state);
    await this.files.save(state, draft);
    await addClarifications(
      this.project,
      this.source.path,
      state.clarifications,
      this.stage.onNotice,
    );
    this.show({
      standing: standingOf(state),
      draft: draft === undefined ? null : this.files.paths.draft,
      steps: bestDraft(state)?.plan.steps.map(({ title }) => title) ?? [],
      reviews: state.drafts.flatMap(({ review }) => review ?? []),
    });
  }

  private async askVerdict(standing: Standing, objections: string[]): Promise<Verdict> {
    const replacesPlan = await this.files.hasPlan();
    const path = this.files.paths.draft;
    return this.stage.user.choose(approvalChoice({ standing, path, objections, replacesPlan }));
  }

  private async conclude(verdict: Verdict): Promise<Outcome> {
    if (verdict !== 'approve') return { is: 'agent-plans' };
    const { draft, plan, state } = this.files.paths;
    const text = await currentText(this.project.files, this.frontEnd, draft);
    if (text === undefined) {
      throw new ProblemError(
        'file-not-found',
        `${draft} is gone.`,
        `Restore it, or delete ${state} to plan afresh.`,
      );
    }
    await this.files.approve(text, today());
    return { is: 'approved', plan };
  }

  private show(change: Partial<PlanProgress>): void {
    this.stage.show((this.progress = { ...this.progress, ...change }));
  }
}

function beginning({ path, spec }: LoadedSpec): PlanProgress {
  const nothing = { draft: null, steps: [], reviews: [], outcome: null };
  return { kind: 'plan', spec: path, title: spec.title, standing: 'in-review', ...nothing };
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
    beginning(first),
    async (stage) =>
      new Planning(project, frontEnd, await loadSpec(project, first.path), stage).run(),
    frontEnd.log,
  );
}

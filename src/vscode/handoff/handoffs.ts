import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/mission';
import { VAGUE_TASK } from '../../handoff/readiness';
import { readTask } from '../../handoff/task';
import { ProblemError } from '../../interview/problem';
import type { Way } from '../../protocol';
import type { HandoffMode } from '../../storage/handoffs';
import { automaticMode, handOff } from '../../workflows/handoffs/hand-off';
import type { HandoffRequest } from '../../workflows/handoffs/prepared';
import { planPaths } from '../../workflows/plans/approved';
import type { Project } from '../../workflows/project';
import { readSpecProgress } from '../../workflows/spec-progress';
import { setContext } from '../context-keys';
import { listAll } from '../interview-list';
import { withoutLinks } from '../log';
import { hasModel } from '../models/settings';
import { planSpec, type PlanningParts } from '../procedures/planning';
import { uriIn, type Projects } from '../projects';
import { runCommand } from '../run-command';
import { saveWithConsent, type ReadSpec, type SpecFile } from '../specs/spec-files';
import { askForTerms, pickWay, typeTask } from './choices';
import { editorDelivery } from './delivery';
import { customCommand, type Targets } from './targets';
import { TASK_WAYS, waysFor } from './ways';

const REFINE = {
  id: 'refine',
  icon: 'comment-discussion',
  name: 'Refine further',
  summary: 'Go back to the interview.',
} as const;
const INTERVIEW_FIRST = 'Interview Me First';

/** Takes a spec or a task from the user's choice of a way to the agent that builds it. */
export class Handoffs {
  constructor(
    private readonly parts: PlanningParts & { projects: Projects },
    private readonly targets: Targets,
  ) {}

  async offerWays(file: ReadSpec): Promise<void> {
    const { interviewId, title } = file.spec;
    const { interviews } = await listAll(this.parts.projects);
    const canRefine = interviews.some(({ id }) => id === interviewId) && !isResearchSpec(file.path);
    const ways = waysFor(file.path, await readSpecProgress(file), hasModel());
    const way = await pickWay<Way['id'] | 'refine'>(title, canRefine ? [...ways, REFINE] : ways);
    if (way === 'refine') await runCommand('reopen', interviewId);
    else if (way) await this.proceed(file, way);
  }

  async proceed(spec: SpecFile, way: Way['id'], isAutomatic = false): Promise<void> {
    const { project, path } = spec;
    setContext('hasProceeded', true);
    if (way === 'run') {
      await runCommand('run', uriIn(project, path));
    } else if (way !== 'plan') {
      const isSaved = await saveWithConsent({ project, path: planPaths(path).plan });
      if (isSaved) await this.handOff(project, { subject: { spec: path }, mode: way }, isAutomatic);
    } else if (isResearchSpec(path)) {
      throw new ProblemError(
        'not-available',
        `${path} is a research spec, which takes no plan.`,
        'Hand it off.',
      );
    } else {
      await planSpec(this.parts, spec, () => this.proceed(spec, 'ralplan'));
    }
  }

  /** For a spec that the user has just confirmed in this window. */
  async proceedIfAutomatic(file: SpecFile): Promise<void> {
    const mode = await automaticMode(file.project, file.path);
    if (!mode) return;
    await this.proceed(file, mode === 'ralplan' && hasModel() ? 'plan' : mode, true);
  }

  async askForTask(project: Project): Promise<void> {
    project.openWorkspace();
    const typed = await typeTask();
    if (typed === undefined) return;
    const { text, isVague } = readTask(typed);
    if (isVague) {
      const options = { modal: true, detail: VAGUE_TASK.text };
      const buttons = [INTERVIEW_FIRST, 'Hand Off Anyway'];
      const answer = await vscode.window.showWarningMessage(VAGUE_TASK.title, options, ...buttons);
      if (answer === undefined) return;
      if (answer === INTERVIEW_FIRST) {
        await this.parts.desk.showStart(project, text);
        this.parts.panel.reveal();
        return;
      }
    }
    const way = await pickWay('Hand Off a Task', TASK_WAYS);
    if (!way || way === 'plan' || way === 'run') return;
    await this.handOff(
      project,
      { subject: { task: typed }, mode: way, accepted: [VAGUE_TASK.kind] },
      false,
    );
  }

  private async handOff(
    project: Project,
    work: Pick<HandoffRequest, 'subject' | 'accepted'> & { mode: HandoffMode },
    isAutomatic: boolean,
  ): Promise<void> {
    const terms = isAutomatic ? {} : await askForTerms(work.mode);
    if (!terms) return;
    const usual = isAutomatic ? await this.targets.usual(project) : undefined;
    const target = usual ?? (await this.targets.pick(project));
    if (!target) return;
    const request = { ...work, ...terms, target, custom: customCommand() };
    const sent = await handOff(project, request, (prepared) =>
      editorDelivery(project, prepared, usual !== undefined),
    );
    if (!sent) return;
    await this.targets.remember(target);
    this.parts.desk.redraw();
    void vscode.window.showInformationMessage(withoutLinks(sent.outcome));
  }
}

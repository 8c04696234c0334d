import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/research-mission';
import { VAGUE_TASK_WARNING } from '../../handoff/handoff-warnings';
import { parseTask } from '../../handoff/parse-task';
import { ProblemError } from '../../common/problem-error';
import type { BuildOption } from '../../protocol';
import type { HandoffMode } from '../../storage/handoff-records';
import { automaticMode, handOff } from '../../workflows/handoffs/hand-off';
import type { HandoffRequest } from '../../workflows/handoffs/handoff-types';
import { planPaths } from '../../workflows/plans/approved-plan';
import type { Project } from '../../workflows/project';
import { readSpecProgress } from '../../workflows/spec-progress';
import { setContextKey } from '../context-keys';
import { listAllInterviews } from '../interview-list';
import { escapeLinks } from '../output-log';
import { hasModel } from '../models/model-settings';
import { planSpec, type PlanServices } from '../procedures/plan-command';
import { projectFileUri, type ProjectRegistry } from '../project-registry';
import { executeCommand } from '../execute-command';
import { confirmAndSave, type LoadedSpecFile, type SpecFile } from '../specs/spec-files';
import { askForModeOptions, pickBuildOption, askForHandoffTask } from './handoff-inputs';
import { editorDelivery } from './deliver-handoff';
import { readCustomCommand, type TargetPicker } from './target-picker';
import { TASK_BUILD_OPTIONS, buildOptionsForSpec } from './build-options';

const REOPEN = {
  id: 'reopen',
  icon: 'comment-discussion',
  name: 'Refine further',
  summary: 'Go back to the interview.',
} as const;
const INTERVIEW_FIRST = 'Interview Me First';

/** Asks how a spec or a task should be built, and starts the plan, run or hand-off. */
export class HandoffController {
  constructor(
    private readonly services: PlanServices & { projects: ProjectRegistry },
    private readonly targets: TargetPicker,
  ) {}

  async offerBuildOptions(file: LoadedSpecFile): Promise<void> {
    const { interviewId, title } = file.spec;
    const { interviews } = await listAllInterviews(this.services.projects);
    const canRefine = interviews.some(({ id }) => id === interviewId) && !isResearchSpec(file.path);
    const buildOptions = buildOptionsForSpec(file.path, await readSpecProgress(file), hasModel());
    const buildOption = await pickBuildOption<BuildOption['id'] | 'reopen'>(
      title,
      canRefine ? [...buildOptions, REOPEN] : buildOptions,
    );
    if (buildOption === 'reopen') await executeCommand('reopen', interviewId);
    else if (buildOption) await this.proceed(file, buildOption);
  }

  async proceed(
    spec: SpecFile,
    buildOption: BuildOption['id'],
    isAutomatic = false,
  ): Promise<void> {
    const { project, path } = spec;
    setContextKey('hasProceeded', true);
    if (buildOption === 'run' || buildOption === 'refine') {
      await executeCommand(buildOption, projectFileUri(project, path));
    } else if (buildOption !== 'plan') {
      const isSaved = await confirmAndSave({ project, path: planPaths(path).plan });
      if (isSaved)
        await this.handOff(project, { subject: { spec: path }, mode: buildOption }, isAutomatic);
    } else if (isResearchSpec(path)) {
      throw new ProblemError(
        'not-available',
        `${path} is a research spec, which takes no plan.`,
        'Hand it off.',
      );
    } else {
      await planSpec(this.services, spec, () => this.proceed(spec, 'ralplan'));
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
    const typed = await askForHandoffTask();
    if (typed === undefined) return;
    const { text, isVague } = parseTask(typed);
    if (isVague) {
      const options = { modal: true, detail: VAGUE_TASK_WARNING.text };
      const buttons = [INTERVIEW_FIRST, 'Hand Off Anyway'];
      const answer = await vscode.window.showWarningMessage(
        VAGUE_TASK_WARNING.title,
        options,
        ...buttons,
      );
      if (answer === undefined) return;
      if (answer === INTERVIEW_FIRST) {
        await this.services.activeSession.showStart(project, text);
        this.services.panel.reveal();
        return;
      }
    }
    const buildOption = await pickBuildOption('Hand Off a Task', TASK_BUILD_OPTIONS);
    if (!buildOption || buildOption === 'refine' || buildOption === 'plan' || buildOption === 'run')
      return;
    await this.handOff(
      project,
      { subject: { task: typed }, mode: buildOption, accepted: [VAGUE_TASK_WARNING.kind] },
      false,
    );
  }

  private async handOff(
    project: Project,
    work: Pick<HandoffRequest, 'subject' | 'accepted'> & { mode: HandoffMode },
    isAutomatic: boolean,
  ): Promise<void> {
    const modeOptions = isAutomatic ? {} : await askForModeOptions(work.mode);
    if (!modeOptions) return;
    const usual = isAutomatic ? await this.targets.usual(project) : undefined;
    const target = usual ?? (await this.targets.pick(project));
    if (!target) return;
    const request = { ...work, ...modeOptions, target, custom: readCustomCommand() };
    const sent = await handOff(project, request, (prepared) =>
      editorDelivery(project, prepared, usual !== undefined),
    );
    if (!sent) return;
    await this.targets.remember(target);
    this.services.activeSession.redraw();
    void vscode.window.showInformationMessage(escapeLinks(sent.outcome));
  }
}

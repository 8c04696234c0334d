import type { FrontEnd } from '../../workflows/front-end';
import { refineRequest } from '../../workflows/interviews/refine-spec';
import { importSeed } from '../../workflows/load-spec';
import type { ActiveSession } from '../active-session';
import type { CommandHandlers } from '../contribution-ids';
import type { DocumentOpener } from '../document-opener';
import type { HandoffController } from '../handoff/handoff-controller';
import type { InterviewPanel } from '../interview-panel';
import type { ProjectRegistry } from '../project-registry';
import { exportSpec } from './export-command';
import { askForResearch } from './research-inputs';
import { browseForFile, chooseSpec, chooseSpecFile, confirmAndSave } from './spec-files';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  documents: DocumentOpener;
  handoffs: HandoffController;
  frontEnd: FrontEnd;
}

type Name =
  'refine' | 'plan' | 'handOff' | 'handOffTask' | 'startAutoresearch' | 'export' | 'importSeed';

export function specCommands(services: Services): Pick<CommandHandlers, Name> {
  const { activeSession, panel, projects, documents, handoffs, frontEnd } = services;
  return {
    async refine(argument) {
      const file = await chooseSpecFile(projects, argument, 'Refine a Spec');
      if (!file) return;
      await activeSession.startIn(
        file.project,
        await refineRequest(file.project, frontEnd, file.path),
      );
      panel.revealBeside();
    },

    async plan(argument) {
      const spec = await chooseSpec(projects, argument, 'Plan a Spec');
      if (spec) await handoffs.proceed(spec, 'plan');
    },
    async handOff(argument) {
      const spec = await chooseSpec(projects, argument, 'Hand Off a Spec', { withResearch: true });
      if (spec) await handoffs.offerBuildOptions(spec);
    },
    async handOffTask() {
      const project = await projects.choose();
      if (project) await handoffs.askForTask(project);
    },
    async startAutoresearch() {
      const project = await projects.choose();
      const request = project && (await askForResearch());
      if (!request) return;
      await activeSession.startIn(project, request);
      panel.reveal();
    },
    async export(argument) {
      const spec = await chooseSpec(projects, argument, 'Export a Spec', { withResearch: true });
      if (spec) await exportSpec(documents, spec);
    },
    async importSeed() {
      const seed = await browseForFile(projects, 'Import an Ouroboros Seed', {
        Seeds: ['yaml', 'yml'],
      });
      if (!seed || !(await confirmAndSave(seed))) return;
      seed.project.openWorkspace();
      const spec = await importSeed(seed.project, seed.path);
      await documents.read('spec', seed.project, spec, { preview: false });
    },
  };
}

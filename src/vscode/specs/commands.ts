import { importSeed } from '../../workflows/specs';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import type { Handoffs } from '../handoff/handoffs';
import type { Commands } from '../names';
import type { Panel } from '../panel';
import type { Projects } from '../projects';
import { exportSpec } from './export';
import { askForResearch } from './research';
import { browse, chooseSpec, saveWithConsent } from './spec-files';

interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
  documents: Documents;
  handoffs: Handoffs;
}

type Name = 'plan' | 'handOff' | 'handOffTask' | 'startAutoresearch' | 'export' | 'importSeed';

export function specCommands(parts: Parts): Pick<Commands, Name> {
  const { desk, panel, projects, documents, handoffs } = parts;
  return {
    async plan(argument) {
      const spec = await chooseSpec(projects, argument, 'Plan a Spec');
      if (spec) await handoffs.proceed(spec, 'plan');
    },
    async handOff(argument) {
      const spec = await chooseSpec(projects, argument, 'Hand Off a Spec', { withResearch: true });
      if (spec) await handoffs.offerWays(spec);
    },
    async handOffTask() {
      const project = await projects.choose();
      if (project) await handoffs.askForTask(project);
    },
    async startAutoresearch() {
      const project = await projects.choose();
      const request = project && (await askForResearch());
      if (!request) return;
      await desk.startIn(project, request);
      panel.reveal();
    },
    async export(argument) {
      const spec = await chooseSpec(projects, argument, 'Export a Spec', { withResearch: true });
      if (spec) await exportSpec(documents, spec);
    },
    async importSeed() {
      const seed = await browse(projects, 'Import an Ouroboros Seed', { Seeds: ['yaml', 'yml'] });
      if (!seed || !(await saveWithConsent(seed))) return;
      seed.project.openWorkspace();
      const spec = await importSeed(seed.project, seed.path);
      await documents.read('spec', seed.project, spec, { preview: false });
    },
  };
}

// Where everything is kept under `.omc/`, relative to the project and with forward slashes.
// Other tools read these paths, so none may change. This loads at activation, and imports nothing.

export const OMC_FOLDER = '.omc';
export const SPECS_FOLDER = `${OMC_FOLDER}/specs`;
export const PLANS_FOLDER = `${OMC_FOLDER}/plans`;
export const SEEDS_FOLDER = `${OMC_FOLDER}/seeds`;
export const RALPH_PRD_FILE = `${OMC_FOLDER}/prd.json`;
export const MISSIONS_FOLDER = `${OMC_FOLDER}/autoresearch`;
export const REPORTS_FOLDER = `${OMC_FOLDER}/reports`;
export const DRAFTS_FOLDER = `${OMC_FOLDER}/drafts`;
const TASKS_FOLDER = `${OMC_FOLDER}/tasks`;

export const OMC_STATE_FOLDER = `${OMC_FOLDER}/state`;
export const STATE_IGNORE_FILE = `${OMC_STATE_FOLDER}/.gitignore`;
export const INTERVIEWS_FOLDER = `${OMC_STATE_FOLDER}/interviews`;
export const PRESENCE_FOLDER = `${OMC_STATE_FOLDER}/presence`;
export const HANDOFFS_FOLDER = `${OMC_STATE_FOLDER}/handoffs`;
export const RUN_STATE_FILE = `${OMC_STATE_FOLDER}/ralph-ooo-state.json`;
/** oh-my-claudecode keeps a folder of state here for each of its own sessions. */
export const OMC_SESSIONS_FOLDER = `${OMC_STATE_FOLDER}/sessions`;

export const OMC_PATHS = {
  spec: (slug: string) => `${SPECS_FOLDER}/deep-interview-${slug}.md`,
  plan: (slug: string) => `${PLANS_FOLDER}/ralplan-${slug}.md`,
  planDraft: (slug: string) => `${DRAFTS_FOLDER}/ralplan-${slug}.md`,
  planState: (slug: string) => `${OMC_STATE_FOLDER}/plans/${slug}.json`,
  planReads: (slug: string) => `${OMC_STATE_FOLDER}/reads/${slug}.json`,
  interviewState: (id: string) => `${INTERVIEWS_FOLDER}/${id}.json`,
  presence: (id: string, side: 'agent' | 'user') => `${PRESENCE_FOLDER}/${id}.${side}`,
  handoffState: (name: string) => `${HANDOFFS_FOLDER}/${name}.json`,
  evolutionState: (name: string) => `${OMC_STATE_FOLDER}/evolutions/${name}.json`,
  generation: (name: string, number: number) =>
    `${OMC_FOLDER}/evolve/${name}/generation-${number}.md`,
  reportsFolder: (name: string) => `${REPORTS_FOLDER}/${name}`,
  missionFolder: (slug: string) => `${MISSIONS_FOLDER}/${slug}`,
  handoffTask: (name: string) => `${TASKS_FOLDER}/task-${name}.md`,
  runTask: (name: string) => `${TASKS_FOLDER}/run-${name}.md`,
  runAnswers: (name: string) => `${TASKS_FOLDER}/answers-${name}.md`,
};

export function isUnderOmc(file: string): boolean {
  return file.startsWith(`${OMC_FOLDER}/`);
}

/** A plan or its draft. The path may be absolute. */
export function isPlanPath(file: string): boolean {
  return /(?:^|\/)\.omc\/(?:plans|drafts)\/[^/]+\.md$/i.test(file);
}

/** The path may be absolute. */
export function isSpecOrPlanPath(file: string): boolean {
  return isPlanPath(file) || /(?:^|\/)\.omc\/specs\/[^/]+\.md$/i.test(file);
}

/** The reverse of `OMC_PATHS.spec`. */
export function parseSpecPath(file: string): string | undefined {
  return /^\.omc\/specs\/deep-interview-([a-z0-9-]+)\.md$/.exec(file)?.[1];
}

/** The reverse of `OMC_PATHS.generation`. */
export function parseGenerationPath(file: string): { name: string; number: string } | undefined {
  const [, name, number] = /^\.omc\/evolve\/([^/]+)\/generation-(\d+)\.md$/.exec(file) ?? [];
  return name && number ? { name, number } : undefined;
}

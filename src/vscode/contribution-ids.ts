/** Each is registered as `deepInterview.{name}`, and declared in the manifest. */
export const COMMAND_NAMES = [
  'start',
  'resume',
  'reopen',
  'remove',
  'filterInterviews',
  'clearInterviewFilter',
  'selectModel',
  'forgetKey',
  'showLog',
  'showSent',
  'clarifyTodo',
  'clarifySelection',
  'openLinkedSpec',
  'refine',
  'plan',
  'handOff',
  'handOffTask',
  'startAutoresearch',
  'export',
  'importSeed',
  'changeAnswer',
  'coldRead',
  'checkSpec',
  'askAboutFinding',
  'run',
  'runTask',
  'resumeRun',
  'evaluate',
  'evolve',
  'unstuck',
  'searchDecisions',
  'connectAgent',
  'disconnectAgent',
] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** `clarify` is for other extensions, so it is not among the commands whose errors are shown. */
export function commandId(name: CommandName | 'clarify'): string {
  return `deepInterview.${name}`;
}

export const PANEL_TYPE = 'deepInterview.panel';

export const VIEW_IDS = {
  clarity: 'deepInterview.clarity',
  interviews: 'deepInterview.interviews',
  decisions: 'deepInterview.decisions',
} as const;

export type CommandHandlers = Record<CommandName, (argument?: unknown) => Promise<unknown>>;

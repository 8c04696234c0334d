/** Each is registered as `deepInterview.{name}`, and declared in the manifest. */
export const COMMANDS = [
  'start',
  'resume',
  'reopen',
  'selectModel',
  'forgetKey',
  'showLog',
] as const;
export type CommandName = (typeof COMMANDS)[number];

export const PANEL_TYPE = 'deepInterview.panel';

export const VIEWS = {
  clarity: 'deepInterview.clarity',
  interviews: 'deepInterview.interviews',
} as const;

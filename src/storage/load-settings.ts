import path from 'node:path';
import { parse, type ParseError } from 'jsonc-parser';
import * as z from 'zod';
import { roundToFourPlaces } from '../interview/clarity/ambiguity-score';
import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import {
  DEFAULT_SETTINGS,
  executionModeSchema,
  interviewRulesSchema,
  type Settings,
} from '../interview/interview-settings';
import { truncate } from '../common/text-helpers';
import { withFileErrors, catchProblem } from './file-errors';
import { ProjectFiles } from './project-files';
import { readTextFile } from './text-file';

const SECTION = 'omc.deepInterview';
const WORKSPACE_FILES = ['.claude/settings.json', '.gemini/antigravity/settings.json'];
const USER_FILE = '.claude/settings.json';

type Key = Exclude<keyof Settings, 'thresholdSource'>;

const flag = z.union([z.boolean(), z.stringbool({ truthy: ['true'], falsy: ['false'] })]);
const { shape } = interviewRulesSchema;

const VALIDATORS: { [K in Key]: [schema: z.ZodType<Settings[K]>, wanted: string] } = {
  ambiguityThreshold: [
    z.preprocess(coerceFraction, shape.ambiguityThreshold),
    'a number from 0 to 1, or a percentage such as "20%"',
  ],
  maxRounds: [z.preprocess(toNumber, shape.maxRounds), 'a whole number from 1 up'],
  softWarningRounds: [z.preprocess(toNumber, shape.softWarningRounds), 'a whole number from 1 up'],
  minRoundsBeforeExit: [
    z.preprocess(toNumber, shape.minRoundsBeforeExit),
    'a whole number from 0 up',
  ],
  enableChallengeAgents: [flag, 'true or false'],
  autoExecuteOnComplete: [flag, 'true or false'],
  defaultExecutionMode: [executionModeSchema, `one of ${executionModeSchema.options.join(', ')}`],
  scoringModel: [z.string().trim(), 'the name of a model'],
  'reading.maxSteps': [
    z.preprocess(toNumber, z.int().min(0).max(20)),
    'a whole number from 0 to 20',
  ],
};

export interface SettingsSources {
  /** Null when no folder is open. */
  root: string | null;
  home: string;
  /** What the user set in the editor, by key without its prefix. No defaults belong here. */
  explicit: Record<string, unknown>;
}

export interface LoadedSettings {
  settings: Settings;
  notices: string[];
}

interface Source {
  name: string;
  inWorkspace: boolean;
  values: Record<string, unknown> | ProblemError;
}

export async function loadSettings(places: SettingsSources): Promise<LoadedSettings> {
  const loaded: LoadedSettings = { settings: { ...DEFAULT_SETTINGS }, notices: [] };
  for (const source of (await readSourcesByPriority(places)).toReversed()) {
    if (source.values instanceof ProblemError) {
      loaded.notices.push(`${source.values.message} Its settings were skipped.`);
      continue;
    }
    for (const [key, value] of Object.entries(source.values)) {
      if (isKey(key) && value !== undefined) apply(loaded, source, key, value);
    }
  }
  return loaded;
}

function apply(
  { settings, notices }: LoadedSettings,
  source: Source,
  key: Key,
  value: unknown,
): void {
  const [schema, wanted] = VALIDATORS[key];
  const parsed = schema.safeParse(value);
  if (!parsed.success) {
    const shown = truncate(JSON.stringify(value), 40);
    notices.push(`Skipped ${key} in ${source.name}: ${shown} is not ${wanted}.`);
  } else if (key === 'autoExecuteOnComplete' && source.inWorkspace) {
    if (parsed.data === settings[key]) return;
    notices.push(`Skipped ${key} in ${source.name}: only your own settings can set it.`);
  } else {
    Object.assign(settings, { [key]: parsed.data });
    if (key === 'ambiguityThreshold') settings.thresholdSource = source.name;
  }
}

async function readSourcesByPriority({ root, home, explicit }: SettingsSources): Promise<Source[]> {
  const sources: Source[] = [{ name: 'editor settings', inWorkspace: false, values: explicit }];
  const userFile = path.resolve(home, USER_FILE);
  if (root !== null) {
    for (const name of WORKSPACE_FILES) {
      if (path.resolve(root, name) === userFile) continue;
      const text = new ProjectFiles(root).read(name, MAX_BYTES.workspaceFile);
      sources.push({
        name,
        inWorkspace: true,
        values: await catchProblem(parseSettingsFile(name, text)),
      });
    }
  }
  // Not through ProjectFiles: the user's own file is often a link into a dotfiles repository.
  const name = `~/${USER_FILE}`;
  const text = withFileErrors(`read ${name}`, () =>
    readTextFile(userFile, name, MAX_BYTES.workspaceFile),
  );
  return [
    ...sources,
    { name, inWorkspace: false, values: await catchProblem(parseSettingsFile(name, text)) },
  ];
}

async function parseSettingsFile(
  name: string,
  reading: Promise<string | undefined>,
): Promise<Record<string, unknown>> {
  const text = await reading;
  // These files belong to other tools, so errors are reported only in one that has our section.
  if (!text?.includes('deepInterview')) return {};
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new ProblemError(
      'invalid-setting',
      `${name} is not valid JSON.`,
      `Correct line ${line}.`,
    );
  }
  return Object.fromEntries(sectionEntries(json, ''));
}

/** The entries of our section, whether its name is nested, dotted or a mix of both. */
function sectionEntries(value: unknown, name: string): [string, unknown][] {
  const isGroup = Object.keys(VALIDATORS).some((key) => `${SECTION}.${key}`.startsWith(`${name}.`));
  if (name !== '' && !isGroup) {
    return name.startsWith(`${SECTION}.`) ? [[name.slice(SECTION.length + 1), value]] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    sectionEntries(inner, name === '' ? key : `${name}.${key}`),
  );
}

function isKey(key: string): key is Key {
  return Object.hasOwn(VALIDATORS, key);
}

function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*(\d+(\.\d+)?|\.\d+)\s*$/.test(value)
    ? Number(value)
    : value;
}

/** Reads "20%" and "0.2" as 0.2, and leaves anything else as it is. */
export function coerceFraction(value: unknown): unknown {
  if (typeof value !== 'string' || !value.trimEnd().endsWith('%')) return toNumber(value);
  const percent = toNumber(value.trimEnd().slice(0, -1));
  return typeof percent === 'number' ? roundToFourPlaces(percent / 100) : value;
}

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { findProgram, type ProgramSearch } from '../workspace/find-program';
import { tryParseJson } from '../storage/state-file';
import { parseCustomTemplate, TARGET_IDS, HANDOFF_TARGETS, type TargetId } from './handoff-targets';

export interface MachineInfo extends ProgramSearch {
  home: string;
}

export interface OmcPlugin {
  /** As recorded at installation, which is not always a version number. */
  version: string;
}

export interface DetectedTarget {
  id: TargetId;
  label: string;
  advice: string;
  /** Always true for the chat, because only the editor can tell whether it has one. */
  isAvailable: boolean;
  /** oh-my-claudecode's, where it is installed. */
  version?: string;
}

const PLUGIN_ID = /^oh-my-claudecode(?:@|$)/i;
const fieldsSchema = z.record(z.string(), z.unknown()).catch({});
const entriesSchema = z
  .array(z.object({ version: z.string().catch(''), projectPath: z.string().optional() }))
  .catch([]);

/** Reads Claude Code's list of plugins. One installed for this project wins over the user's. */
export async function findOmcPlugin({
  home,
  env,
  root,
}: MachineInfo): Promise<OmcPlugin | undefined> {
  const folder = env.CLAUDE_CONFIG_DIR?.trim().replace(/^~(?=$|[\\/])/, () => home);
  const config = folder || path.join(home, '.claude');
  const registry = await readFields(path.join(config, 'plugins', 'installed_plugins.json'));
  const settings = await readFields(path.join(config, 'settings.json'));
  const enabled = fieldsSchema.parse(settings.enabledPlugins);
  const entries = Object.entries(fieldsSchema.parse(registry.plugins ?? registry))
    .filter(([id]) => PLUGIN_ID.test(id) && enabled[id] !== false)
    .flatMap(([, listed]) => entriesSchema.parse(listed));
  return (
    entries.find(({ projectPath }) => projectPath && path.relative(projectPath, root) === '') ??
    entries.find(({ projectPath }) => projectPath === undefined)
  );
}

/** Looks at files only: no program is started. */
export async function detectInstalledTargets(
  machine: MachineInfo,
  custom: unknown,
): Promise<DetectedTarget[]> {
  const omc = await findOmcPlugin(machine);
  const detectOne = async (id: TargetId): Promise<DetectedTarget> => {
    const { label, advice, template } = HANDOFF_TARGETS[id];
    const program = (id === 'custom' ? parseCustomTemplate(custom) : template)?.[0];
    const isAvailable =
      program === undefined ? id !== 'custom' : (await findProgram(program, machine)) !== undefined;
    if (id !== 'claude-omc') return { id, label, advice, isAvailable };
    return { id, label, advice, isAvailable: isAvailable && !!omc, version: omc?.version };
  };
  return Promise.all(TARGET_IDS.map(detectOne));
}

async function readFields(file: string): Promise<Record<string, unknown>> {
  const text = await readFile(file, 'utf8').catch(() => '');
  return fieldsSchema.parse(tryParseJson(text.trim()));
}

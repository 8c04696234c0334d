import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import type { Project } from '../project';
import { AGENT_CONFIGS, CONNECTABLE_IDS, type ConnectableId } from './agent-configs';
import { type ConfigFile, readServerEntry } from './server-entry';

export const MAX_CONFIG_BYTES = 1_000_000;

const enabledSchema = z.object({ enabled: z.literal(true).optional() });

/** Each of the agent's files that exists. */
export async function readConfigFiles(
  { files }: Project,
  id: ConnectableId,
): Promise<ConfigFile[]> {
  const agent = AGENT_CONFIGS[id];
  const read = agent.files.map(async (path) => ({
    agent,
    path,
    text: await files.readChosen(path, MAX_CONFIG_BYTES),
  }));
  return (await Promise.all(read)).filter(({ text }) => text !== undefined);
}

/** The file that the agent reads first, or else the one to make. */
export async function readConfigFile(project: Project, id: ConnectableId): Promise<ConfigFile> {
  const agent = AGENT_CONFIGS[id];
  const [first] = await readConfigFiles(project, id);
  return first ?? { agent, path: agent.files[0], text: undefined };
}

/** Whether the project gives this agent our server. A file that cannot be read gives it none. */
export async function isAgentConnected(project: Project, id: ConnectableId): Promise<boolean> {
  try {
    return enabledSchema.safeParse(readServerEntry(await readConfigFile(project, id))).success;
  } catch (error) {
    if (error instanceof ProblemError) return false;
    throw error;
  }
}

export async function listConnectedAgents(project: Project): Promise<ConnectableId[]> {
  const found = await Promise.all(CONNECTABLE_IDS.map((id) => isAgentConnected(project, id)));
  return CONNECTABLE_IDS.filter((_, index) => found[index]);
}

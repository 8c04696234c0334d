import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import type { AgentConfig } from './agent-configs';
import { SERVER_COPY, SERVER_NAME } from './server-command';

export interface ConfigFile {
  agent: AgentConfig;
  path: string;
  /** Undefined when there is no such file. */
  text: string | undefined;
}

interface ConfigContent {
  /** The server that has our name, whoever wrote it. */
  entry: unknown;
  rest: unknown;
}

const tableSchema = z.record(z.string(), z.unknown());

function readContent({ agent, path, text = '' }: ConfigFile): ConfigContent {
  try {
    const { [agent.section]: servers = {}, ...settings } = tableSchema.parse(
      agent.format.parse(text),
    );
    const { [SERVER_NAME]: entry, ...others } = tableSchema.parse(servers);
    // A parser may give objects that have no prototype, which compare as different.
    return structuredClone({ entry, rest: [settings, others] });
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    const fault =
      error instanceof SyntaxError ? error.message : `it needs an object at "${agent.section}"`;
    throw new ProblemError(
      'damaged-file',
      `${path} cannot be read: ${fault}.`,
      'Correct it, then try again. Nothing was changed.',
    );
  }
}

export function readServerEntry(file: ConfigFile): unknown {
  return readContent(file).entry;
}

/** Only Connect an Agent names the copy of the server. */
export function isOwnEntry(entry: unknown): boolean {
  return JSON.stringify(entry ?? null).includes(path.posix.basename(SERVER_COPY.program));
}

const launchSchema = z.object({
  command: z.union([z.string(), z.array(z.string())]),
  args: z.array(z.string()).default([]),
});

function launchWords(entry: unknown): string[] {
  const launch = launchSchema.safeParse(entry).data;
  return launch ? [launch.command, launch.args].flat() : [];
}

/** The editor's Node, the copy of the server, and the project. The user may have added other words. */
function launchPaths(entry: unknown): (string | undefined)[] {
  const words = launchWords(entry);
  return [words[0], words.find(isOwnEntry), words[words.indexOf('--cwd') + 1]];
}

/** Changes only the paths in an entry, so that the settings and comments that the user added stay. */
function withNewPaths({ agent, text = '' }: ConfigFile, old: unknown, entry: object): string {
  const { offset = 0, length = 0 } = agent.format.locate(text, agent.section) ?? {};
  const paths = launchPaths(entry);
  const updated = launchPaths(old).reduce<string>(
    (part, word = '', index) =>
      part.replace(JSON.stringify(word), () => JSON.stringify(paths[index])),
    text.slice(offset, offset + length),
  );
  return text.slice(0, offset) + updated + text.slice(offset + length);
}

function holds(file: ConfigFile, expected: ConfigContent): boolean {
  try {
    const { entry, rest } = readContent(file);
    return isDeepStrictEqual(
      [entry === undefined, launchPaths(entry), rest],
      [expected.entry === undefined, launchPaths(expected.entry), expected.rest],
    );
  } catch (error) {
    if (error instanceof ProblemError) return false;
    throw error;
  }
}

function editEntry(file: ConfigFile, old: unknown, entry: object | undefined): string {
  const { agent, text = '' } = file;
  if (!entry) return agent.format.remove(text, agent.section);
  return old === undefined
    ? agent.format.add(text, agent.section, entry)
    : withNewPaths(file, old, entry);
}

/** The file's text with this entry, or with none. The result is parsed, to prove that the rest is kept. */
export function withServerEntry(file: ConfigFile, entry: object | undefined): string {
  const { agent, path, text = '' } = file;
  const before = readContent(file);
  if (isDeepStrictEqual(before.entry, entry)) return text;
  if (before.entry !== undefined && !isOwnEntry(before.entry)) {
    throw new ProblemError(
      'already-exists',
      `${path} has a server named ${SERVER_NAME} that Connect an Agent did not add.`,
      'Keep using that one, or remove it by hand and try again.',
    );
  }
  const after = editEntry(file, before.entry, entry);
  if (holds({ ...file, text: after }, { entry, rest: before.rest })) return after;
  throw new ProblemError(
    'not-available',
    `The ${SERVER_NAME} server in ${path} has been edited or moved, and cannot be changed without touching what you wrote.`,
    `Edit "${agent.section}" there by hand. Nothing was changed.`,
  );
}

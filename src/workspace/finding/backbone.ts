import type { Workspace } from '../gate';
import { depthOf } from '../paths';
import { roleOf } from '../roles';
import type { Query } from './query';
import { readFor, type Reading } from './reading';

const MAX_FILES = 8;
const MAX_OF_A_KIND = 3;

/** Where any feature is wired in, the most telling kind first. */
const KINDS = [
  /(?:^|\/)(?:app|application|server|main|program|startup|cli|extension)\.\w+$|^(?:src\/|lib\/)?(?:index|lib)\.\w+$/i,
  /(?:^|\/)(?:middlewares?|interceptors?)[/.]/i,
  /(?:^|\/)(?:routes?|routers?|urls|views|controllers?|handlers?|endpoints?|api)[/.]/i,
];

/** The entry points, middleware and routes, which a new feature needs though it shares no word. */
export async function backboneOf(
  workspace: Workspace,
  files: string[],
  query: Query,
): Promise<Reading[]> {
  const paths = KINDS.flatMap((kind) =>
    files
      .filter((path) => kind.test(path) && roleOf(path) === 'source')
      .sort((a, b) => depthOf(a) - depthOf(b))
      .slice(0, MAX_OF_A_KIND),
  );
  const chosen = [...new Set(paths)].slice(0, MAX_FILES);
  const read = await Promise.all(chosen.map((path) => workspace.read(path)));
  return read.flatMap((file) => ('skipped' in file ? [] : [readFor(query, file)]));
}

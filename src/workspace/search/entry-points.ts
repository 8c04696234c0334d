import type { Workspace } from '../workspace-reader';
import { pathDepth } from '../relative-paths';
import { classifyFile } from '../file-roles';
import type { SearchQuery } from './search-query';
import { matchFile, type FileMatch } from './match-file';

const MAX_FILES = 8;
const MAX_OF_A_KIND = 3;

/** Where any feature is wired in, the most telling kind first. */
const KINDS = [
  /(?:^|\/)(?:app|application|server|main|program|startup|cli|extension)\.\w+$|^(?:src\/|lib\/)?(?:index|lib)\.\w+$/i,
  /(?:^|\/)(?:middlewares?|interceptors?)[/.]/i,
  /(?:^|\/)(?:routes?|routers?|urls|views|controllers?|handlers?|endpoints?|api)[/.]/i,
];

/** The entry points, middleware and routes, which a new feature needs though it shares no word. */
export async function findEntryPoints(
  workspace: Workspace,
  files: string[],
  query: SearchQuery,
): Promise<FileMatch[]> {
  const paths = KINDS.flatMap((kind) =>
    files
      .filter((path) => kind.test(path) && classifyFile(path) === 'source')
      .sort((a, b) => pathDepth(a) - pathDepth(b))
      .slice(0, MAX_OF_A_KIND),
  );
  const chosen = [...new Set(paths)].slice(0, MAX_FILES);
  const read = await Promise.all(chosen.map((path) => workspace.read(path)));
  return read.flatMap((file) => ('skipped' in file ? [] : [matchFile(query, file)]));
}

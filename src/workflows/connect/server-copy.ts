import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { withFileErrors } from '../../storage/file-errors';
import { readTextFile, writeFileAtomically } from '../../storage/text-file';
import { SERVER_COPY } from './server-command';

// An update moves the extension to a new folder, so an agent's configuration names a copy of the
// server in a folder that stays.

export interface ServerInstall {
  /** The terminal program's bundle, inside the extension. */
  program: string;
  version: string;
  storage: string;
}

export function serverCopyPath({ storage }: ServerInstall): string {
  return path.join(storage, SERVER_COPY.program);
}

/** A window that still runs an older extension leaves a newer copy alone. */
export function refreshServerCopy(install: ServerInstall): Promise<void> {
  const versionFile = path.join(install.storage, SERVER_COPY.version);
  return withFileErrors('copy the server for agents', async () => {
    const copied = (await readTextFile(versionFile, versionFile, 100)) ?? '';
    if (copied.localeCompare(install.version, 'en', { numeric: true }) > 0) return;
    await mkdir(path.dirname(serverCopyPath(install)), { recursive: true });
    await writeFileAtomically(serverCopyPath(install), await readFile(install.program));
    await writeFileAtomically(versionFile, install.version);
  });
}

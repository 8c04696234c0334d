import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sampleFolder } from '../../../scripts/project.mjs';

/** A scratch folder. Every path given to it or returned by it is relative to that folder. */
export class Workspace {
  constructor(readonly folder: string) {}

  async copySample() {
    await cp(sampleFolder, this.folder, { recursive: true });
  }

  async write(file: string, text: string) {
    const target = path.join(this.folder, file);
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, text);
  }

  read(file: string) {
    return readFile(path.join(this.folder, file), 'utf8');
  }

  /** The files at any depth under a folder, sorted; none if it does not exist. */
  async list(under = '.') {
    const entries = await readdir(path.join(this.folder, under), {
      recursive: true,
      withFileTypes: true,
    }).catch((error) => (error.code === 'ENOENT' ? [] : Promise.reject(error)));
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(this.folder, path.join(entry.parentPath, entry.name)))
      .sort();
  }
}

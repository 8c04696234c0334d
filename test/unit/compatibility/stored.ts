import { cp, readdir } from 'node:fs/promises';
import path from 'node:path';
import { scratchProject } from '../../support/project';

export const SPEC = '.omc/specs/deep-interview-rate-limiting.md';

/** The sample project, with an `.omc/` folder as a release left it. */
export async function storedProject(fixture: string) {
  const place = await scratchProject({ sample: true });
  await cp(path.join('test/fixtures', fixture), path.join(place.folder, '.omc'), {
    recursive: true,
  });
  const readJson = async (file) => JSON.parse(await place.read(file));
  async function interview() {
    const folder = '.omc/state/interviews';
    const names = await readdir(path.join(place.folder, folder));
    return (await readJson(`${folder}/${names.find((name) => name.endsWith('.json'))}`)).interview;
  }
  return { ...place, readJson, interview };
}

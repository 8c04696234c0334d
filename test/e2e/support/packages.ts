import { rm } from 'node:fs/promises';
import path from 'node:path';
import { build, root, temporaryFolder } from '../../../scripts/project.mjs';
import { writeVsix } from '../../../scripts/vsix.mjs';

const TEST_EXTENSIONS = ['test/support/lm-provider', 'test/e2e/support/settings-extension'];

/** Playwright's global setup. Workers learn the paths from their environment. */
export default async function packageExtensions() {
  const folder = temporaryFolder('vsix');
  const pack = (source: string) =>
    writeVsix(path.resolve(root, source), path.join(folder, `${path.basename(source)}.vsix`));
  const chosen = process.env.DEEP_INTERVIEW_VSIX;
  if (!chosen) build();
  const files = [chosen ? path.resolve(root, chosen) : await pack(root)];
  for (const source of TEST_EXTENSIONS) files.push(await pack(source));
  process.env.DEEP_INTERVIEW_PACKAGED = JSON.stringify(files);
  return () => rm(folder, { recursive: true, force: true });
}

export const packagedExtensions = (): string[] =>
  JSON.parse(process.env.DEEP_INTERVIEW_PACKAGED ?? '[]');

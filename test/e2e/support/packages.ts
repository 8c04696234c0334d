import { rm } from 'node:fs/promises';
import path from 'node:path';
import { build, root, temporaryFolder } from '../../../scripts/project.mjs';
import { writeVsix } from '../../../scripts/vsix.mjs';

/** Playwright's global setup. Workers learn the two paths from their environment. */
export default async function packageExtensions() {
  const folder = temporaryFolder('vsix');
  if (!process.env.DEEP_INTERVIEW_VSIX) {
    build();
    process.env.DEEP_INTERVIEW_VSIX = await writeVsix(root, path.join(folder, 'extension.vsix'));
  }
  process.env.DEEP_INTERVIEW_PROVIDER_VSIX = await writeVsix(
    path.join(root, 'test/support/lm-provider'),
    path.join(folder, 'lm-provider.vsix'),
  );
  return () => rm(folder, { recursive: true, force: true });
}

export const packagedExtensions = () =>
  [process.env.DEEP_INTERVIEW_VSIX, process.env.DEEP_INTERVIEW_PROVIDER_VSIX].map((file) =>
    path.resolve(root, file ?? ''),
  );

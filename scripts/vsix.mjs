import { mkdirSync } from 'node:fs';
import path from 'node:path';

/** Packs the built extension in `folder` into the .vsix file `file`. */
export async function writeVsix(folder, file) {
  const { createVSIX } = await import('@vscode/vsce');
  mkdirSync(path.dirname(file), { recursive: true });
  await createVSIX({
    cwd: folder,
    packagePath: file,
    // Everything is bundled.
    dependencies: false,
    // vsce makes the README's links absolute from a repository URL, and the manifest has none.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
    skipLicense: true,
  });
  return file;
}

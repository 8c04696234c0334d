import { MAX_BYTES } from '../../common/limits';
import { gitIgnored } from '../../workspace/git-commands';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import type { Project } from '../project';

/** The masked text of those of a run's files that exist and that git ignores. */
export async function readIgnoredInputs(
  project: Project,
  paths: string[],
  mask: SecretMasker,
): Promise<{ path: string; text: string }[]> {
  const ignored = await gitIgnored(project.openWorkspace().programs, paths);
  const files = ignored.map(async (path) => {
    const text = await project.files.read(path, MAX_BYTES.spec);
    return text === undefined ? [] : [{ path, text: mask(text) }];
  });
  return (await Promise.all(files)).flat();
}

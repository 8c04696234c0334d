import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startScriptedModel } from './scripted-model';
import { loopbackOnly, npmPackage } from './tools';

export function installCopilot(): string {
  const scope = path.dirname(npmPackage('@github/copilot', '1.0.102'));
  return path.join(scope, `copilot-${process.platform}-${process.arch}`, 'copilot');
}

/** A whole environment in which Copilot CLI has `reply` for its model, and reaches only loopback. */
export async function scriptedCopilot(home: string, reply, { trusted = home } = {}) {
  await mkdir(path.join(home, '.copilot'));
  const config = JSON.stringify({ trustedFolders: [trusted] });
  await writeFile(path.join(home, '.copilot', 'config.json'), config);
  const { origin, seen } = await startScriptedModel(reply);
  const env = {
    ...(await loopbackOnly(home, origin)),
    ...{ COPILOT_OFFLINE: 'true', COPILOT_AUTO_UPDATE: 'false' },
    ...{ COPILOT_PROVIDER_BASE_URL: `${origin}/v1`, COPILOT_MODEL: 'm' },
  };
  return { env, seen };
}

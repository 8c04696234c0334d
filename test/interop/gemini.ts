import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startScriptedModel } from './scripted-model';
import { loopbackOnly, npmPackage } from './tools';

export function installGemini(): string {
  return path.join(npmPackage('@google/gemini-cli', '0.72.0'), '../../.bin/gemini');
}

/** A whole environment in which Gemini CLI has `reply` for its model, and reaches only loopback. */
export async function scriptedGemini(home: string, reply) {
  const { origin, seen } = await startScriptedModel(reply);
  const settings = {
    model: { name: 'gemini-2.5-pro' },
    privacy: { usageStatisticsEnabled: false },
    security: { auth: { selectedType: 'gemini-api-key' } },
  };
  await mkdir(path.join(home, '.gemini'));
  await writeFile(path.join(home, '.gemini', 'settings.json'), JSON.stringify(settings));
  const env = { GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: origin };
  return { env: { ...(await loopbackOnly(home, origin)), ...env }, seen };
}

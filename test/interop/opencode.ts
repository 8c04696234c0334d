import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startScriptedModel } from './scripted-model';
import { loopbackOnly, npmPackage } from './tools';

const SWITCHED_OFF = [
  'MODELS_FETCH',
  'AUTOUPDATE',
  'LSP_DOWNLOAD',
  'DEFAULT_PLUGINS',
  'CLAUDE_CODE',
];

/** Without its install script, the program is only in the package for this platform. */
export function installOpencode(): string {
  const modules = path.dirname(npmPackage('opencode-ai', '1.19.5'));
  return path.join(modules, `opencode-${process.platform}-${process.arch}`, 'bin', 'opencode');
}

function configOf(baseURL: string) {
  const models = { m: { tool_call: true, limit: { context: 128_000, output: 4096 } } };
  const options = { baseURL, apiKey: 'dummy' };
  return {
    ...{ model: 'mock/m', small_model: 'mock/m', enabled_providers: ['mock'] },
    ...{ autoupdate: false, share: 'disabled' },
    provider: { mock: { npm: '@ai-sdk/openai-compatible', options, models } },
  };
}

/** A whole environment in which opencode has `reply` for its model, and reaches only loopback. */
export async function scriptedOpencode(home: string, reply) {
  const { origin, seen } = await startScriptedModel(reply);
  const config = path.join(home, 'opencode.json');
  await writeFile(config, JSON.stringify(configOf(`${origin}/v1`)));
  const env = {
    ...(await loopbackOnly(home, origin)),
    OPENCODE_CONFIG: config,
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
  };
  return { env, seen };
}

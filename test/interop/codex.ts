import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startScriptedModel } from './scripted-model';
import { loopbackOnly, npmPackage } from './tools';

export function installCodex(): string {
  const adapter = npmPackage('@agentclientprotocol/codex-acp', '2.13.0', '@openai/codex@0.172.0');
  return path.join(adapter, '../../.bin/codex-acp');
}

/** A whole environment in which Codex has `reply` for its model, and reaches only loopback. */
export async function scriptedCodex(home: string, reply, { needsSignIn = false } = {}) {
  const { origin, seen } = await startScriptedModel(reply);
  const config = [
    ...['model = "m"', 'model_provider = "local"', '[model_providers.local]', 'name = "local"'],
    ...[`base_url = "${origin}/v1"`, 'wire_api = "responses"'],
    `requires_openai_auth = ${needsSignIn}`,
  ];
  await mkdir(path.join(home, '.codex'));
  await writeFile(path.join(home, '.codex', 'config.toml'), config.join('\n'));
  return { env: await loopbackOnly(home, origin), seen };
}

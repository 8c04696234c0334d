import * as vscode from 'vscode';
import * as z from 'zod';

export const MODEL_SECTION = 'deepInterview.model';

const settingsSchema = z.object({
  provider: z.enum(['builtin', 'editor', 'endpoint', 'agent']).catch('builtin'),
  name: z.string().trim().catch(''),
  baseUrl: z.string().trim().catch(''),
  contextTokens: z.number().int().min(0).catch(0),
});
export type ModelSettings = z.infer<typeof settingsSchema>;

/** User settings only, so that no file in a workspace can say where an idea or a key is sent. */
export function readModelSettings(): ModelSettings {
  const configuration = vscode.workspace.getConfiguration(MODEL_SECTION);
  const entries = Object.keys(settingsSchema.shape).map((key) => [
    key,
    configuration.inspect(key)?.globalValue,
  ]);
  return settingsSchema.parse(Object.fromEntries(entries));
}

/** Undefined until the user sets it, which leaves a model longer to think before its reply. */
export function readIdleTimeoutMs(): number | undefined {
  const set = vscode.workspace.getConfiguration(MODEL_SECTION).inspect('idleTimeoutSeconds');
  const seconds = z.number().positive().safeParse(set?.globalValue).data;
  return seconds && seconds * 1000;
}

/** Writes in the order given. */
export async function writeModelSettings(changes: Partial<ModelSettings>): Promise<void> {
  const configuration = vscode.workspace.getConfiguration(MODEL_SECTION);
  for (const [key, value] of Object.entries(changes)) {
    await configuration.update(key, value, vscode.ConfigurationTarget.Global);
  }
}

export function hasModel(): boolean {
  return readModelSettings().provider !== 'builtin';
}

/** False until the user has picked an interviewer, the built-in one included. */
export function hasChosenModel(): boolean {
  return (
    vscode.workspace.getConfiguration(MODEL_SECTION).inspect('provider')?.globalValue !== undefined
  );
}

import type * as vscode from 'vscode';
import * as z from 'zod';
import { parseJsonResult } from '../../models/reply-json';

const KEY_PREFIX = 'deepInterview.apiKey:';
/** SecretStorage cannot list what it holds in the oldest editor we support. */
const INDEX = 'deepInterview.apiKeyOrigins';

/** API keys, one for each origin. */
export class ApiKeyStore {
  private readonly used = new Set<string>();

  constructor(private readonly secrets: vscode.SecretStorage) {}

  async get(origin: string): Promise<string | undefined> {
    const key = await this.secrets.get(KEY_PREFIX + origin);
    if (key) this.used.add(key);
    return key;
  }

  /** Hides each key that this window has used, whatever its shape. */
  mask(text: string): string {
    return [...this.used].reduce((masked, key) => masked.replaceAll(key, '[key]'), text);
  }

  async save(origin: string, key: string): Promise<void> {
    await this.saveOrigins([...(await this.origins()), origin]);
    await this.secrets.store(KEY_PREFIX + origin, key);
  }

  async forget(origin: string): Promise<void> {
    await this.secrets.delete(KEY_PREFIX + origin);
    await this.saveOrigins((await this.origins()).filter((other) => other !== origin));
  }

  async origins(): Promise<string[]> {
    const index = parseJsonResult((await this.secrets.get(INDEX)) ?? '[]');
    return 'value' in index ? z.array(z.string()).catch([]).parse(index.value) : [];
  }

  private async saveOrigins(origins: string[]): Promise<void> {
    await this.secrets.store(INDEX, JSON.stringify([...new Set(origins)]));
  }
}

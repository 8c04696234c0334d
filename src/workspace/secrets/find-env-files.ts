import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { isNeverSource } from '../ignore-rules';

const MAX_FOLDERS = 1000;

const ENV_FILE = /^\.env(?:$|[._-])|\.env$|^\.envrc$|^\.dev\.vars$/i;
const EXAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|schema)s?(?:$|[._-])/i;

/** The full paths of the `.env` files in the shallowest folders, ignored or not, without examples. */
export async function findEnvFiles(root: string): Promise<string[]> {
  const files: string[] = [];
  let level = [root];
  for (let left = MAX_FOLDERS; left > 0 && level.length > 0;) {
    const folders = level.slice(0, left);
    left -= folders.length;
    const listings = folders.map((each) => readdir(each, { withFileTypes: true }).catch(() => []));
    level = [];
    for (const [index, entries] of (await Promise.all(listings)).entries()) {
      const inFolder = (name: string): string => path.join(folders[index] ?? root, name);
      for (const entry of entries) {
        if (entry.isDirectory()) {
          if (!isNeverSource(entry.name)) level.push(inFolder(entry.name));
        } else if (ENV_FILE.test(entry.name) && !EXAMPLE.test(entry.name)) {
          files.push(inFolder(entry.name));
        }
      }
    }
  }
  return files;
}

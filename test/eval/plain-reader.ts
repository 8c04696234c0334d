import * as z from 'zod';
import { SPECS_FOLDER } from '../../src/common/omc-paths';
import { listWorkspaceFiles } from '../../src/workspace/list-files';
import { SKIP_REASONS, type Workspace } from '../../src/workspace/workspace-reader';

export const READ_LIMITS = { lines: 400, matches: 60, paths: 400, lineLength: 300 };
const SMALL_WORKSPACE_CHARACTERS = 24_000;

export const readRequestSchema = z.object({
  tool: z.enum(['read', 'search', 'list']),
  path: z.string().default(''),
  text: z.string().default(''),
  line: z.int().default(1),
});
export type ReadRequest = z.infer<typeof readRequestSchema>;

function firstOf(lines: string[], limit: number): string {
  const shown = lines.slice(0, limit).map((line) => line.slice(0, READ_LIMITS.lineLength));
  if (lines.length > limit) shown.push(`(${lines.length - limit} more left out)`);
  return shown.join('\n') || 'Nothing.';
}

/** The tools of an ordinary coding agent, behind the same gate as the product's own reading. */
export class PlainReader {
  constructor(private readonly workspace: Workspace) {}

  async serve({ tool, path, text, line }: ReadRequest): Promise<string> {
    if (tool === 'read') return this.read(path, Math.max(line, 1));
    if (tool === 'search') return this.search(path, text);
    return firstOf(await this.filesUnder(path), READ_LIMITS.paths);
  }

  /** A small workspace in full, which saves the calls to read it. Of a larger one, the paths. */
  async overview(): Promise<string> {
    const files = await this.filesUnder('');
    let text = '';
    for (const file of files) {
      text += await this.excerpt(file, Infinity);
      if (text.length > SMALL_WORKSPACE_CHARACTERS) return firstOf(files, READ_LIMITS.paths);
    }
    return text;
  }

  /** The start of a file under its name, or nothing for a file that the gate refuses. */
  async excerpt(file: string, characters: number): Promise<string> {
    const read = await this.workspace.read(file);
    if ('skipped' in read) return '';
    const text = read.lines.join('\n');
    const rest = text.length > characters ? '\n(the rest is left out)' : '';
    return `--- ${file}\n${text.slice(0, characters)}${rest}\n`;
  }

  /** Earlier specs are included, which the product's own listing leaves to its decision index. */
  private async filesUnder(place: string): Promise<string[]> {
    const { files } = await listWorkspaceFiles(this.workspace);
    const specs = await this.workspace.list(SPECS_FOLDER);
    const name = place.replace(/^\.(?:\/|$)|\/$/g, '');
    return [...files, ...('skipped' in specs ? [] : specs.files)].filter(
      (file) => name === '' || file === name || file.startsWith(`${name}/`),
    );
  }

  private async read(file: string, from: number): Promise<string> {
    const read = await this.workspace.read(file);
    if ('skipped' in read) return `The file ${SKIP_REASONS[read.skipped]}.`;
    const numbered = read.lines.map((line, index) => `${index + 1} ${line}`);
    return firstOf(numbered.slice(from - 1), READ_LIMITS.lines);
  }

  private async search(place: string, text: string): Promise<string> {
    const matches: string[] = [];
    for (const file of await this.filesUnder(place)) {
      const read = await this.workspace.read(file);
      if ('skipped' in read) continue;
      for (const [index, line] of read.lines.entries()) {
        if (line.toLowerCase().includes(text.toLowerCase()))
          matches.push(`${file}:${index + 1} ${line.trim()}`);
      }
    }
    return firstOf(matches, READ_LIMITS.matches);
  }
}

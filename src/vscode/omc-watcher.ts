import { watch, type FSWatcher } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import { OMC_FOLDER } from '../common/omc-paths';

/**
 * On Linux the editor starts to watch a new folder, but never the folders that are in it by then,
 * as after `mkdir -p` or a checkout. This watches those, and reports what they already hold.
 */
class NestedFolderWatcher implements vscode.Disposable {
  private readonly watchers = new Map<string, FSWatcher>();
  private isDisposed = false;

  constructor(private readonly report: (file: string) => void) {}

  /** For a path that has just come or gone. It need not be a folder. */
  async adopt(folder: string): Promise<void> {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
    try {
      if (!(await lstat(folder)).isDirectory() || this.isDisposed || this.watchers.has(folder))
        return;
      const watcher = watch(folder, (event, name) => {
        const file = path.join(folder, name ?? '');
        this.report(file);
        if (event === 'rename') void this.adopt(file);
      });
      this.watchers.set(
        folder,
        watcher.on('error', () => undefined),
      );
      for (const name of await readdir(folder)) {
        this.report(path.join(folder, name));
        await this.adopt(path.join(folder, name));
      }
    } catch {
      // It has gone again, or the system has no watch to spare.
    }
  }

  dispose(): void {
    this.isDisposed = true;
    for (const watcher of this.watchers.values()) watcher.close();
  }
}

/** Reports what is made, changed or deleted under `.omc/`. This loads at activation. */
export class OmcWatcher implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly nested = new NestedFolderWatcher((file) =>
    this.changed.fire(vscode.Uri.file(file)),
  );
  private readonly watcher = vscode.workspace.createFileSystemWatcher(
    `{**/${OMC_FOLDER},**/${OMC_FOLDER}/**}`,
  );

  constructor() {
    this.watcher.onDidChange((uri) => this.changed.fire(uri));
    for (const event of [this.watcher.onDidCreate, this.watcher.onDidDelete]) {
      event((uri) => {
        this.changed.fire(uri);
        if (process.platform === 'linux' && uri.scheme === 'file')
          void this.nested.adopt(uri.fsPath);
      });
    }
  }

  /** A folder that is moved whole gives no event for its files, so a parent counts too. */
  onChangeIn(folders: readonly string[], listener: (uri: vscode.Uri) => void): vscode.Disposable {
    return this.changed.event((uri) => {
      const full = `${uri.path}/`;
      const place = full.slice(full.lastIndexOf(`/${OMC_FOLDER}/`) + 1);
      const isRelated = (folder: string): boolean =>
        place.startsWith(folder) || folder.startsWith(place);
      if (folders.some((folder) => isRelated(`${folder}/`))) listener(uri);
    });
  }

  dispose(): void {
    for (const each of [this.watcher, this.nested, this.changed]) each.dispose();
  }
}

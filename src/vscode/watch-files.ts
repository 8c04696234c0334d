import * as vscode from 'vscode';

/** Reports the workspace's files that are made, changed or deleted on disk. */
export function watchFiles(
  pattern: string,
  onChange: (uri: vscode.Uri) => void,
): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
    event(onChange);
  return watcher;
}

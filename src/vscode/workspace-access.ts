import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import type { WorkspaceOptions } from '../workspace/workspace-reader';
import { readStringListSetting } from './string-list-setting';

/**
 * The editor's bundled ripgrep. Its location is not a public API, so exploring also works without
 * it.
 */
function editorRipgrep(): string | undefined {
  const name = process.platform === 'win32' ? 'rg.exe' : 'rg';
  const folders = ['ripgrep/bin', `ripgrep-universal/bin/${process.platform}-${process.arch}`];
  return ['node_modules', 'node_modules.asar.unpacked']
    .flatMap((modules) =>
      folders.map((folder) => path.join(vscode.env.appRoot, modules, '@vscode', folder, name)),
    )
    .find((file) => existsSync(file));
}

/** A workspace's list would replace the user's, so both count, and the user's has the last word. */
export function excludePatterns(scope: vscode.Uri | undefined): string[] {
  const set = vscode.workspace.getConfiguration('deepInterview').inspect<unknown>('exclude');
  const own = [set?.globalValue].flat().filter((each) => typeof each === 'string');
  return [...(readStringListSetting('exclude', scope) ?? []), ...own];
}

export function getWorkspaceOptions(folder: vscode.Uri | undefined): WorkspaceOptions {
  return {
    exclude: excludePatterns(folder),
    mayRunProcesses: vscode.workspace.isTrusted,
    ripgrep: editorRipgrep(),
  };
}

/** What is off in this window, a sentence each, for the start screen. */
export function accessNotices(): string[] {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const isRestricted =
    !vscode.workspace.isTrusted && folders.some(({ uri }) => uri.scheme === 'file');
  return [
    folders.some(({ uri }) => uri.scheme !== 'file') &&
      'A virtual folder is not read: there are no facts from its code, no citations and no TODO lens.',
    isRestricted &&
      'In Restricted Mode no agent or command is started, and files are read without their git history.',
  ].filter((notice) => notice !== false);
}

import * as vscode from 'vscode';

/**
 * A setting that holds a list of words. The editor hands over whatever the file says, and zod is
 * too large for the bundle that shows lenses.
 */
export function readStringListSetting(
  key: string,
  scope?: vscode.ConfigurationScope,
): string[] | undefined {
  const value = vscode.workspace.getConfiguration('deepInterview', scope).get<unknown>(key);
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value.filter((each) => typeof each === 'string') : undefined;
}

import * as vscode from 'vscode';
import type { EarlierDecision } from '../../interview/earlier-decision';
import type { Project } from '../../workflows/project';
import { localFolders, projectName } from '../project-registry';

export const DECISION_ICONS: Record<EarlierDecision['kind'], string> = {
  constraint: 'lock',
  'non-goal': 'circle-slash',
  decision: 'check',
  clarification: 'comment',
};

/** A spec's date, and its folder where the window has several. */
export function describeSpec(project: Project, { date }: Pick<EarlierDecision, 'date'>): string[] {
  const folder = localFolders().length > 1 ? projectName(project) : null;
  return [date, folder].filter((part) => part !== null);
}

export function selectionOf({ line }: EarlierDecision): vscode.Range {
  return new vscode.Range(line - 1, 0, line - 1, 0);
}

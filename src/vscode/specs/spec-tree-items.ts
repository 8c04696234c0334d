import path from 'node:path';
import * as vscode from 'vscode';
import { isResearchSpec } from '../../handoff/research-mission';
import { readSpecProgress } from '../../workflows/spec-progress';
import { columnBesidePanel } from '../document-opener';
import { projectFileUri } from '../project-registry';
import type { SpecFile } from './spec-files';

export function fileTreeItem(
  { project, path: file }: SpecFile,
  label: string,
  note = '',
): vscode.TreeItem {
  const row = new vscode.TreeItem(label);
  row.resourceUri = projectFileUri(project, file);
  row.description = note || path.basename(file);
  row.tooltip = `${file}\n${note}`.trim();
  row.iconPath = vscode.ThemeIcon.File;
  row.contextValue = isResearchSpec(file) ? 'research-spec' : label.toLowerCase();
  const opening = [row.resourceUri, { viewColumn: columnBesidePanel() }];
  row.command = { command: 'vscode.open', title: 'Open', arguments: opening };
  return row;
}

/** The tree's rows for a spec, its plan and its draft. */
export async function specTreeItems(spec: SpecFile): Promise<vscode.TreeItem[]> {
  const { project } = spec;
  const { plan, draft, handoff } = await readSpecProgress(spec);
  const rows = [fileTreeItem(spec, 'Spec', handoff ? `handed off to ${handoff.target}` : '')];
  if (plan) {
    const note = plan.isOutOfDate ? 'out of date' : 'approved';
    rows.push(fileTreeItem({ project, path: plan.path }, 'Plan', note));
  }
  if (draft) rows.push(fileTreeItem({ project, path: draft }, 'Draft', 'not approved'));
  return rows;
}

/** A spec that no interview here wrote. */
export class SpecNode extends vscode.TreeItem {
  constructor(readonly spec: SpecFile) {
    super(path.parse(spec.path).name.replace(/^deep-interview-/, ''));
    this.id = JSON.stringify([spec.project.folder, spec.path]);
    this.collapsibleState = vscode.TreeItemCollapsibleState.Expanded;
    this.tooltip = spec.path;
    this.iconPath = new vscode.ThemeIcon('book');
  }
}

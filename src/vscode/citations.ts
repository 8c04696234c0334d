import * as vscode from 'vscode';
import type { Conductor } from '../workflows/interviews/conductor';
import { citationsOf } from '../workflows/interviews/grounding';
import { nameWithin } from '../workspace/paths';
import type { Desk } from './desk';
import { watchFiles } from './file-changes';
import type { Log } from './log';
import { Settling } from './settling';

/** A folder that is moved or deleted is reported alone, without its files. */
function touchesCitation({ project, interview }: Conductor, uri: vscode.Uri): boolean {
  const name = project.folder === null ? undefined : nameWithin(project.folder, uri.fsPath);
  if (name === undefined) return false;
  return citationsOf(interview).some(({ path }) => path === name || path.startsWith(`${name}/`));
}

/** Has the citations checked when an interview is opened, and when a file that it cites changes. */
export function watchCitations(desk: Desk, log: Log): vscode.Disposable {
  const checking = new Settling(() => {
    desk.conductor?.checkCitations().catch((error: unknown) => {
      log.error(error);
    });
  });
  let opened: Conductor | undefined;
  return vscode.Disposable.from(
    checking,
    desk.onDidChange(() => {
      if (desk.conductor !== opened) checking.stir();
      opened = desk.conductor;
    }),
    watchFiles('**', (uri) => {
      if (desk.conductor && touchesCitation(desk.conductor, uri)) checking.stir();
    }),
  );
}

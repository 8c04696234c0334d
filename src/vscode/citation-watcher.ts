import * as vscode from 'vscode';
import type { Conductor } from '../workflows/interviews/conductor';
import { listCitations } from '../workflows/interviews/verify-citations';
import { relativePathInside } from '../workspace/relative-paths';
import type { ActiveSession } from './active-session';
import { watchFiles } from './watch-files';
import type { OutputLog } from './output-log';
import { Debouncer } from './debouncer';

/** A folder that is moved or deleted is reported alone, without its files. */
function touchesCitation({ project, interview }: Conductor, uri: vscode.Uri): boolean {
  const name = project.folder === null ? undefined : relativePathInside(project.folder, uri.fsPath);
  if (name === undefined) return false;
  return listCitations(interview).some(({ path }) => path === name || path.startsWith(`${name}/`));
}

/** Has the citations checked when an interview is opened, and when a file that it cites changes. */
export function watchCitations(activeSession: ActiveSession, log: OutputLog): vscode.Disposable {
  const checking = new Debouncer(() => {
    activeSession.conductor?.checkCitations().catch((error: unknown) => {
      log.error(error);
    });
  });
  let opened: Conductor | undefined;
  return vscode.Disposable.from(
    checking,
    activeSession.onDidChange(() => {
      if (activeSession.conductor !== opened) checking.schedule();
      opened = activeSession.conductor;
    }),
    watchFiles('**', (uri) => {
      if (activeSession.conductor && touchesCitation(activeSession.conductor, uri))
        checking.schedule();
    }),
  );
}

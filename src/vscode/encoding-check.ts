import path from 'node:path';
import * as vscode from 'vscode';
import { decodeFileText } from '../storage/text-file';

/**
 * Throws if the document's file does not decode. Call it before editing or saving a document: the
 * editor shows invalid bytes as U+FFFD, and a save would write those over the original bytes.
 */
export async function checkEncoding({ uri }: vscode.TextDocument): Promise<void> {
  // An untitled or deleted document has no bytes to lose.
  const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
  if (bytes) decodeFileText(bytes, path.posix.basename(uri.path));
}

import * as vscode from 'vscode';
import * as z from 'zod';
import { toProblem } from '../../common/problem-error';
import { ModelFailure } from '../../models/model-failure';
import type { Model } from '../../models/model-port';
import { askStructured } from '../../models/structured-reply';

/** The usual remedy sends the user to Select Model, which is where they are. */
const KEY_REMEDY = 'Check that the key is complete, has not expired and is for this provider.';

export type StepResult<T> = { value: T } | { error: unknown };

/** Runs a step of the set-up behind a notification. Undefined means that the user cancelled it. */
export async function withCancellableProgress<T>(
  title: string,
  run: (signal: AbortSignal, onProgress: (message: string) => void) => Promise<T>,
): Promise<StepResult<T> | undefined> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const controller = new AbortController();
    const subscription = token.onCancellationRequested(() => controller.abort());
    try {
      return { value: await run(controller.signal, (message) => progress.report({ message })) };
    } catch (error) {
      return controller.signal.aborted ? undefined : { error };
    } finally {
      subscription.dispose();
    }
  });
}

/** A tiny real call, made the way an interview makes them. It carries nothing of the user's. */
export function checkConnection(model: Model): Promise<StepResult<unknown> | undefined> {
  return withCancellableProgress('Checking the model', (signal, onProgress) =>
    askStructured(model, {
      name: 'connection_check',
      messages: [{ role: 'user', content: 'Reply with this JSON and nothing else: {"ok":true}' }],
      schema: z.object({ ok: z.boolean() }),
      signal,
      onProgress,
    }),
  );
}

/** Modal, because a notification would turn a provider's words into links, even command links. */
export async function offerCorrections<T extends string>(
  error: unknown,
  corrections: T[],
): Promise<T | undefined> {
  const { cause, remedy } = toProblem(error);
  const detail = error instanceof ModelFailure && error.kind === 'wrong-key' ? KEY_REMEDY : remedy;
  return vscode.window.showErrorMessage(cause, { modal: true, detail }, ...corrections);
}

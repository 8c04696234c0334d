import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../common/problem-error';
import { isQuick, type QuickInterview } from '../interview/styles/quick/quick-facts';
import { quickModesSchema } from '../interview/styles/quick/quick-modes';
import { createQuickState } from '../interview/styles/quick/quick-state';
import type { Conductor } from '../workflows/interviews/conductor';
import type { QuickResult } from './api';
import type { ActiveSession } from './active-session';
import type { InterviewPanel } from './interview-panel';
import type { ProjectRegistry } from './project-registry';
import { toQuickResult } from './quick-result';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
}

const requestSchema = z.object({ intent: z.string(), modes: quickModesSchema.optional() });

function readRequest(request: unknown): z.infer<typeof requestSchema> {
  const parsed = requestSchema.safeParse(request);
  if (parsed.success) return parsed.data;
  throw new ProblemError(
    'invalid-input',
    'The request to clarify is not valid.',
    `Pass { intent, modes }.\n${z.prettifyError(parsed.error)}`,
  );
}

/** Resolves when the interview ends, stops or is closed, or when its panel closes. */
function waitUntilEnded(conductor: Conductor, panel: InterviewPanel): Promise<void> {
  return new Promise((resolve) => {
    const leave = (): void => {
      stopWatching();
      closing.dispose();
      resolve();
    };
    const check = (): void => {
      const { stage, stopped } = conductor.interview;
      if (stage.at === 'done' || stopped || conductor.isClosed) leave();
    };
    const stopWatching = conductor.onChange(check);
    const closing = panel.onDidClose(leave);
    check();
  });
}

/** Runs the quick style for a caller that takes the facts, so no spec is written. */
async function askForFacts(services: Services, request: unknown): Promise<QuickInterview> {
  const { activeSession, panel, projects } = services;
  const { intent, modes } = readRequest(request);
  const uri = vscode.window.activeTextEditor?.document.uri;
  const project = (uri && projects.containing(uri)) ?? projects.first();
  const quick = createQuickState(modes, false);
  const conductor = await activeSession.startIn(project, { idea: intent, style: 'quick', quick });
  panel.revealBeside();
  await waitUntilEnded(conductor, panel);
  const { interview } = conductor;
  if (!isQuick(interview)) throw new Error('An interview held for a caller keeps its style.');
  // With nobody waiting for the facts, a model call under way is wasted.
  if (!conductor.isClosed && !panel.isOpen) await conductor.act({ type: 'stop' });
  return interview;
}

/** For another extension, which gets every error. */
export async function handleClarifyRequest(
  services: Services,
  request: unknown,
): Promise<QuickResult> {
  return toQuickResult(await askForFacts(services, request));
}

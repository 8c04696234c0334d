import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../interview/problem';
import { isQuick, type QuickInterview } from '../interview/styles/quick/facts';
import { modesSchema } from '../interview/styles/quick/modes';
import { beginQuick } from '../interview/styles/quick/state';
import type { Conductor } from '../workflows/interviews/conductor';
import type { QuickResult } from './api';
import type { Desk } from './desk';
import type { Panel } from './panel';
import type { Projects } from './projects';
import { quickResult } from './quick-result';

interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
}

const requestSchema = z.object({ intent: z.string(), modes: modesSchema.optional() });

function readRequest(request: unknown): z.infer<typeof requestSchema> {
  const parsed = requestSchema.safeParse(request);
  if (parsed.success) return parsed.data;
  throw new ProblemError(
    'invalid-input',
    'The request to clarify is not valid.',
    `Pass { intent, modes }.\n${z.prettifyError(parsed.error)}`,
  );
}

/** Resolves when the interview ends or stops, leaves the desk, or loses its panel. */
function untilLeft(conductor: Conductor, panel: Panel): Promise<void> {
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
export async function askForFacts(parts: Parts, request: unknown): Promise<QuickInterview> {
  const { desk, panel, projects } = parts;
  const { intent, modes } = readRequest(request);
  const uri = vscode.window.activeTextEditor?.document.uri;
  const project = (uri && projects.holding(uri)) ?? projects.first();
  const quick = beginQuick(modes, false);
  const conductor = await desk.startIn(project, { idea: intent, style: 'quick', quick });
  panel.revealBeside();
  await untilLeft(conductor, panel);
  const { interview } = conductor;
  if (!isQuick(interview)) throw new Error('An interview held for a caller keeps its style.');
  // With nobody waiting for the facts, a model call under way is wasted.
  if (!conductor.isClosed && !panel.isOpen) await conductor.act({ type: 'stop' });
  return interview;
}

/** For another extension, which gets every error. */
export async function clarify(parts: Parts, request: unknown): Promise<QuickResult> {
  return quickResult(await askForFacts(parts, request));
}

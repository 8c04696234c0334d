import * as vscode from 'vscode';
import type { Research } from '../../interview/styles/research-state';
import { slugify } from '../../storage/slugify';
import type { StartInterviewRequest } from '../../workflows/interviews/open-interview';

const TITLE = 'Start an Autoresearch Interview';

const KEEP_POLICIES: (vscode.QuickPickItem & { id: Research['keepPolicy'] })[] = [
  {
    id: 'score_improvement',
    label: 'A higher score',
    detail: 'It passes, and beats the best so far.',
  },
  { id: 'pass_only', label: 'A pass', detail: 'It passes. For a test command with no score.' },
];

export async function askForResearch(): Promise<StartInterviewRequest | undefined> {
  const idea = await vscode.window.showInputBox({
    title: `${TITLE} (1/3)`,
    prompt: 'What is the research about?',
    placeHolder: 'Make the product search faster',
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() ? undefined : 'Say it in a few words.'),
  });
  if (idea === undefined) return undefined;
  const policy = await vscode.window.showQuickPick(KEEP_POLICIES, {
    title: `${TITLE} (2/3)`,
    placeHolder: 'What makes an attempt worth keeping?',
    ignoreFocusOut: true,
  });
  if (!policy) return undefined;
  const slug = await vscode.window.showInputBox({
    title: `${TITLE} (3/3)`,
    prompt: 'Name the mission’s folder under .omc/autoresearch.',
    value: slugify(idea),
    ignoreFocusOut: true,
  });
  if (slug === undefined) return undefined;
  return { idea, style: 'deep', research: { keepPolicy: policy.id, slug: slug.trim() || idea } };
}

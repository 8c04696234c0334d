import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { describe, expect, it } from 'vitest';

// The project's own configuration, without the type information that needs files on disk.
const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ['folders/imports', 'no-restricted-globals'].includes(ruleId),
});

async function faults(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ message }) => message);
}

describe('the folder rules', () => {
  it.each([
    ['src/interview/a.ts', "import { x } from '../models/model';", 'rows below'],
    ['src/interview/deep/a.ts', "import type { X } from '../../specs/b';", 'rows below'],
    ['src/storage/a.ts', "import '../workspace/b';", 'rows below'],
    ['src/plans/a.ts', "export * from '../handoff/b';", 'rows below'],
    ['src/handoff/a.ts', "export { x } from '../runs/b';", 'rows below'],
    ['src/cli/a.ts', "await import('../vscode/app');", 'rows below'],
    ['src/agents/a.ts', "type X = import('../models/model').X;", 'rows below'],
    ['src/workflows/a.ts', "import '../protocol';", 'rows below'],
    ['src/vscode/a.ts', "import '../extension';", 'rows below'],
    ['src/vscode/a.ts', "import '../../test/support/b';", 'may not import test/'],
    ['src/cli/a.ts', "import * as vscode from 'vscode';", 'may import vscode'],
    ['src/models/a.ts', "import type { Uri } from 'vscode';", 'may import vscode'],
    ['src/interview/a.ts', "import 'node:fs';", 'outside Node'],
    ['src/interview/a.ts', "import 'fs/promises';", 'outside Node'],
    ['src/common/a.ts', "import 'node:fs';", 'outside Node'],
    ['src/common/a.ts', "import '../interview/step';", 'rows below'],
    ['src/interview/a.ts', 'process.cwd();', "'process'"],
    ['src/interview/a.ts', 'document.title;', "'document'"],
    ['src/unlisted/a.ts', 'export {};', 'a row'],
    ['webview/a.tsx', "import { x } from '../src/interview/ledger';", 'only src/protocol'],
    ['webview/a.tsx', "import { type X } from '../src/interview/ledger';", 'only src/protocol'],
    ['webview/a.tsx', "import '@vscode/webview-ui-toolkit/dist/button';", 'webview/controls'],
  ])('refuse in %s: %s', async (file, code, reason) => {
    expect(await faults(file, code)).toEqual([expect.stringContaining(reason)]);
  });

  it.each([
    ['src/extension.ts', "import 'vscode'; await import('./vscode/app');"],
    ['src/vscode/a.ts', "import 'vscode'; import '../protocol'; import 'node:fs';"],
    ['src/runs/a.ts', "import '../plans/b'; import '../agents/b';"],
    ['src/interviewers/model/a.ts', "import '../builtin/b'; import '../../specs/b';"],
    ['src/interview/a.ts', "import 'zod'; import './ledger';"],
    ['webview/a.tsx', "import '../src/protocol'; import './a.css';"],
    ['webview/a.tsx', "import type { X } from '../src/interview/ledger';"],
    ['webview/controls/a.tsx', "import '@vscode/webview-ui-toolkit';"],
  ])('allow in %s: %s', async (file, code) => {
    expect(await faults(file, code)).toEqual([]);
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => path.join(folder, name));
}

function declaredNames(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.map(({ name }) => name.getText());
  }
  const { name } = statement as ts.DeclarationStatement;
  return name ? [name.getText()] : [];
}

function isExported(statement: ts.Statement): boolean {
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

/** The names that a file both defines and exports. A re-export defines nothing. */
function exportedNames(file: string, text: string): string[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  return [...new Set(source.statements.filter(isExported).flatMap(declaredNames))];
}

it('finds each kind of exported definition, and no re-export or private name', () => {
  const text = `
    export const a = 1, b = 2;
    export function c() {}
    export class D {}
    export interface E {}
    export type F = string;
    export { g } from './g';
    const h = 1;`;
  expect(exportedNames('sample.ts', text)).toEqual(['a', 'b', 'c', 'D', 'E', 'F']);
});

it('defines each exported name once in src/ and webview/', () => {
  const filesByName = new Map<string, string[]>();
  for (const file of ['src', 'webview'].flatMap(sourceFiles)) {
    for (const name of exportedNames(file, readFileSync(file, 'utf8'))) {
      filesByName.set(name, [...(filesByName.get(name) ?? []), file]);
    }
  }
  expect(filesByName.get('step')).toEqual([path.join('src', 'interview', 'step.ts')]);
  expect([...filesByName].filter(([, files]) => files.length > 1)).toEqual([]);
});

import { parse } from 'smol-toml';
import {
  commandClues,
  dependencyCluesByPattern,
  dependencyClues,
  findLine,
  keysAt,
  languageClue,
  firstContentLine,
  stringsAt,
} from './manifest-helpers';
import type { ManifestClue, Manifest, CommandPurpose } from './manifest-helpers';

const TOOLS: [tool: string, purpose: CommandPurpose, command: string][] = [
  ['pytest', 'test', 'pytest'],
  ['ruff', 'lint', 'ruff check'],
  ['flake8', 'lint', 'flake8'],
  ['mypy', 'typecheck', 'mypy .'],
  ['pyright', 'typecheck', 'pyright'],
];

const RUNNERS: [file: string, prefix: string][] = [
  ['uv.lock', 'uv run '],
  ['poetry.lock', 'poetry run '],
  ['pdm.lock', 'pdm run '],
  ['Pipfile', 'pipenv run '],
];

/** pyproject.toml and Pipfile. */
export function readPythonToml(manifest: Manifest): ManifestClue[] {
  const data = parse(manifest.text);
  const namesAt = (...keys: string[]): string[] =>
    stringsAt(data, ...keys).map((requirement) => /^[\w.-]*/.exec(requirement.trim())?.[0] ?? '');
  const needed = [
    ...namesAt('project', 'dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'dependencies'),
    ...keysAt(data, 'packages'),
  ];
  // These say which tools are run, but not what the project is built on.
  const optional = [
    ...namesAt('project', 'optional-dependencies', '*'),
    ...namesAt('dependency-groups', '*'),
    ...namesAt('tool', 'uv', 'dev-dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'dev-dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'group', '*', 'dependencies'),
    ...keysAt(data, 'dev-packages'),
  ];
  return [
    languageClue('Python', findLine(manifest, 'requires-python') ?? firstContentLine(manifest)),
    ...dependencyClues(manifest, 'python', needed),
    ...toolCommands(manifest, [...needed, ...optional, ...keysAt(data, 'tool')]),
  ];
}

export function readRequirements(manifest: Manifest): ManifestClue[] {
  return readList(manifest, /^\s*([A-Za-z][\w.-]*)/g);
}

export function readSetupPy(manifest: Manifest): ManifestClue[] {
  return readList(manifest, /(?<!=\s?)["']([A-Za-z][\w.-]*)(?=["'[<>=~!;]| [<>=~!])/g);
}

function readList(manifest: Manifest, pattern: RegExp): ManifestClue[] {
  const needs = dependencyCluesByPattern(manifest, 'python', pattern);
  const names = needs.flatMap((need) => need.location?.words ?? []);
  return [
    languageClue('Python', firstContentLine(manifest)),
    ...needs,
    ...toolCommands(manifest, names),
  ];
}

function toolCommands(manifest: Manifest, names: string[]): ManifestClue[] {
  const prefix = RUNNERS.find(([file]) => manifest.hasAbove(file))?.[1] ?? '';
  const clues = TOOLS.flatMap(([tool, purpose, command]) => {
    const name = names.find((each) => each === tool || each.startsWith(`${tool}-`));
    return name ? commandClues(findLine(manifest, name), [[purpose, prefix + command]]) : [];
  });
  const django = names.find((name) => name.toLowerCase() === 'django');
  if (!django || !manifest.hasSibling('manage.py')) return clues;
  const command = `${prefix}python manage.py test`;
  return [...clues, { purpose: 'test', command, location: findLine(manifest, django) }];
}

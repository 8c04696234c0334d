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
  const requirements = [
    ...stringsAt(data, 'project', 'dependencies'),
    ...stringsAt(data, 'project', 'optional-dependencies', '*'),
    ...stringsAt(data, 'dependency-groups', '*'),
    ...stringsAt(data, 'tool', 'uv', 'dev-dependencies'),
  ];
  const names = [
    ...requirements.map((requirement) => /^[\w.-]*/.exec(requirement.trim())?.[0] ?? ''),
    ...keysAt(data, 'tool', 'poetry', 'dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'dev-dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'group', '*', 'dependencies'),
    ...keysAt(data, 'packages'),
    ...keysAt(data, 'dev-packages'),
  ];
  return [
    languageClue('Python', findLine(manifest, 'requires-python') ?? firstContentLine(manifest)),
    ...dependencyClues(manifest, 'python', names),
    ...toolCommands(manifest, [...names, ...keysAt(data, 'tool')]),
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

import { XMLParser, XMLValidator } from 'fast-xml-parser';
import {
  commandClues,
  dependencyCluesByPattern,
  dependencyClues,
  findLine,
  languageClue,
  firstContentLine,
  stringsAt,
} from './manifest-helpers';
import type { ManifestClue, Manifest } from './manifest-helpers';

const DOTNET_LANGUAGES: Record<string, string> = { cs: 'C#', fs: 'F#', vb: 'Visual Basic' };

export function readPom(manifest: Manifest): ManifestClue[] {
  const data = parseXml(manifest);
  const names = [
    ...stringsAt(data, 'project', 'parent', 'artifactId'),
    ...stringsAt(data, 'project', 'dependencies', 'dependency', 'artifactId'),
  ];
  const project = findLine(manifest, '<project');
  const kotlin = findLine(manifest, 'kotlin-maven-plugin');
  const maven = manifest.hasSibling('mvnw') ? './mvnw' : 'mvn';
  return [
    languageClue(kotlin ? 'Kotlin' : 'Java', kotlin ?? project),
    ...dependencyClues(manifest, 'jvm', names),
    ...commandClues(project, [
      ['test', `${maven} test`],
      ['build', `${maven} package`],
    ]),
  ];
}

export function readGradle(manifest: Manifest): ManifestClue[] {
  const kotlin = ['org.jetbrains.kotlin', 'kotlin("jvm")', 'plugins.kotlin', 'kotlin-android']
    .map((words) => findLine(manifest, words))
    .find(Boolean);
  const gradle = manifest.hasSibling('gradlew') ? './gradlew' : 'gradle';
  const isModule = !manifest.hasSibling('gradlew') && manifest.hasAbove('gradlew');
  return [
    kotlin ? languageClue('Kotlin', kotlin) : languageClue('Java', findLine(manifest, 'java')),
    ...dependencyCluesByPattern(manifest, 'jvm', /["'][\w.-]+:([\w.-]+)/g),
    ...dependencyCluesByPattern(manifest, 'jvm', /\bid[ (]+["']([\w.-]+)/g),
    ...commandClues(isModule ? undefined : firstContentLine(manifest), [
      ['test', `${gradle} test`],
      ['build', `${gradle} build`],
    ]),
  ];
}

export function readDotnetProject(manifest: Manifest): ManifestClue[] {
  const data = parseXml(manifest);
  const names = [
    ...stringsAt(data, 'Project', 'Sdk'),
    ...stringsAt(data, 'Project', 'ItemGroup', 'PackageReference', 'Include'),
  ];
  const project = findLine(manifest, '<Project');
  const kind = manifest.path.slice(-'csproj'.length, -'proj'.length);
  return [
    languageClue(DOTNET_LANGUAGES[kind] ?? 'C#', project),
    ...dependencyClues(manifest, 'dotnet', names),
    ...commandClues(findLine(manifest, 'Microsoft.NET.Test.Sdk'), [['test', 'dotnet test']]),
    ...commandClues(project, [['build', 'dotnet build']]),
  ];
}

function parseXml({ text }: Manifest): unknown {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is another package
  if (XMLValidator.validate(text) !== true) throw new SyntaxError('Not well-formed XML');
  const options = { ignoreAttributes: false, attributeNamePrefix: '', processEntities: false };
  return new XMLParser(options).parse(text);
}

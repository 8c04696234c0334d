import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { commands, declared, dependencies, find, language, start, stringsAt } from './manifest';
import type { Clue, Manifest } from './manifest';

const DOTNET_LANGUAGES: Record<string, string> = { cs: 'C#', fs: 'F#', vb: 'Visual Basic' };

export function readPom(manifest: Manifest): Clue[] {
  const data = parseXml(manifest);
  const names = [
    ...stringsAt(data, 'project', 'parent', 'artifactId'),
    ...stringsAt(data, 'project', 'dependencies', 'dependency', 'artifactId'),
  ];
  const project = find(manifest, '<project');
  const kotlin = find(manifest, 'kotlin-maven-plugin');
  const maven = manifest.hasSibling('mvnw') ? './mvnw' : 'mvn';
  return [
    language(kotlin ? 'Kotlin' : 'Java', kotlin ?? project),
    ...dependencies(manifest, 'jvm', names),
    ...commands(project, [
      ['test', `${maven} test`],
      ['build', `${maven} package`],
    ]),
  ];
}

export function readGradle(manifest: Manifest): Clue[] {
  const kotlin = ['org.jetbrains.kotlin', 'kotlin("jvm")', 'plugins.kotlin', 'kotlin-android']
    .map((words) => find(manifest, words))
    .find(Boolean);
  const gradle = manifest.hasSibling('gradlew') ? './gradlew' : 'gradle';
  const isModule = !manifest.hasSibling('gradlew') && manifest.hasAbove('gradlew');
  return [
    kotlin ? language('Kotlin', kotlin) : language('Java', find(manifest, 'java')),
    ...declared(manifest, 'jvm', /["'][\w.-]+:([\w.-]+)/g),
    ...declared(manifest, 'jvm', /\bid[ (]+["']([\w.-]+)/g),
    ...commands(isModule ? undefined : start(manifest), [
      ['test', `${gradle} test`],
      ['build', `${gradle} build`],
    ]),
  ];
}

export function readDotnetProject(manifest: Manifest): Clue[] {
  const data = parseXml(manifest);
  const names = [
    ...stringsAt(data, 'Project', 'Sdk'),
    ...stringsAt(data, 'Project', 'ItemGroup', 'PackageReference', 'Include'),
  ];
  const project = find(manifest, '<Project');
  const kind = manifest.path.slice(-'csproj'.length, -'proj'.length);
  return [
    language(DOTNET_LANGUAGES[kind] ?? 'C#', project),
    ...dependencies(manifest, 'dotnet', names),
    ...commands(find(manifest, 'Microsoft.NET.Test.Sdk'), [['test', 'dotnet test']]),
    ...commands(project, [['build', 'dotnet build']]),
  ];
}

function parseXml({ text }: Manifest): unknown {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is another package
  if (XMLValidator.validate(text) !== true) throw new SyntaxError('Not well-formed XML');
  const options = { ignoreAttributes: false, attributeNamePrefix: '', processEntities: false };
  return new XMLParser(options).parse(text);
}

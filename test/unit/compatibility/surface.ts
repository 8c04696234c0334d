import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { run } from '../../support/terminal';

export function manifestNames() {
  const { publisher, name, bin, contributes } = JSON.parse(readFileSync('package.json', 'utf8'));
  const settings = [contributes.configuration]
    .flat()
    .flatMap(({ properties }) => Object.entries(properties));
  return {
    extension: `${publisher}.${name}`,
    programs: Object.keys(bin),
    commands: contributes.commands.map(({ command }) => command),
    views: Object.values(contributes.views).flatMap((views) => views.map(({ id }) => id)),
    defaults: Object.fromEntries(settings.map(([key, setting]) => [key, setting.default])),
    choices: settings.flatMap(([key, setting]) => (setting.enum ?? []).map((is) => `${key}=${is}`)),
  };
}

/** A line for each member, and for each alternative of a union, so that adding one breaks none. */
export function apiMembers() {
  const text = readFileSync('src/vscode/api.ts', 'utf8');
  const { statements } = ts.createSourceFile('api.ts', text, ts.ScriptTarget.Latest, true);
  return statements.filter(ts.isInterfaceDeclaration).flatMap(({ name, members }) =>
    members.flatMap((member) => {
      const head = member.getText().slice(0, member.type.getStart() - member.getStart());
      const types = ts.isUnionTypeNode(member.type) ? member.type.types : [member.type];
      return types.map((type) => `${name.text}.${head}${type.getText()}`);
    }),
  );
}

/** A verb's flags as its help lists them: `--json`, `--cwd <>` for one with a value, and each choice. */
export async function flagsOf(place, verb) {
  const { out } = await run(place, [verb, '--help']);
  if (!out.startsWith(`Usage: deep-interview ${verb} `)) throw new Error(`${verb} is not a verb.`);
  return out.split(/\n {2}(?=\S)/).flatMap((entry) => {
    const [, name, value] = /^(--[\w-]+|\w+)( <)?/.exec(entry) ?? [];
    const listed = /\(choices:([^)]*?)(?:default:|\))/.exec(entry)?.[1] ?? '';
    const choices = [...listed.matchAll(/"(.+?)"/g)].map(([, choice]) => `${name} ${choice}`);
    return name?.startsWith('--') ? [value ? `${name} <>` : name, ...choices] : choices;
  });
}

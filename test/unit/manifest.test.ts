import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { DEFAULT_SETTINGS } from '../../src/interview/interview-settings';

const { commands, configuration, menus, views, viewsContainers } = manifest.contributes;
const commandIds = commands.map(({ command }) => command);
const settings: Record<string, { default: unknown; scope: string }> = configuration.properties;
const matches = (pattern: RegExp) =>
  [...JSON.stringify(manifest.contributes).matchAll(pattern)].map((match) => match[1]);

describe('the manifest', () => {
  it('keeps the public names', () => {
    expect(manifest.name).toBe('deep-interview');
    expect(commands).toContainEqual(
      expect.objectContaining({ command: 'deepInterview.start', title: 'Start Deep Interview' }),
    );
  });

  it('declares each command once, under one prefix and category', () => {
    expect(new Set(commandIds).size).toBe(commandIds.length);
    for (const { command, category } of commands) {
      expect(command).toMatch(/^deepInterview\./);
      expect(category).toBe('Deep Interview');
    }
  });

  it('uses only declared commands in menus and links', () => {
    const inMenus = Object.values(menus).flatMap((items) => items.map(({ command }) => command));
    const inLinks = matches(/\(command:(deepInterview[\w.]+)/g);
    expect(commandIds).toEqual(expect.arrayContaining([...inMenus, ...inLinks]));
  });

  it('uses only declared views in conditions', () => {
    const viewIds = views.deepInterview.map(({ id }) => id);
    expect(viewIds).toEqual(expect.arrayContaining(matches(/view == ([\w.]+)/g)));
  });

  it('names icons that exist', () => {
    const icons = [...viewsContainers.activitybar, ...views.deepInterview].map(({ icon }) => icon);
    expect(icons.filter((icon) => !existsSync(icon))).toEqual([]);
  });

  it.each(Object.entries(DEFAULT_SETTINGS).filter(([key]) => key !== 'thresholdSource'))(
    'gives %s the default that the code uses',
    (key, value) => {
      expect(settings[`deepInterview.${key}`].default).toBe(value);
    },
  );

  it.each(['model.provider', 'model.baseUrl', 'autoExecuteOnComplete'])(
    'lets no workspace set %s',
    (key) => {
      expect(['application', 'machine']).toContain(settings[`deepInterview.${key}`].scope);
    },
  );

  it('does not activate in every window', () => {
    expect(manifest.activationEvents).not.toContain('*');
  });

  it('compiles against the oldest editor that it claims to support', () => {
    expect(manifest.engines.vscode).toBe(`^${manifest.devDependencies['@types/vscode']}.0`);
  });
});

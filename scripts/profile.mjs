import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from './project.mjs';

/** A workbench that shows the extension and little else. */
export const QUIET_SETTINGS = {
  'chat.commandCenter.enabled': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'remote.autoForwardPorts': false,
  'telemetry.telemetryLevel': 'off',
  'typescript.disableAutomaticTypeAcquisition': true,
  // The extension can open its side bar just before a test clicks the icon, which would close it.
  'workbench.activityBar.iconClickBehavior': 'focus',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

/**
 * A throwaway home, settings, extensions folder and environment for an editor, so that it sees
 * none of the user's keys, settings or agents. Programs put in `bin` come first on its PATH.
 */
export function createProfile() {
  const folder = temporaryFolder('profile');
  const [home, bin, runtime, extensions, user] = ['home', 'bin', 'node', 'ext', 'data/User'].map(
    (name) => path.join(folder, name),
  );
  for (const each of [home, bin, runtime, extensions, user]) mkdirSync(each, { recursive: true });
  // Node is linked alone, because its own folder also holds every globally installed program.
  if (process.platform !== 'win32') symlinkSync(process.execPath, path.join(runtime, 'node'));
  const settingsFile = path.join(user, 'settings.json');
  writeFileSync(settingsFile, JSON.stringify(QUIET_SETTINGS, null, 2));
  return {
    home,
    bin,
    user,
    settingsFile,
    args: [`--user-data-dir=${path.dirname(user)}`, `--extensions-dir=${extensions}`],
    env: {
      HOME: home,
      PATH: [bin, runtime, '/usr/bin', '/bin'].join(path.delimiter),
      LANG: 'C.UTF-8',
      EXTENSIONS_GALLERY: '{}',
      // Without this the editor takes PATH from a login shell.
      VSCODE_CLI: '1',
    },
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }),
  };
}

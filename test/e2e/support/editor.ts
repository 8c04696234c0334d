import { expect, type Frame, type Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { QUIET_SETTINGS } from '../../../scripts/profile.mjs';
import type { Workspace } from './workspace';

type Settings = Record<string, unknown>;

interface Opening {
  /** Start from a copy of the sample project. */
  sample?: boolean;
  /** Text by relative path. With neither `files` nor `sample`, the folder is empty. */
  files?: Record<string, string>;
  /** False opens a window with no folder. */
  folder?: boolean;
  /** User settings. */
  settings?: Settings;
}

export interface Server {
  url: string;
  profile: { home: string; bin: string; user: string; settingsFile: string };
}

const THEMES = {
  light: { name: 'Default Light Modern', marker: 'vs' },
  dark: { name: 'Default Dark Modern', marker: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', marker: 'hc-black' },
};
const LOAD = { timeout: 90_000 };

/** One editor window, driven the way a user drives it. */
export class Editor {
  /** The editor's HOME. */
  readonly home: string;
  /** The first folder on the editor's PATH. */
  readonly bin: string;
  private settingsRevision = 0;

  constructor(
    readonly page: Page,
    readonly workspace: Workspace,
    private readonly server: Server,
    private readonly outputFolder: string,
  ) {
    this.home = server.profile.home;
    this.bin = server.profile.bin;
  }

  async open({ sample = false, files = {}, folder = true, settings = {} }: Opening = {}) {
    if (sample) await this.workspace.copySample();
    for (const [file, text] of Object.entries(files)) await this.workspace.write(file, text);
    await this.writeSettings({
      ...QUIET_SETTINGS,
      'workbench.colorTheme': THEMES.dark.name,
      ...settings,
    });
    const query = folder ? `folder=${encodeURIComponent(this.workspace.folder)}` : 'ew=true';
    await this.page.goto(`${this.server.url}?${query}`, LOAD);
    await this.ready();
  }

  async reload() {
    const loaded = this.page.waitForEvent('load', LOAD);
    await this.runCommand('Developer: Reload Window');
    await loaded;
    await this.ready();
  }

  /** Opens the palette on a command, and returns its row without running it. */
  async findCommand(title: string) {
    const row = this.row(title);
    // The palette lists the commands known when it opens, and closes when a webview takes focus.
    await expect(async () => {
      await this.page.keyboard.press('F1');
      await this.quickInput().fill(`>${title}`, { timeout: 3000 });
      await expect(row).toBeVisible({ timeout: 3000 });
    }, `The palette offers "${title}"`).toPass({ timeout: 60_000 });
    return row;
  }

  async runCommand(title: string) {
    await expect(async () => {
      const row = await this.findCommand(title);
      await row.click({ timeout: 10_000, noWaitAfter: true });
    }).toPass(LOAD);
  }

  /** Chooses an entry of the open quick pick: the one with this label, else one that contains it. */
  async pick(label: string) {
    const row = this.row(label);
    await row.waitFor();
    const exact = this.page
      .locator('.quick-input-list .label-name')
      .getByText(label, { exact: true });
    await ((await exact.count()) > 0 ? exact.first() : row).click();
  }

  /** Fills the open input box and confirms it. */
  async input(text: string) {
    await this.quickInput().fill(text);
    await this.quickInput().press('Enter');
  }

  /** A frame dies when its webview is hidden or the window reloads: ask again after either. */
  panel() {
    return this.surface('panel');
  }

  /** Opens the extension's side bar, if another one is showing. */
  async sidebar() {
    const tab = this.page.locator('.activitybar').getByRole('tab', { name: /^Deep Interview/ });
    if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
    return this.surface('sidebar');
  }

  async setTheme(theme: keyof typeof THEMES) {
    const { name, marker } = THEMES[theme];
    await this.setSettings({ 'workbench.colorTheme': name });
    await this.page.locator(`.monaco-workbench.${marker}`).waitFor();
    for (const frame of await this.framesWith('[data-surface]')) {
      await frame.locator(`body.vscode-${theme}`).waitFor({ state: 'attached' });
    }
  }

  /** The user settings, with whatever the extension wrote to them. */
  async settings(): Promise<Settings> {
    return parse(await readFile(this.server.profile.settingsFile, 'utf8'));
  }

  /** Changes user settings, and returns once the window has read them. */
  async setSettings(changes: Settings) {
    // A colour that no test shows carries a revision number into the page.
    const colour = `#${String(++this.settingsRevision).padStart(6, '0')}`;
    await this.writeSettings({
      ...(await this.settings()),
      ...changes,
      'workbench.colorCustomizations': { 'debugIcon.stepBackForeground': colour },
    });
    await expect(this.page.locator('.monaco-workbench')).toHaveCSS(
      '--vscode-debugIcon-stepBackForeground',
      colour,
    );
  }

  /** Puts an executable script on the editor's PATH. It needs its own `#!` line. */
  async addProgram(name: string, script: string) {
    await writeFile(path.join(this.bin, name), script, { mode: 0o755 });
  }

  /** Saves the window as NAME.png in the output folder, and returns that path. */
  async screenshot(name: string) {
    const file = path.join(this.outputFolder, `${name}.png`);
    await this.page.screenshot({ path: file, animations: 'disabled' });
    return file;
  }

  private writeSettings(settings: Settings) {
    return writeFile(this.server.profile.settingsFile, JSON.stringify(settings, null, 2));
  }

  /** The extension's icon appears once the window has read the installed manifests. */
  private async ready() {
    await this.page.locator('.activitybar [aria-label^="Deep Interview"]').first().waitFor(LOAD);
  }

  private quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  private row(text: string) {
    return this.page
      .locator('.quick-input-list .monaco-list-row')
      .filter({ hasText: text, visible: true })
      .first();
  }

  private async framesWith(selector: string) {
    const frames = this.page.frames();
    // A frame can be detached while it is asked.
    const counts = await Promise.all(
      frames.map((frame) =>
        frame
          .locator(selector)
          .count()
          .catch(() => 0),
      ),
    );
    return frames.filter((_, index) => counts[index] > 0);
  }

  private async surface(name: string): Promise<Frame> {
    let frames: Frame[] = [];
    const find = async () => (frames = await this.framesWith(`[data-surface="${name}"]`)).length;
    await expect.poll(find, { message: `The ${name} is showing`, timeout: 60_000 }).not.toBe(0);
    return frames[frames.length - 1];
  }
}

import { expect, type Frame, type Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { QUIET_SETTINGS } from '../../../scripts/profile.mjs';
import { QuickInput } from './quick-input';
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
  private readonly quickInput: QuickInput;

  constructor(
    readonly page: Page,
    readonly workspace: Workspace,
    private readonly server: Server,
    private readonly outputFolder: string,
  ) {
    this.quickInput = new QuickInput(page);
    this.home = server.profile.home;
    this.bin = server.profile.bin;
  }

  async open({ sample = false, files = {}, folder = true, settings = {} }: Opening = {}) {
    if (sample) await this.workspace.copySample();
    for (const [file, text] of Object.entries(files)) await this.workspace.write(file, text);
    const all = { ...QUIET_SETTINGS, 'workbench.colorTheme': THEMES.dark.name, ...settings };
    await writeFile(this.server.profile.settingsFile, JSON.stringify(all, null, 2));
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
  findCommand(title: string) {
    return this.quickInput.findCommand(title);
  }

  runCommand(title: string) {
    return this.quickInput.runCommand(title);
  }

  /** Chooses an entry of the open quick pick: the one with this label, else one that contains it. */
  pick(label: string) {
    return this.quickInput.pick(label);
  }

  /** Fills the open input box and confirms it. */
  input(text: string) {
    return this.quickInput.input(text);
  }

  /** Answers the open folder dialog. */
  chooseFolder(folder: string) {
    return this.quickInput.chooseFolder(folder);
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

  /** The name on the front tab of each editor group, from left to right. */
  activeTabs() {
    // Newer editors put a file's extension beside `.label-name`, not in it.
    return this.page.locator('.editor-group-container .tab.active .monaco-icon-label-container');
  }

  /** Opens a workspace file in the first editor group, and leaves the focus in it. */
  async openFile(file: string) {
    const name = path.basename(file);
    const tab = this.page.locator('.editor-group-container').first().getByRole('tab', { name });
    if ((await tab.count()) > 0) await tab.click();
    else {
      await this.runCommand('Go to File...');
      await this.page.keyboard.insertText(file);
      await this.page.locator('.quick-input-list .monaco-list-row', { hasText: name }).click();
    }
    await expect(this.activeTabs().first()).toHaveText(name);
  }

  /** Types a new line into the text editor that has the focus. Lines count from 1. */
  async insertLine(line: number, text: string) {
    await this.runCommand('Go to Line/Column');
    await this.input(`:${line}:1`);
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  /** A row of the side bar's tree. */
  treeRow(text: string) {
    return this.page.locator('.part.sidebar').getByRole('treeitem').filter({ hasText: text });
  }

  /** Presses a button of the open modal dialog. */
  answerDialog(label: string) {
    const dialog = this.page.locator('.monaco-dialog-box');
    return dialog.getByRole('button', { name: label, exact: true }).click();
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
    await this.runCommand('Test: Change Settings');
    await this.quickInput.submit('Settings as JSON', JSON.stringify(changes));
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

  /** The extension's icon appears once the window has read the installed manifests. */
  private async ready() {
    await this.page.locator('.activitybar [aria-label^="Deep Interview"]').first().waitFor(LOAD);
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

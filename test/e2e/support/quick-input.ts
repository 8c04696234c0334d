import { expect, type Locator, type Page } from '@playwright/test';
import path from 'node:path';

/** The one widget behind the palette, quick picks and input boxes. */
export class QuickInput {
  private readonly widget: Locator;
  private readonly field: Locator;

  constructor(private readonly page: Page) {
    this.widget = page.locator('.quick-input-widget');
    this.field = this.widget.locator('.quick-input-box input');
  }

  /** Opens the palette on a command, and returns its row without running it. */
  async findCommand(title: string) {
    await this.retry(title, () => this.search(title));
    return this.row(title);
  }

  async runCommand(title: string) {
    await this.retry(title, async () => {
      await this.search(title);
      await this.row(title).click({ timeout: 10_000, noWaitAfter: true });
    });
  }

  async pick(label: string) {
    await this.row(label).waitFor();
    const exact = this.widget.locator('.label-name').getByText(label, { exact: true });
    const entry = (await exact.count()) > 0 ? exact.first() : this.row(label);
    await this.leaveStep(() => entry.click());
  }

  async input(text: string) {
    await this.field.fill(text);
    await this.leaveStep(() => this.field.press('Enter'));
  }

  /** The dialog overwrites a path typed while it lists, so the last step is a click on its list. */
  async chooseFolder(folder: string) {
    await this.row('..').waitFor();
    const soon = { timeout: 3000 };
    await expect(async () => {
      await this.field.fill(`${path.dirname(folder)}/`);
      await this.row(path.basename(folder)).click(soon);
      await expect(this.field).toHaveValue(`${folder}/`, soon);
    }).toPass({ timeout: 30_000 });
    await this.widget.locator('.quick-input-action .monaco-button').first().click();
  }

  /** Answers the input box with this placeholder, and fails with its message if it stays open. */
  async submit(placeholder: string, text: string) {
    await expect(this.field).toHaveAttribute('placeholder', placeholder);
    await this.input(text);
    await expect.poll(() => this.step()).toBe('closed');
  }

  private async search(title: string) {
    if (await this.widget.isVisible()) await this.page.keyboard.press('Escape');
    await this.page.keyboard.press('F1');
    await this.field.fill(`>${title}`, { timeout: 3000 });
    await this.row(title).waitFor({ timeout: 3000 });
  }

  /** The palette lists the commands known when it opens, and closes when a webview takes focus. */
  private retry(title: string, attempt: () => Promise<void>) {
    return expect(attempt, `The palette offers "${title}"`).toPass({ timeout: 60_000 });
  }

  /** The widget outlives an answer until the extension replies, and must not get the next one. */
  private async leaveStep(answer: () => Promise<void>) {
    const before = await this.step();
    await answer();
    // A step may rightly stay, as after a refused value.
    const deadline = Date.now() + 5000;
    while (Date.now() < deadline && (await this.step()) === before) {
      await this.page.waitForTimeout(50);
    }
  }

  private step() {
    return this.widget.evaluate((widget: HTMLElement) => {
      const field = widget.querySelector<HTMLInputElement>('.quick-input-box input');
      return widget.offsetParent ? `${field?.placeholder} ${widget.innerText}` : 'closed';
    });
  }

  private row(text: string) {
    return this.widget.locator('.monaco-list-row').filter({ hasText: text, visible: true }).first();
  }
}

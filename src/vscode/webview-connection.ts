import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { createViewDelta } from '../interview/view-delta';
import type { InterviewView } from '../interview/view-schema';
import { webviewMessageSchema, type HostMessage, type WebviewMessage } from '../protocol';

/** The toolkit adds an empty style element, which this hash of the empty string lets through. */
const EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

interface WebviewConnection {
  post(message: HostMessage): void;
  dispose(): void;
}

function page(webview: vscode.Webview, assets: vscode.Uri, name: string): string {
  const nonce = randomUUID();
  const url = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(assets, file)).toString();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource} ${EMPTY_STYLE}`,
    `font-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Deep Interview</title>
    <link rel="stylesheet" href="${url(`${name}.css`)}" />
  </head>
  <body data-page="${name}">
    <div id="root"></div>
    <script nonce="${nonce}" src="${url('main.js')}"></script>
  </body>
</html>`;
}

/** Loads one of our pages into a webview. A message that does not fit the protocol is dropped. */
export function connectWebview(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  name: 'panel' | 'sidebar',
  receive: (message: WebviewMessage) => void,
): WebviewConnection {
  const assets = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  /** The last view that the page was sent. A page that says `ready` has none. */
  let held: InterviewView | undefined;
  const subscription = webview.onDidReceiveMessage((raw: unknown) => {
    const message = webviewMessageSchema.safeParse(raw).data;
    if (message?.type === 'ready') held = undefined;
    if (message) receive(message);
  });
  webview.options = { enableScripts: true, localResourceRoots: [assets] };
  webview.html = page(webview, assets, name);
  return {
    post(message) {
      const isView = message.type === 'interview';
      void webview.postMessage(
        isView ? { ...message, ...createViewDelta(message.view, held) } : message,
      );
      if (isView) held = message.view;
    },
    dispose: () => void subscription.dispose(),
  };
}

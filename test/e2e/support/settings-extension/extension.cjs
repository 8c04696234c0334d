// code-server misses most outside edits to its settings file, so changes go through the API.
const vscode = require('vscode');

/** The box closes once every change is in effect, and otherwise shows the error. */
function changeSettings() {
  const box = vscode.window.createInputBox();
  box.placeholder = 'Settings as JSON';
  box.ignoreFocusOut = true;
  box.onDidAccept(async () => {
    try {
      for (const [key, value] of Object.entries(JSON.parse(box.value))) {
        await vscode.workspace
          .getConfiguration()
          .update(key, value, vscode.ConfigurationTarget.Global);
      }
      box.dispose();
    } catch (error) {
      box.validationMessage = error.message;
    }
  });
  box.show();
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand('test.changeSettings', changeSettings),
  );
};

// Starts `aswritten lsp`, which does all the work.
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const IN_A_VENV = process.platform === "win32" ? ".venv/Scripts/aswritten.exe" : ".venv/bin/aswritten";
let client;

function program(settings) {
  // A program inside the workspace is the workspace's own code.
  const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
  const own = folders.map((folder) => path.join(folder.uri.fsPath, IN_A_VENV)).find((file) => fs.existsSync(file));
  return settings.get("command") || own || "aswritten";
}

async function deactivate() {
  const old = client;
  client = undefined;
  // One that never started cannot be stopped, and says so by throwing.
  await old?.dispose().catch(() => {});
}

async function restart(context) {
  await deactivate();
  const settings = vscode.workspace.getConfiguration("aswritten");
  const command = program(settings);
  // Windows looks for a program in the working folder first, so that must not be the workspace.
  const server = { command, args: ["lsp"], options: { cwd: context.extensionPath } };
  client = new LanguageClient("aswritten", "aswritten", server, {
    // By name, since the language of these files depends on which other extensions are installed.
    documentSelector: [{ scheme: "file", pattern: "**/*.{feature,toml}" }],
    initializationOptions: { trusted: vscode.workspace.isTrusted, sources: settings.get("sources") },
  });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`"${command} lsp" did not start. Install aswritten, or set aswritten.command to its full path.`);
  }
}

function activate(context) {
  let latest = restart(context);
  const again = () => (latest = latest.then(() => restart(context)));
  context.subscriptions.push(
    vscode.workspace.onDidGrantWorkspaceTrust(again),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("aswritten") && again()),
  );
  return latest;
}

module.exports = { activate, deactivate };

// The extension against stand-ins for VS Code and its client, which cannot be loaded outside the editor.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const Module = require("node:module");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");

const started = [];
const errors = [];
const settings = new Map();
const listeners = {};
const workspace = {
  getConfiguration: () => settings,
  onDidGrantWorkspaceTrust: (listener) => (listeners.trust = listener),
  onDidChangeConfiguration: (listener) => (listeners.settings = listener),
};

class LanguageClient {
  constructor(id, name, server, options) {
    this.summary = [server.command, options.initializationOptions.trusted];
  }
  async start() {
    if (this.summary[0] === "missing") throw new Error("ENOENT");
    started.push(this.summary);
  }
  async dispose() {}
}

const standIns = {
  vscode: { workspace, window: { showErrorMessage: (message) => errors.push(message) } },
  "vscode-languageclient/node": { LanguageClient },
};
const realRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  return standIns[name] ?? realRequire.call(this, name);
};
const { activate } = require("./extension.js");

test("the workspace's own program and Python wait for trust", async (t) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "workspace-"));
  t.after(() => fs.rmSync(root, { recursive: true }));
  const own = path.join(root, process.platform === "win32" ? ".venv/Scripts/aswritten.exe" : ".venv/bin/aswritten");
  fs.mkdirSync(path.dirname(own), { recursive: true });
  fs.writeFileSync(own, "");
  Object.assign(workspace, { isTrusted: false, workspaceFolders: [{ uri: { fsPath: root } }] });
  await activate({ subscriptions: [] });
  workspace.isTrusted = true;
  await listeners.trust();
  assert.deepEqual(started, [["aswritten", false], [own, true]]);
});

test("a program that does not start is named, with the setting to mend", async () => {
  await activate({ subscriptions: [] });
  settings.set("command", "missing");
  await listeners.settings({ affectsConfiguration: (section) => section === "aswritten" });
  assert.match(errors[0], /"missing lsp" did not start.*aswritten\.command/);
});

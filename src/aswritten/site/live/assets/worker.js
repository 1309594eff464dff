// Runs the engine away from the page, which stays responsive and can end this worker at any time.

import { loadPyodide } from "./runtime/pyodide.js"
import createPyodideModule from "./runtime/pyodide.asm.js"

const TABLE = "/table"
const fail = error => postMessage({ failed: String(error?.message ?? error).trim().split("\n").pop() })

async function bytesOf(response) {
  if (!response.ok) throw new Error(`${response.url} could not be fetched`)
  return response.arrayBuffer()
}

// Streaming needs a host that knows the type of .wasm, and when it fails Pyodide waits for ever.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    return await WebAssembly.instantiate(await bytesOf(await response), imports)
  } catch (error) {
    fail(error)
    throw error
  }
}

async function start() {
  // A host's cache must not pair today's pages with yesterday's rules.
  const archive = name => fetch(new URL(name, import.meta.url), { cache: "no-cache" }).then(bytesOf)
  const [python, engine, table] = await Promise.all([
    loadPyodide({ indexURL: new URL("runtime/", import.meta.url).href, createPyodideModule }),
    archive("engine.zip"),
    archive("table.zip"),
  ])
  python.unpackArchive(engine, "zip", { extractDir: python.pyimport("site").getsitepackages()[0] })
  python.unpackArchive(table, "zip", { extractDir: TABLE })
  python.FS.chdir(TABLE)
  return python.pyimport("aswritten.site.live.in_browser.requests").Engine(TABLE, json => postMessage(JSON.parse(json)))
}

const started = start()

onmessage = async ({ data }) => {
  try {
    const engine = await started
    postMessage({ progress: "Working it out…" })
    engine.handle(JSON.stringify(data))
    postMessage({ done: true })
  } catch (error) {
    fail(error)
  }
}

// Sends one form at a time to the worker, in which the rules run.

import { part, typedIn } from "./fields.js"
import { announce, draw, refresh, report } from "./showing.js"

let worker = null
let running = null
const waiting = new Map()

export const isLoaded = () => worker !== null
export const hasYetToAnswer = form => waiting.has(form) || (running?.form === form && !running.views)
export const isStillAddingTo = form => running?.form === form && running.views > 0

// `asks` is what a button wants besides the form's own job, and `more` has the fields that go with it.
// `show` is given each view, and how many came before it.
export function run(form, { asks = {}, more = {}, show = showAnswer } = {}) {
  waiting.set(form, { form, asks, more, show, views: 0 })
  report(form, "Waiting…", { busy: true })
  if (!running) runNext()
}

function showAnswer({ view }, { form, sent }) {
  part(form, "result").replaceChildren(...view.map(draw))
  form.answered = sent
  refresh(form)
}

function runNext() {
  [running = null] = waiting.values()
  if (!running) return
  const { form, asks, more } = running
  waiting.delete(form)
  if (!worker) {
    report(form, "Loading the rules, which takes a few seconds…", { busy: true })
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" })
    worker.onmessage = ({ data }) => hear(data)
    worker.onerror = event => hear({ failed: event.message ?? "a file of the site could not be loaded" })
  }
  running.sent = JSON.stringify(typedIn(form))
  worker.postMessage({ fixed: { ...asks, ...JSON.parse(form.dataset.fixed) }, typed: { ...more, ...typedIn(form) } })
}

function hear(message) {
  if (!running) return
  if (message.failed) {
    announce("This could not be run.")
    return stop(`This could not be run: ${message.failed}.`)
  }
  if (message.progress) report(running.form, message.progress, { busy: true })
  if (message.view) {
    running.show(message, running)
    running.views += 1
  }
  if (message.done) {
    if (!waiting.has(running.form)) report(running.form, "")
    runNext()
  }
}

// Python cannot be interrupted, so the worker goes, and the next run starts another.
export function stop(reason = "Stopped.") {
  if (worker) {
    worker.onmessage = worker.onerror = null
    worker.terminate()
  }
  for (const { form } of [running, ...waiting.values()].filter(Boolean)) report(form, reason)
  worker = running = null
  waiting.clear()
}

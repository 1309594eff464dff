// Passes what is typed in a form to the engine, and shows what comes back. No rule is worked out here.

(() => {
  const WORKER = new URL("worker.js", document.currentScript.src)
  const LINK = "live"
  const NOTICE_MILLISECONDS = 5000
  const notice = document.body.appendChild(Object.assign(document.createElement("div"), { className: "aw-notice", role: "status" }))
  const forms = [...document.querySelectorAll("form.aw-live")]
  const part = (form, name) => form.querySelector(`.aw-live-${name}`)
  const fieldsIn = element => [...element.querySelectorAll("input, select, textarea")]
  const fieldsOf = form => fieldsIn(form).filter(field => !part(form, "result").contains(field))
  const isAGame = form => form.classList.contains("aw-play")

  // The engine

  let worker = null
  let running = null
  let isPartlyShown = false
  const waiting = new Set()

  // `asks` is what a button wants besides the form's own job, and `more` are fields that go with it.
  function run(form, asks = {}, more = []) {
    // Starting again is quicker than waiting out an impact that nobody wants now.
    if (running === form && isPartlyShown && !("instant" in form.dataset || isAGame(form))) end("Stopped.")
    Object.assign(form, { asks, more: valuesOf(more) })
    waiting.add(form)
    report(form, "Waiting…", { busy: true })
    if (!running) runNext()
  }

  function runNext() {
    const [form] = waiting
    running = form ?? null
    isPartlyShown = false
    if (!form) return
    waiting.delete(form)
    if (location.protocol === "file:") {
      return end("A page cannot run from a folder. Publish the site, or use aswritten docs --live --serve.")
    }
    if (!worker) {
      report(form, "Loading the rules, which takes a few seconds…", { busy: true })
      worker = new Worker(WORKER, { type: "module" })
      worker.onmessage = ({ data }) => hear(data)
      worker.onerror = event => hear({ failed: event.message ?? "a file of the site could not be loaded" })
    }
    form.sent = JSON.stringify(typedIn(form))
    form.underWay = form.asks.do ?? "start"
    worker.postMessage({ fixed: { ...form.asks, ...JSON.parse(form.dataset.fixed) }, typed: { ...form.more, ...typedIn(form) } })
  }

  function hear({ progress, view, fill, done, failed }) {
    if (!running) return
    if (failed) return end(`This could not be run: ${failed}.`)
    if (progress) report(running, progress, { busy: true })
    if (view) {
      if (fill) showGame(running, view, fill)
      else part(running, "result").replaceChildren(...view.map(draw))
      running.answered = running.sent
      isPartlyShown = true
      markIfStale(running)
    }
    if (done) {
      if (!waiting.has(running)) report(running, "")
      runNext()
    }
  }

  // Python cannot be interrupted, so the worker goes, and the next run starts another.
  function end(reason) {
    if (worker) {
      worker.onmessage = worker.onerror = null
      worker.terminate()
    }
    for (const form of [running, ...waiting]) if (form) report(form, reason)
    if (running && isAGame(running)) announce(reason)
    worker = running = null
    waiting.clear()
  }

  // Showing

  function draw(node) {
    if (typeof node === "string") return document.createTextNode(node)
    const [tag, attributes, ...children] = node
    const element = document.createElement(tag)
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
    element.append(...children.map(draw))
    return element
  }

  // A game is drawn a second time with its chances, which must not disturb what the reader has begun to do.
  function showGame(form, view, fill) {
    const result = part(form, "result")
    const drawn = view.map(draw)
    if (isPartlyShown) return result.querySelector(".aw-outlook")?.replaceWith(drawn.find(each => each.matches(".aw-outlook")))
    result.replaceChildren(...drawn)
    for (const [name, value] of Object.entries(fill)) form.elements[name].value = value
    history.replaceState(history.state, "", linkTo(form))
    const leading = result.querySelector(`[data-leads~="${form.underWay}"]`) ?? result.querySelector("[data-leads]")
    leading.focus({ preventScroll: true })
    leading.scrollIntoView({ block: "start" })
  }

  function report(form, words, { busy = false } = {}) {
    part(form, "status").textContent = words
    part(form, "result").setAttribute("aria-busy", busy)
    part(form, "stop").hidden = !busy
  }

  // A verdict must not seem to be about words that were typed after it.
  function markIfStale(form) {
    part(form, "result").classList.toggle("aw-stale", !isAGame(form) && form.answered !== JSON.stringify(typedIn(form)))
    // What is dimmed is about other words, so it must not be copied either.
    for (const button of form.querySelectorAll("[data-copies]")) button.disabled = !!button.closest(".aw-stale")
  }

  // The form's own status line may be far off the screen.
  function announce(words) {
    notice.textContent = words
    clearTimeout(notice.timer)
    notice.timer = setTimeout(() => { notice.textContent = "" }, NOTICE_MILLISECONDS)
  }

  function refresh(form) {
    markIfStale(form)
    for (const hint of form.querySelectorAll(".aw-live-hint")) {
      hint.textContent = hint.previousElementSibling.querySelector("select").selectedOptions[0]?.dataset.hint ?? ""
    }
    for (const box of form.querySelectorAll("details[open] textarea:not([hidden])")) {
      // Steps can wrap, but a table's columns must stay in line.
      box.wrap = /^\s*\|/m.test(box.value) ? "off" : "soft"
      if (box.scrollHeight > box.clientHeight) box.style.height = `calc(${box.scrollHeight}px + 1.2em)`
    }
  }

  async function copy(text, what) {
    try {
      await navigator.clipboard.writeText(text)
      announce(`The ${what} is copied.`)
    } catch {
      // A site that is not served over HTTPS has no clipboard.
      prompt(`Copy the ${what}:`, text)
    }
  }

  // What was typed, and links to it

  function valuesOf(fields) {
    const typed = new Map(fields.map(field => [field.name, []]))
    for (const field of fields) {
      if (field.type !== "checkbox" || field.checked) typed.get(field.name).push(field.value)
    }
    return Object.fromEntries([...typed].map(([name, values]) => [name, values.join(", ")]))
  }

  const typedIn = form => valuesOf(fieldsOf(form))

  // A field's name in a link must outlast edits elsewhere in the file, and a scenario's line numbers would not.
  const nameInLink = field => `.${field.dataset.link ?? field.name}`

  // After the #, so that nothing typed is sent to the host.
  function linkTo(form) {
    const link = new URLSearchParams({ [LINK]: form.dataset.name })
    for (const field of fieldsOf(form)) {
      if (field.type !== "checkbox" || field.checked) link.append(nameInLink(field), field.value)
    }
    return new URL(`#${link}`, location.href).href
  }

  // A link only fills in the form, and running that is the reader's choice. A game is shown, since it has no fields to read.
  function restore(hash) {
    const link = new URLSearchParams(hash.slice(1))
    const form = forms.find(each => each.dataset.name === link.get(LINK))
    if (!form) return null
    form.reset()
    let fits = true
    for (const field of fieldsOf(form)) {
      const values = link.getAll(nameInLink(field))
      if (field.type === "checkbox") field.checked = values.includes(field.value)
      else if (values.length) {
        const usual = field.value
        field.value = values[0]
        if (field.selectedIndex === -1 || (field.type === "number" && field.value !== values[0])) {
          field.value = usual
          fits = false
        }
      }
    }
    form.querySelector("details").open = true
    refresh(form)
    if (isAGame(form) && form.elements["the story"].value) run(form, { do: "show" })
    return { form, fits }
  }

  function follow() {
    const { form, fits } = restore(location.hash) ?? {}
    if (!form) return
    if (!isAGame(form)) announce(fits ? "Filled in from the link." : "Part of the link does not fit, and was left out.")
    form.scrollIntoView()
  }

  // A page reloads after each build under `docs --serve`, and what was typed must outlast that.
  function keepTyping() {
    const key = `aswritten ${location.pathname}`
    const untouched = new Map(forms.map(form => [form, JSON.stringify(typedIn(form))]))
    const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload"
    const kept = isReloaded ? JSON.parse(sessionStorage.getItem(key) ?? "[]") : []
    if (forms.length) addEventListener("pagehide", () => {
      const typedInto = forms.filter(form => JSON.stringify(typedIn(form)) !== untouched.get(form))
      sessionStorage.setItem(key, JSON.stringify(typedInto.map(form => new URL(linkTo(form)).hash)))
    })
    return kept.map(restore).filter(Boolean).length
  }

  // Suggested steps

  function suggest(form) {
    const box = form.lastBox ?? [...form.querySelectorAll("textarea")].at(-1)
    const caret = form.lastBox ? box.selectionStart : box.value.trimEnd().length
    form.askingAt = { box: box.name, line: String(box.value.slice(0, caret).split("\n").length - 1) }
    run(form, form.askingAt)
  }

  function takeStep(form, step) {
    const box = form.elements[form.askingAt.box]
    const lines = box.value.split("\n")
    const above = lines.slice(0, form.askingAt.line).map(line => `${line}\n`).join("")
    const old = lines[form.askingAt.line] ?? ""
    const start = above.length + old.length - old.trimStart().length
    box.setRangeText(step, start, above.length + old.length, "end")
    const blank = /<[^>]*>/.exec(step)
    if (blank) box.setSelectionRange(start + blank.index, start + blank.index + blank[0].length)
    part(form, "result").replaceChildren()
    box.focus()
    refresh(form)
  }

  function submit(form) {
    form.askingAt = null
    history.replaceState(history.state, "", linkTo(form))
    run(form)
  }

  // A button that the engine drew. It was drawn for the game as it then stood, so it does nothing while that changes.
  function press(form, button) {
    if (waiting.has(form) || (running === form && !isPartlyShown)) return
    const beside = button.closest(".aw-asks")
    run(form, JSON.parse(button.dataset.asks), beside ? fieldsIn(beside) : [])
  }

  for (const form of forms) {
    form.hidden = false
    refresh(form)
    form.addEventListener("submit", event => {
      event.preventDefault()
      submit(form)
    })
    form.addEventListener("keydown", event => {
      const beside = event.key === "Enter" && event.target.matches("input") && event.target.closest(".aw-asks")
      if (!beside) return
      event.preventDefault()
      press(form, beside.querySelector("[data-asks]"))
    })
    form.addEventListener("input", ({ target }) => {
      refresh(form)
      if ("replays" in target.dataset && form.sent) run(form, { do: "show" })
      if ("instant" in form.dataset && worker && form.sent) submit(form)
    })
    form.querySelector("details").addEventListener("toggle", () => refresh(form))
    form.addEventListener("focusin", ({ target }) => {
      if (target.matches("textarea")) form.lastBox = target
    })
    form.addEventListener("reset", () => setTimeout(refresh, 0, form))
    form.addEventListener("click", ({ target }) => {
      if (target === part(form, "stop")) end("Stopped.")
      if (target === part(form, "suggest")) suggest(form)
      if (target.matches(".aw-live-step") && form.askingAt) takeStep(form, target.textContent)
      if (target === part(form, "link")) copy(linkTo(form), "link")
      if (target.dataset.copies) copy(target.previousElementSibling.textContent, target.dataset.copies)
      if (target.dataset.asks) press(form, target)
    })
  }
  document.documentElement.classList.add("aw-runs")
  addEventListener("hashchange", follow)
  let restored = 0
  try {
    restored = keepTyping()
  } catch {
    // A browser may refuse a site any storage.
  }
  if (!restored) follow()
})()

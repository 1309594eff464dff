// Brings a page's forms to life. What is typed goes to the engine: no rule is worked out in these scripts.

import { isLoaded, isStillAddingTo, run, stop } from "./engine.js"
import { fillFrom, forms, linkTo, part, typedIn } from "./fields.js"
import { isAGame, resumeGame, setUpGame, startGame, unfinishedIn } from "./game.js"
import { announce, copy, refresh } from "./showing.js"
import { setUpSuggestions } from "./steps.js"

function submit(form) {
  if (isAGame(form)) return startGame(form)
  // Starting again is quicker than waiting out an impact that nobody wants now.
  if (isStillAddingTo(form) && !("instant" in form.dataset)) stop()
  history.replaceState(history.state, "", linkTo(form))
  form.wasSent = true
  run(form)
}

// A link only fills in a form, and running that is the reader's choice. A game is shown, since it has no fields to read.
function restore({ hash, left }) {
  const found = fillFrom(hash)
  if (!found.form) return null
  found.form.querySelector("details").open = true
  refresh(found.form)
  if (isAGame(found.form)) resumeGame(found.form, left)
  return found
}

function followLink() {
  const found = restore(location)
  if (!found) return
  if (!found.fits) announce("Part of the link does not fit, and was left out.")
  else if (!isAGame(found.form)) announce("Filled in from the link.")
  found.form.scrollIntoView()
}

// A page reloads after each build under `docs --serve`, and what was typed must outlast that. Gives whether any did.
function keepTyping() {
  const key = `aswritten ${location.pathname}`
  const untouched = new Map(forms.map(form => [form, JSON.stringify(typedIn(form))]))
  const isReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload"
  const kept = isReloaded ? JSON.parse(sessionStorage.getItem(key) ?? "[]") : []
  if (forms.length) addEventListener("pagehide", () => {
    const used = forms.filter(form => unfinishedIn(form) || JSON.stringify(typedIn(form)) !== untouched.get(form))
    sessionStorage.setItem(key, JSON.stringify(used.map(form => ({ hash: linkTo(form).hash, left: unfinishedIn(form) }))))
  })
  return kept.map(restore).some(Boolean)
}

for (const form of forms) {
  form.hidden = false
  refresh(form)
  if (isAGame(form)) setUpGame(form)
  else setUpSuggestions(form)
  form.addEventListener("submit", event => {
    event.preventDefault()
    submit(form)
  })
  form.addEventListener("input", () => {
    refresh(form)
    if ("instant" in form.dataset && isLoaded() && form.wasSent) submit(form)
  })
  form.querySelector("details").addEventListener("toggle", () => refresh(form))
  form.addEventListener("reset", () => setTimeout(refresh, 0, form))
  form.addEventListener("click", ({ target }) => {
    if (target === part(form, "stop")) stop()
    if (target === part(form, "link")) copy(linkTo(form).href, "link")
    if (target.dataset.copies) copy(target.previousElementSibling.textContent, target.dataset.copies)
  })
}
document.documentElement.classList.add("aw-runs")
addEventListener("hashchange", followLink)
let isRestored = false
try {
  isRestored = keepTyping()
} catch {
  // A browser may refuse a site any storage.
}
if (!isRestored) followLink()

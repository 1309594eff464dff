// "Suggest a step", in the editor under a scenario.

import { run } from "./engine.js"
import { part } from "./fields.js"
import { refresh } from "./showing.js"

function suggest(form) {
  const box = form.lastBox ?? [...form.querySelectorAll("textarea")].at(-1)
  const caret = form.lastBox ? box.selectionStart : box.value.trimEnd().length
  form.askingAt = { box: box.name, line: String(box.value.slice(0, caret).split("\n").length - 1) }
  run(form, { asks: form.askingAt })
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

export function setUpSuggestions(form) {
  form.addEventListener("focusin", ({ target }) => {
    if (target.matches("textarea")) form.lastBox = target
  })
  form.addEventListener("click", ({ target }) => {
    if (target === part(form, "suggest")) suggest(form)
    if (target.matches(".aw-live-step")) takeStep(form, target.textContent)
  })
}

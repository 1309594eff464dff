// Putting the engine's answers and the page's notices on the screen.

import { part, typedIn } from "./fields.js"

const NOTICE_MILLISECONDS = 5000
const notice = document.body.appendChild(draw(["div", { class: "aw-notice", role: "status" }]))

// Every string is set as text, so nobody's words can become markup.
export function draw(node) {
  if (typeof node === "string") return document.createTextNode(node)
  const [tag, attributes, ...children] = node
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  element.append(...children.map(draw))
  return element
}

export function report(form, words, { busy = false } = {}) {
  part(form, "status").textContent = words
  part(form, "result").setAttribute("aria-busy", busy)
  part(form, "stop").hidden = !busy
}

// The form's own status line may be far off the screen.
export function announce(words) {
  notice.textContent = words
  clearTimeout(notice.timer)
  notice.timer = setTimeout(() => { notice.textContent = "" }, NOTICE_MILLISECONDS)
}

export function refresh(form) {
  // An answer must not seem to be about words that were typed after it, nor be copied as if it were.
  const isStale = Boolean(form.answered) && form.answered !== JSON.stringify(typedIn(form))
  part(form, "result").classList.toggle("aw-stale", isStale)
  for (const button of form.querySelectorAll("[data-copies]")) button.disabled = isStale
  for (const hint of form.querySelectorAll(".aw-live-hint")) {
    hint.textContent = hint.previousElementSibling.querySelector("select").selectedOptions[0]?.dataset.hint ?? ""
  }
  for (const box of form.querySelectorAll("details[open] textarea:not([hidden])")) {
    // Steps can wrap, but a table's columns must stay in line.
    box.wrap = /^\s*\|/m.test(box.value) ? "off" : "soft"
    if (box.scrollHeight > box.clientHeight) box.style.height = `calc(${box.scrollHeight}px + 1.2em)`
  }
}

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text)
    announce(`The ${what} is copied.`)
  } catch {
    // A site that is not served over HTTPS has no clipboard.
    prompt(`Copy the ${what}:`, text)
  }
}

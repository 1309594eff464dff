// A panel in which a scene is played. The engine draws its buttons, and the game so far is in a hidden field.

import { hasYetToAnswer, run } from "./engine.js"
import { fieldsIn, linkTo, part, valuesOf } from "./fields.js"
import { draw } from "./showing.js"

const STORY = "the story"

export const isAGame = form => form.classList.contains("aw-play")
export const startGame = form => run(form, { show })

// `left` is what `unfinishedIn` gave before the page was reloaded.
export function resumeGame(form, left = {}) {
  form.typing = left.typing
  if (form.elements[STORY].value || left.typing) run(form, { asks: { do: "show" }, ...left.question, show })
}

// What the reader has typed under the moves, and the request that led to any question that is being asked.
export const unfinishedIn = form => form.lastAsked && {
  typing: typingIn(form),
  question: form.querySelector(".aw-question-card") && form.lastAsked,
}

const groupsIn = form => [...form.querySelectorAll(".aw-asks")]
const buttonOf = group => group.querySelector("[data-asks]")
const nameOf = (group, field) => [buttonOf(group).dataset.asks, field.name, field.type === "checkbox" && field.value].join()

function typingIn(form) {
  const inSight = groupsIn(form).filter(group => !group.closest("details:not([open])"))
  const fields = inSight.flatMap(group => fieldsIn(group).map(field => [nameOf(group, field), field]))
  return Object.fromEntries(fields.filter(([, field]) => field.type !== "hidden").map(([name, field]) => [name, [field.value, field.checked]]))
}

function typeAgain(form, typing) {
  for (const group of groupsIn(form)) {
    for (const field of fieldsIn(group).filter(field => field.type !== "hidden" && nameOf(group, field) in typing)) {
      [field.value, field.checked] = typing[nameOf(group, field)]
      for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(field)
    }
  }
}

function show({ view, fill }, { form, asks, more, views }) {
  const result = part(form, "result")
  const drawn = view.map(draw)
  // The chances come in a second view, which must not disturb what the reader has begun to do.
  if (views && fill) return result.querySelector(".aw-outlook").replaceWith(drawn.find(each => each.matches(".aw-outlook")))
  // If the game has not moved on, as after a slip in one field, the typing stays.
  const typing = form.typing ?? (asks.do && fill?.[STORY] === form.elements[STORY].value ? typingIn(form) : {})
  result.replaceChildren(...drawn)
  typeAgain(form, typing)
  Object.assign(form, { typing: null, lastAsked: { asks, more } })
  if (fill) form.elements[STORY].value = fill[STORY]
  history.replaceState(history.state, "", linkTo(form))
  const leading = result.querySelector(`[data-leads~="${asks.do}"]`) ?? result.querySelector("[data-leads]") ?? result
  leading.focus({ preventScroll: true })
  leading.scrollIntoView()
}

// A button was drawn for the game as it then stood, so it does nothing while that is changing.
function press(form, button) {
  const group = button.closest(".aw-asks")
  if (!hasYetToAnswer(form)) run(form, { asks: JSON.parse(button.dataset.asks), more: valuesOf(group ? fieldsIn(group) : []), show })
}

export function setUpGame(form) {
  form.addEventListener("click", ({ target }) => target.dataset.asks && press(form, target))
  form.addEventListener("input", ({ target }) => "replays" in target.dataset && form.lastAsked && resumeGame(form))
  form.addEventListener("keydown", event => {
    const group = event.key === "Enter" && event.target.matches("input") && event.target.closest(".aw-asks")
    if (!group) return
    event.preventDefault()
    press(form, buttonOf(group))
  })
}

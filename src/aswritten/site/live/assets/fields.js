// What is typed in a form, and links that fill it in again.

const LINK = "live"

export const forms = [...document.querySelectorAll("form.aw-live")]
export const part = (form, name) => form.querySelector(`.aw-live-${name}`)
export const fieldsIn = element => [...element.querySelectorAll("input, select, textarea")]
const ownFields = form => fieldsIn(form).filter(field => !part(form, "result").contains(field))
const isSent = field => field.type !== "checkbox" || field.checked

export function valuesOf(fields) {
  const typed = new Map(fields.map(field => [field.name, []]))
  for (const field of fields.filter(isSent)) typed.get(field.name).push(field.value)
  return Object.fromEntries([...typed].map(([name, values]) => [name, values.join(", ")]))
}

export const typedIn = form => valuesOf(ownFields(form))

// A field's name in a link must outlast edits elsewhere in the file, and a scenario's line numbers would not.
const nameInLink = field => `.${field.dataset.link ?? field.name}`

// After the #, so that nothing typed is sent to the host.
export function linkTo(form) {
  const link = new URLSearchParams({ [LINK]: form.dataset.name })
  for (const field of ownFields(form).filter(isSent)) link.append(nameInLink(field), field.value)
  return new URL(`#${link}`, location.href)
}

// Gives the form that the link is for, if any, and whether all its values fit.
export function fillFrom(hash) {
  const link = new URLSearchParams(hash.slice(1))
  const form = forms.find(each => each.dataset.name === link.get(LINK))
  let fits = true
  form?.reset()
  for (const field of form ? ownFields(form) : []) {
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
  return { form, fits }
}

// The theme opens its menu and search with labels, which a keyboard cannot reach. It does click one on Enter.
{
  const drawer = document.getElementById("__drawer")
  const opener = document.querySelector(".md-header__button[for=__drawer]")
  const menu = document.querySelector(".md-nav--primary")

  opener.setAttribute("aria-label", "Menu")
  opener.setAttribute("aria-expanded", false)
  document.querySelector(".md-header__button[for=__search]").setAttribute("aria-label", "Open search")
  for (const label of document.querySelectorAll("label.md-header__button:is([for=__drawer], [for=__search]), .md-nav--primary label")) {
    label.tabIndex = 0
    label.setAttribute("role", "button")
    label.addEventListener("keydown", event => {
      if (event.key === " ") {
        event.preventDefault()
        label.click()
      }
    })
  }

  const focusMenu = () => [...menu.querySelectorAll("a.md-nav__link, label.md-nav__link")]
    .find(link => link.offsetParent && getComputedStyle(link).visibility === "visible")?.focus({ preventScroll: true })

  menu.addEventListener("change", () => drawer.checked && focusMenu())
  drawer.addEventListener("change", () => {
    opener.setAttribute("aria-expanded", drawer.checked)
    if (drawer.checked) focusMenu()
  })
  document.addEventListener("keydown", event => {
    if (event.key === "Escape" && drawer.checked) {
      drawer.click()
      opener.focus()
    }
  })
}

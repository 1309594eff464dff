// The theme's search matches only the start of a word, so each query is widened to the stems and spellings that the site has.
{
  const SETUP = 0, QUERY = 2
  const ENDINGS = [[/ie[sd]$/, "y"], [/(.)\1(ing|ed)$/, "$1"], [/(ing|ed|es|e)$/, ""], [/([^s])s$/, "$1"]]
  const SPELLINGS = [
    ["or", "our"], ["iz", "is"], ["yz", "ys"], ["ense", "ence"], ["er", "re"], ["euver", "oeuvr"], ["gray", "grey"],
    ["tire", "tyre"], ["ele", "elle"], ["eli", "elli"],
  ]
  const SHORTEST_STEM = 3
  let siteText = ""

  const isOnSite = start => siteText.includes(` ${start}`)
  const stems = word => ENDINGS.map(ending => word.replace(...ending)).filter(stem => stem.length >= SHORTEST_STEM)
  const respelt = word => SPELLINGS
    .flatMap(pair => [pair, [pair[1], pair[0]]])
    .map(([from, to]) => word.replace(new RegExp(`^(${from.length > 3 ? ".*" : ".{3,}"})${from}`), `$1${to}`))

  function widened(word) {
    const spellings = [word, ...respelt(word)]
    const longestStem = spelling => stems(spelling).filter(stem => stem !== spelling && isOnSite(stem)).sort((a, b) => b.length - a.length)[0]
    const found = [...spellings.filter(isOnSite), ...spellings.map(longestStem).filter(Boolean)]
    return found.length ? [...new Set(found)].join(" ") : word
  }

  const post = Worker.prototype.postMessage
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.type === SETUP && message.data?.docs) {
      siteText = message.data.docs.map(doc => ` ${doc.title} ${doc.text}`).join("").toLowerCase().replace(/[^a-z]+/g, " ")
    } else if (message?.type === QUERY && typeof message.data === "string" && !message.data.includes('"')) {
      message = { ...message, data: message.data.toLowerCase().replace(/(?<!\S)[a-z]{4,}(?!\S)/g, widened) }
    }
    post.call(this, message, ...rest)
  }

  // On a phone the results cover the page and hold it still, so a hit on the open page has to close them first.
  document.addEventListener("click", event => {
    const link = event.target.closest(".md-search-result__link")
    const results = document.getElementById("__search")
    if (!link || link.pathname !== location.pathname.replace(/\/$/, "/index.html") || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    if (results.checked) results.click()
    const go = () => {
      // While they shrink away, a phone lays the page out several screens tall, and would scroll to the wrong place.
      const isClosing = document.querySelector(".md-search").getAnimations({ subtree: true }).length
      if (isClosing || document.body.hasAttribute("data-md-scrolllock")) return requestAnimationFrame(go)
      location.hash = link.hash
      const target = document.getElementById(decodeURIComponent(link.hash.slice(1))) ?? document.body
      // The page gets its own height back a frame or two later.
      for (const delay of [0, 150]) setTimeout(() => target.scrollIntoView(), delay)
    }
    go()
  })
}

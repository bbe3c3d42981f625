// The player's language, for the little that is shown while the module is not running.

/** @param {string} tag */
const languageOf = (tag) => tag.toLowerCase().split("-")[0];

/** @returns {string[]} */
function chosenInSettings() {
  try {
    return [String(JSON.parse(localStorage["fourfall.settings"]).values.language)];
  } catch {
    return [];
  }
}

/** As `Locale::best_for` chooses it. `scripts/finish-site` lists the languages. */
function bestLanguage() {
  const known = document.querySelector("meta[name=languages]")?.getAttribute("content")?.split(" ") ?? [];
  const nearest = (/** @type {string} */ tag) =>
    known.find((own) => own === tag) ?? known.find((own) => languageOf(own) === languageOf(tag));
  const withScript = (/** @type {string} */ tag) => (/^zh-(hant|tw|hk|mo)/i.test(tag) ? "zh-Hant" : tag);
  return [...chosenInSettings(), navigator.language, ...navigator.languages].map(withScript).map(nearest).find(Boolean) ?? "en";
}

/**
 * The one-line texts among a language's first ones, by their keys.
 * @param {string} tag
 */
async function fetchTexts(tag) {
  const source = await fetch(`lang/first/${tag}.ftl`).then((response) => response.text(), () => "");
  const messages = [...source.matchAll(/^(\w+)-(\w+) = (.+)$/gm)];
  return new Map(messages.map(([, group, name, text]) => [`${group}.${name}`, text]));
}

/**
 * Gives each `data-text` within an element its text. They are in English to begin with.
 * @param {Element} root
 */
export async function translate(root) {
  const tag = bestLanguage();
  if (tag === "en") return;
  const texts = await fetchTexts(tag);
  if (texts.size > 0) root.setAttribute("lang", tag);
  for (const element of root.querySelectorAll("[data-text]")) {
    element.textContent = texts.get(element.getAttribute("data-text") ?? "") ?? element.textContent;
  }
}

// Which language the page speaks, and its words before Python. They come from the catalogues: tools/page_words.py.
import { FILES } from "./files.js";
import { linkKeys } from "./links.js";
import { recall } from "./stored.js";

const PATIENCE_MS = 5000; // after which an English page is better than a blank one
const root = document.documentElement;
const known = (tag) => BUILD.languages.find((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]);

// The first of these that Tussle speaks, or else the browser's.
export const languageOf = (...tags) => [...tags, ...navigator.languages].map(known).find(Boolean) ?? "en";

export const language = languageOf(linkKeys().lang, recall("lang"));

// Only a link that names another restarts the page, and not while that would lose what could not be saved.
export const wantsOtherLanguage = () => (known(linkKeys().lang) ?? language) !== language && !document.querySelector("#unsaved > *");

// For the address, so that a link's language outlasts the next link and a reload.
export const languageKeys = () => (language === languageOf(recall("lang")) ? {} : { lang: language });

// English, until another language's take their place.
export const words = BUILD.words;

// As a script, which arrives even in a sandbox that may fetch nothing.
function arriving() {
  return new Promise((resolve) => {
    window.tussleWords = resolve;
    document.head.append(Object.assign(document.createElement("script"), { src: FILES.libraries[`${language}-page`].url, onerror: () => resolve() }));
    setTimeout(resolve, PATIENCE_MS);
  });
}

function translate(holder) {
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.content?.nodeType) translate(node.content);
    const parts = node.attributes ? BUILD.wordedAttributes.flatMap((name) => node.getAttributeNode(name) ?? []) : [node];
    for (const part of parts) {
      const english = part.nodeValue.trim();
      if (Object.hasOwn(words.page, english)) part.nodeValue = part.nodeValue.replace(english, () => words.page[english]);
    }
  }
}

// Resolves once the page is parsed and in its language. Until then layout.css keeps it out of sight.
export async function inItsLanguage(parsed) {
  const [theirs] = await Promise.all([language !== "en" && arriving(), parsed]);
  if (theirs) {
    Object.assign(words, theirs);
    root.lang = language;
    document.title = words.title;
    translate(document.body);
    document.getElementById("seats").replaceChildren(); // form.js makes them anew, from the template
  }
  for (const [name, text] of Object.entries(words.css)) root.style.setProperty(`--${name}`, JSON.stringify(text));
}

// Does to the page what Chrome's translator does, but keeps the words, so that tests can read them.
var withheld = new Set(); // prose that any tour found marked translate="no"

function translate(element = $("#app")) {
  if (element.translate === false || element.matches("font, svg, textarea")) return;
  [...element.children].forEach((child) => translate(child));
  const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  if (!texts.length) return;
  const font = (child) => {
    const made = document.createElement("font");
    made.append(child);
    return made;
  };
  for (const text of texts) text.replaceWith(font(font(text.data)));
  // Another language has another word order, and emphasis may end up inside the translator's own elements.
  for (const inline of element.querySelectorAll(":scope > :is(b, i, a, span, small, mark, code, sup)")) {
    element.prepend(inline.matches("b") ? font(inline) : inline);
  }
}

// reading describes a node apart from the translator's elements and word order.
function reading(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node.data] : [];
  const parts = [...node.childNodes].flatMap(reading);
  return node.matches("font") ? parts : [`<${node.localName} ${parts.sort().join("|")}>`];
}

// tour takes some steps on a page, first alone and then with each panel open, and reads the page after each.
// A step is a control's name, and the text to enter if it is a field.
async function tour(address, steps, translating) {
  const readings = [];
  const read = async () => {
    await idle();
    readings.push(reading($("#app"))[0]);
    withheldProse().forEach((text) => withheld.add(text));
    if (translating) translate();
  };
  await go(address).then(read);
  for (const panel of [null, ...$$(".dock .opener").map((e) => e.dataset.control)]) {
    for (const [name, text] of panel ? [[panel], ...steps] : steps) {
      if (panel && !control(name)) continue; // a panel may bring a stage of its own
      if (text) commit(control(name), text);
      else control(name).click();
      await read();
    }
  }
  return readings;
}

// withheldProse lists the sentences that a translator is told to leave alone.
var withheldProse = () => $$("#app *")
  .filter((e) => e.translate === false && !e.closest("code, pre, samp, .code, .spoken"))
  .flatMap((e) => [...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data))
  .filter((text) => /([a-z]{2,} ){2}[a-z]{2,}/i.test(text));

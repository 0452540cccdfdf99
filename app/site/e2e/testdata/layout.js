// Finds what is wrong with the layout. Each function returns a list of complaints.
const slack = 1; // pixels, for rounding
const shown = (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".spoken");
const nameOf = (e) => e.dataset.control ??
  `${e.localName} “${e.getAttribute("class") ?? e.textContent.trim().slice(0, 30).split("\n")[0]}”`;

// hiddenPixels says how much of an element is outside the window, or outside anything that clips it.
function hiddenPixels(element) {
  const box = element.getBoundingClientRect();
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (let e = element.parentElement; e !== document.body; e = e.parentElement) {
    if (getComputedStyle(e).overflow !== "visible") frames.push(e.getBoundingClientRect());
  }
  return Math.max(...frames.flatMap((f) =>
    [f.left - box.left, box.right - f.right, f.top - box.top, box.bottom - f.bottom]));
}

function outOfView(selector) {
  const elements = $$(selector).filter(shown);
  if (!elements.length) return [`${selector} is not shown`];
  return elements.flatMap((e) => {
    const hidden = hiddenPixels(e);
    if (hidden > slack) return [`${nameOf(e)} is cut off by ${Math.round(hidden)} px`];
    const silent = e.role === "status" && !e.textContent;
    return !silent && e.getBoundingClientRect().height < 8 ? [`${nameOf(e)} has no room`] : [];
  }).slice(0, 3);
}

function overflow(element, direction) {
  const over = element[`scroll${direction}`] - element[`client${direction}`];
  return over > slack ? [`${nameOf(element)} scrolls by ${over} px in ${direction.toLowerCase()}`] : [];
}

function headerRows() {
  const boxes = $$("header :is(a:not(.skip), button)").filter(shown).map((e) => e.getBoundingClientRect());
  const inARow = boxes.every((box, i) =>
    !i || (box.left >= boxes[i - 1].right - slack && box.top < boxes[0].bottom && box.bottom > boxes[0].top));
  return [...(inARow ? [] : ["the header is not one row"]), ...outOfView("header :is(a:not(.skip), button)")];
}

// brokenWords finds words and short numbers that lie on two lines. A hyphen or a slash is a fair place to break.
function brokenWords() {
  const broken = [], range = new Range(), texts = document.createTreeWalker($("#app"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!shown(text.parentElement)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}’]+|\d+([.,]\d+)*%?/gu)) {
      if (word.length > 20) continue;
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].filter((r) => r.width > 0).map((r) => r.top);
      if (Math.max(...tops) - Math.min(...tops) > 4) broken.push(`“${word}” is broken across lines`);
    }
  }
  return broken;
}

var croppedFields = () => $$("#app input[type=number]").filter(shown).flatMap((e) => overflow(e, "Width"));

function pageFaults() {
  finishAnimations();
  return [...overflow(document.documentElement, "Width"), ...headerRows(), ...brokenWords(), ...croppedFields()];
}

// screenFaults is for a page that must fit the window. parts are the selectors of what its stage must show.
function screenFaults(parts) {
  const faults = [...pageFaults(), ...overflow(document.documentElement, "Height"), ...overflow($(".stage"), "Height")];
  const panel = $(".explaining .panel");
  if (panel) faults.push(...outOfView(".side"), ...overflow($(".side"), "Width"));
  // On a phone, a part of class "spare" makes way for a panel.
  const madeWay = (part) => panel && innerWidth < 800 && $(part)?.closest(".spare");
  // Twenty-One's algorithm plays a game of its own.
  if (panel?.id === "algorithm") parts = [".track", ".variables", ".printed", ".stepping"];
  // A student's own work has no status until it is checked, and then has it in a panel.
  // On a phone, the panels about an invented rule take the place of its game.
  const replaced = panel && $(".inventing") && innerWidth < 800 && ["backwards", "values"].includes(panel.id);
  const status = $(".coding, .homework, .building") || replaced ? [] : [".stage [role=status]"];
  const needed = [...status, ":is(.stage, .dock) :is(button, input):not(.scroller *)",
    ...parts.filter((part) => !madeWay(part))];
  return [...faults, ...needed.flatMap(outOfView)];
}

// Lists may scroll inside the side pane. Any other explanation must be in view whole, up to its further notes.
var explanationFaults = () => $$(".explaining .panel:not(#review, #moves, #transcript, #outcomes, #setup, #language)")
  .flatMap((panel) => {
  const further = panel.querySelector(".further");
  if (!further) return overflow(panel.parentElement, "Height");
  const before = [...further.parentElement.children].filter((e) => e !== further && shown(e)).at(-1);
  const hidden = hiddenPixels(before);
  return hidden > slack ? [`${nameOf(before)} is cut off by ${Math.round(hidden)} px`] : [];
});

// withEachPanel looks at a page as its link leaves it, and then with each panel open.
async function withEachPanel(address, look) {
  await go(address).then(idle);
  const faults = look();
  for (const name of $$(".dock .opener[aria-expanded=false]").map((e) => e.dataset.control)) {
    control(name).click();
    await idle();
    faults.push(...look().map((fault) => `with “${name}”: ${fault}`));
  }
  return faults;
}

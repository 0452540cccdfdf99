// Finds what is wrong in a window of any size, where the page may scroll. It follows layout.js.

// visiblePart is what the scrollers round an element leave of a box.
function visiblePart({ left, right, top, bottom }, element) {
  for (let e = element; e !== document.body; e = e.parentElement) {
    const style = getComputedStyle(e), frame = e.getBoundingClientRect();
    if (style.clipPath === "inset(50%)") return null;
    if (style.overflow === "visible" || style.display === "contents") continue;
    [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
    [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
  }
  return right - left > 3 && bottom - top > 3 ? { left, right, top, bottom } : null;
}

function* textNodes() {
  const texts = document.createTreeWalker($("#app"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.data.trim() && shown(text.parentElement)) yield text;
  }
}

// overlaps compares every line of text, control and picture with every other.
function overlaps() {
  const parts = [], range = new Range();
  const add = (element, box, name, isText) => {
    const seen = !element.closest(".pinned, .toast, .note") && visiblePart(box, element);
    if (seen) parts.push({ element, name, isText, ...seen });
  };
  for (const text of textNodes()) {
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) add(text.parentElement, line, `“${text.data.slice(0, 24)}”`, true);
  }
  // Pig's slider is its chart's axis, so it is meant to lie over the chart.
  const controls = "button:not(.stone), .button, input:not([type=radio], .plotting *), textarea, nav a";
  for (const e of $$(`#app :is(${controls}, .plot, .track, .tray, .listing)`).filter(shown)) {
    add(e, e.getBoundingClientRect(), nameOf(e), false);
  }
  const collide = (a, b) => {
    if ((!a.isText || !b.isText) && (a.element.contains(b.element) || b.element.contains(a.element))) return false;
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left),
      down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    // A line's box is taller than its letters.
    const allowed = Math.max(3, ...[a, b].map((part) => (part.isText ? 0.45 * (part.bottom - part.top) : 0)));
    return across > 4 && down > allowed;
  };
  return parts.flatMap((a, i) => parts.slice(i + 1).filter((b) => collide(a, b))
    .map((b) => `${a.name} overlaps ${b.name}`)).slice(0, 3);
}

function spills() {
  const card = $(".stage")?.getBoundingClientRect();
  const outside = (box) =>
    box && (box.left < card.left - slack || box.right > card.right + slack || box.top < card.top - slack ||
    box.bottom > card.bottom + slack);
  return $$(".stage :is(button, input, p, .tray)")
    .filter((e) => shown(e) && outside(visiblePart(e.getBoundingClientRect(), e))).slice(0, 2)
    .map((e) => `${nameOf(e)} spills out of the stage`);
}

const typeSize = (e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1);

function tooSmall() {
  const least = { ".stone": 12, ".item": 18, ".plot": 90, ".track": 28, ".room": 22, ".fitted": 90, ".editor": 90,
    ".side": 140 };
  const cramped = Object.entries(least).flatMap(([selector, pixels]) =>
    $$(selector).filter((e) => shown(e) && e.getBoundingClientRect().height < pixels).slice(0, 1)
      .map((e) => `${nameOf(e)} is under ${pixels} px high`));
  const tiny = $$(".track text").filter((e) => shown(e) && typeSize(e) < 11).slice(0, 1)
    .map((e) => `the track's numbers are ${typeSize(e).toFixed(1)} px`);
  return [...cramped, ...tiny];
}

function dockFaults() {
  const buttons = $$(".dock .opener");
  const inARow = buttons.every((e) => e.getBoundingClientRect().top < buttons[0].getBoundingClientRect().bottom);
  return [...($$(".dock > .opener").length > 4 ? ["there are over four panel buttons"] : []),
    ...(inARow ? [] : ["the dock is not one row"])];
}

function sweepFaults() {
  finishAnimations();
  const faults = [...overflow(document.documentElement, "Width"),
    ...$$(".side, .actions").flatMap((e) => overflow(e, "Width")), ...spills(), ...tooSmall(), ...dockFaults()];
  // A panel's head is meant to cover what has scrolled under it.
  for (const side of $$(".side")) side.scrollTop = 0;
  return [...faults, ...overlaps()];
}

// typeSizes gives the size of each text, by what it says and where.
var typeSizes = () =>
  Object.fromEntries([...textNodes()]
  .map((text) => [`${nameOf(text.parentElement)}: ${text.data.slice(0, 30)}`, typeSize(text.parentElement)]));

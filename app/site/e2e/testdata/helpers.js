// Runs in every test page before the site's own script.
var faults = [];
addEventListener("error", (e) => faults.push(e.message));
addEventListener("securitypolicyviolation", (e) =>
  faults.push(`blocked by policy: ${e.violatedDirective} ${e.blockedURI}`));

var $ = (selector) => document.querySelector(selector);
var $$ = (selector) => [...document.querySelectorAll(selector)];
var textOf = (selector) => $$(selector).map((e) => e.textContent).join(" | ");
// A page's controls carry their names. A component's go by what a screen reader calls them.
var anyControl = "[data-control], .retrograde :is(button, input, [role=button]), .plot";
var controlName = (e) => e.dataset.control ?? (e.getAttribute("aria-label") ?? e.textContent).split(". Arrow keys")[0];
var control = (name) => $$(anyControl).find((e) => controlName(e) === name && e.checkVisibility());

// pointIn scrolls to an element and returns a point in it, given as shares of its width and height.
var pointIn = (element, across, down) => {
  finishAnimations();
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  return [box.left + across * box.width, box.top + down * box.height];
};

var finishAnimations = () => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
};

// gone resolves once nothing matches a selector.
var gone = async (selector) => {
  do {
    await new Promise((resolve) => setTimeout(resolve));
    if ($("html[data-stopped]")) throw new Error("the page has stopped");
  } while ($(selector));
};

// drawn resolves once the document shows the state, and idle once no job is running either.
var drawn = () => gone("html[data-drawing]");
var idle = () => gone("html[data-drawing], .working.running");

// go follows a link without loading the program again.
var go = (address) => {
  history.replaceState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  return drawn();
};

var enter = (input, value) => {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
};

var commit = (input, value) => {
  enter(input, value);
  input.dispatchEvent(new Event("change", { bubbles: true }));
};

// Runs in every test page before the site's own script.
var faults = [];
addEventListener("error", (e) => faults.push(e.message));
addEventListener("securitypolicyviolation", (e) => faults.push(`blocked by policy: ${e.violatedDirective} ${e.blockedURI}`));

var $ = (selector) => document.querySelector(selector);
var $$ = (selector) => [...document.querySelectorAll(selector)];
var sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
var textOf = (selector) => $$(selector).map((e) => e.textContent).join(" | ");

// named finds a control by the name that a screen reader would give it.
var named = (name) => $$("button, a, input, textarea").find((e) =>
  (e.ariaLabel ?? (e.labels?.[0]?.querySelector("span") ?? e).textContent).trim() === name && e.checkVisibility());

// centre scrolls to an element and returns a point in it, given as shares of its width and height.
var centre = (element, across = 0.5, down = 0.5) => {
  element.scrollIntoView({ block: "center" });
  const box = element.getBoundingClientRect();
  return [box.left + across * box.width, box.top + down * box.height];
};

// drawn resolves once go-app has had a frame.
var drawn = () => sleep(12).then(() => sleep(0));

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

var idle = async () => {
  do await drawn(); while ($(".working.running, .panel:has(> h2 [aria-expanded=true]):not(:has(> .stack))"));
};

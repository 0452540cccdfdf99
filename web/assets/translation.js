
// A browser's translator swaps an element's text for nodes of its own. go-app would then update text
// that is no longer on the page, or panic. So an element gets its own children back when go-app
// changes them, and the translator does it afresh. Go calls the result after each frame.
function mendTranslation() {
  const own = new WeakMap(); // each element's children, as go-app left them
  const parents = new WeakMap();
  const translated = new WeakSet();
  const changing = ["appendChild", "removeChild", "replaceChild"];
  const everything = { childList: true, characterData: true, subtree: true };
  // go-app's changes are taken at the end of each frame, so this hears only of other people's.
  const observer = new MutationObserver((records) => records.forEach(({ target }) => guard(target)));
  let started = false;

  function remember(element) {
    own.set(element, [...element.childNodes]);
    for (const child of element.childNodes) {
      parents.set(child, element);
      if (child.nodeType === Node.ELEMENT_NODE && !own.has(child)) remember(child);
    }
  }

  function guard(element) {
    if (!own.has(element) || translated.has(element)) return;
    translated.add(element);
    own.get(element).forEach((child) => observer.observe(child, everything)); // it may be out of the page
    for (const method of changing) {
      element[method] = (...nodes) => {
        reclaim(element);
        return element[method](...nodes);
      };
    }
  }

  function reclaim(element) {
    if (!translated.delete(element)) return;
    changing.forEach((method) => delete element[method]);
    const children = own.get(element);
    [...element.childNodes].filter((child) => !children.includes(child)).forEach((child) => child.remove());
    // A child that is in place is not moved, which would lose the focus.
    children.forEach((child, i) => element.childNodes[i] === child || element.insertBefore(child, element.childNodes[i]));
  }

  return () => {
    if (!started) {
      started = true;
      const app = document.getElementById("app");
      remember(app);
      observer.observe(app, everything);
    }
    for (const { target } of observer.takeRecords()) {
      for (let node = target; node; node = parents.get(node)) reclaim(node); // a sentence is translated whole
      if (own.has(target)) remember(target);
    }
    observer.takeRecords(); // what reclaim has just done
  };
}

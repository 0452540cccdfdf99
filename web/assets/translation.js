
// A browser's translator replaces an element's text nodes with its own. go-app would then update nodes that are no
// longer in the document, or panic. So when go-app changes an element, its original children are put back, and the
// translator translates them again. Go calls the returned function after each render.
function mendTranslation() {
  const own = new WeakMap(); // each element's children, as go-app left them
  const parents = new WeakMap();
  const translated = new WeakSet();
  const changing = ["appendChild", "removeChild", "replaceChild"];
  const everything = { childList: true, characterData: true, subtree: true };
  // go-app's own mutations are drained with takeRecords after each render, so this callback sees only the translator's.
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
    // The original children are observed one by one, because the translator may have detached them from the document.
    own.get(element).forEach((child) => observer.observe(child, everything));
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
    children.forEach((child, i) => element.childNodes[i] === child ||
      element.insertBefore(child, element.childNodes[i]));
  }

  return () => {
    if (!started) {
      started = true;
      const app = document.getElementById("app");
      remember(app);
      observer.observe(app, everything);
    }
    for (const { target } of observer.takeRecords()) {
      // A translator treats a sentence as a whole, so the ancestors are restored too.
      for (let node = target; node; node = parents.get(node)) reclaim(node);
      if (own.has(target)) remember(target);
    }
    observer.takeRecords(); // discard the mutations that reclaim has just made
  };
}

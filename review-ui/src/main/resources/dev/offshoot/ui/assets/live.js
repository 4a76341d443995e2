// @ts-check
// Keeps a page that shows work in progress up to date. Such a page names its own address in data-live.

const INTERVAL_MILLIS = 1500;

/**
 * A part's markup, without what differs on every request or by what the reader has unfolded.
 * @param {Element} part
 * @returns {string}
 */
function content(part) {
  return part.outerHTML.replace(/name="_csrf" value="[^"]*"| open=""/g, "");
}

/**
 * Replaces only what has changed, so that focus and scrolling stay where they are.
 * @param {Element} old
 * @param {Element} next
 */
function patch(old, next) {
  if (content(old) === content(next)) {
    return;
  }
  const sameShell = [old, next].map((part) => content(/** @type {Element} */ (part.cloneNode())));
  if (sameShell[0] !== sameShell[1] || old.childNodes.length !== next.childNodes.length) {
    old.replaceWith(next);
    return;
  }
  const nextNodes = [...next.childNodes];
  [...old.childNodes].forEach((node, index) => {
    const other = nextNodes[index];
    if (node instanceof Element && other instanceof Element) {
      patch(node, other);
    } else if (!node.isEqualNode(other)) {
      node.replaceWith(other);
    }
  });
}

/** @returns {Promise<void>} */
async function refresh() {
  const main = document.querySelector("main");
  const address = main?.dataset.live;
  if (!main || !address) {
    return;
  }
  // While the service restarts there is no reply; the next turn asks again.
  const text = document.hidden
    ? ""
    : await fetch(address)
        .then((response) => (response.ok ? response.text() : ""))
        .catch(() => "");
  if (text) {
    const next = new DOMParser().parseFromString(text, "text/html").querySelector("main");
    if (!next?.dataset.live) {
      location.replace(address);
      return;
    }
    patch(main, next);
  }
  setTimeout(refresh, INTERVAL_MILLIS);
}

setTimeout(refresh, INTERVAL_MILLIS);

// @ts-check
// Keeps a page that shows work in progress up to date. Such a page names its own address in data-live.

const INTERVAL_MILLIS = 1500;

/**
 * A page's content, without the form tokens that differ on every request.
 * @param {HTMLElement} main
 * @returns {string}
 */
function content(main) {
  return main.innerHTML.replace(/name="_csrf" value="[^"]*"/g, "");
}

/** @returns {Promise<void>} */
async function refresh() {
  const main = document.querySelector("main");
  const address = main?.dataset.live;
  if (!main || !address) {
    return;
  }
  // While the service restarts there is no reply; the next turn asks again.
  const response = document.hidden ? null : await fetch(address).catch(() => null);
  if (response?.ok) {
    const next = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
    if (!next?.dataset.live) {
      location.replace(address);
      return;
    }
    if (content(next) !== content(main)) {
      main.replaceWith(next);
    }
  }
  setTimeout(refresh, INTERVAL_MILLIS);
}

setTimeout(refresh, INTERVAL_MILLIS);

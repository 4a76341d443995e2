// @ts-check
// Conveniences for the review page. The forms work without them.

/** @param {Element} round */
function showProgress(round) {
  const fields = [...round.querySelectorAll(".test:not(:has(.drop :checked)) .field")];
  const answered = fields.filter((field) => field.querySelector("[type=radio]:checked"));
  const progress = round.querySelector("[data-progress]");
  if (progress) {
    progress.textContent = `${answered.length} of ${fields.length} answered`;
  }
}

/**
 * Giving a value says that the one shown is wrong.
 * @param {Element} field
 */
function linkCorrection(field) {
  const wrong = field.querySelector("[value=wrong]");
  const correction = field.querySelector(".correction");
  if (wrong instanceof HTMLInputElement && correction instanceof HTMLElement) {
    correction.addEventListener("input", () => (wrong.checked = true));
    wrong.parentElement?.addEventListener("pointerup", () => setTimeout(() => correction.focus()));
  }
}

/**
 * Shows the stretch of code that holds the most goals.
 * @param {Element} pane
 */
function scrollToGoals(pane) {
  const tops = [...pane.querySelectorAll(".goal")].map((goal) => (goal instanceof HTMLElement ? goal.offsetTop : 0));
  const stretches = tops.map((first) => tops.filter((top) => top >= first && top < first + pane.clientHeight * 0.7));
  const best = stretches.sort((one, other) => other.length - one.length)[0];
  if (best) {
    pane.scrollTop = (best[0] + best[best.length - 1]) / 2 - pane.clientHeight * 0.55;
  }
}

for (const round of document.querySelectorAll(".round")) {
  round.querySelectorAll(".field").forEach(linkCorrection);
  round.addEventListener("input", () => showProgress(round));
  showProgress(round);
}
document.querySelectorAll(".reached .code").forEach(scrollToGoals);
document.querySelector(".field .problem")?.scrollIntoView({ block: "center" });
document.addEventListener("submit", (event) => {
  const closing = event.target instanceof Element && event.target.matches(".close");
  if (closing && !confirm("Close this pull request? Its tests will not be offered again.")) {
    event.preventDefault();
  }
});

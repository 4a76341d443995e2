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

/** @param {Element} pane */
function scrollToGoal(pane) {
  const goal = pane.querySelector(".goal");
  if (goal instanceof HTMLElement) {
    pane.scrollTop = goal.offsetTop - pane.clientHeight * 0.6;
  }
}

for (const round of document.querySelectorAll(".round")) {
  round.querySelectorAll(".field").forEach(linkCorrection);
  round.addEventListener("input", () => showProgress(round));
  showProgress(round);
}
document.querySelectorAll(".reached .code").forEach(scrollToGoal);
document.querySelector(".field .problem")?.scrollIntoView({ block: "center" });
document.addEventListener("submit", (event) => {
  const closing = event.target instanceof Element && event.target.matches(".close");
  if (closing && !confirm("Close this pull request? Its tests will not be offered again.")) {
    event.preventDefault();
  }
});

// @ts-check
// The review page. Its form works without scripts too, with all tests at once and nothing saved.

import { Drafts } from "./drafts.js";
import { listenToKeys } from "./keys.js";
import { Round, scrollToGoals } from "./round.js";

const form = document.querySelector("form.round");
if (form instanceof HTMLFormElement) {
  const round = new Round(form);
  const drafts = new Drafts(form, (test) => round.refresh(test));
  form.addEventListener("input", (event) => {
    const test = round.noteInput(event.target);
    if (test) {
      drafts.save(test);
    }
  });
  listenToKeys(round);
  round.start();
} else {
  document.querySelectorAll(".reached .code").forEach(scrollToGoals);
}
document.querySelectorAll(".slip details").forEach((path) => {
  path.addEventListener("toggle", () => path.querySelectorAll(".code").forEach(scrollToGoals));
});

// @ts-check
// The review's keyboard.

import { all, control, isDropped } from "./round.js";

/** @typedef {import("./round.js").Round} Round */

const SWITCHED_OFF = "offshoot-without-shortcuts";

/** @type {Record<string, (round: Round) => void>} */
const SHORTCUTS = {
  j: (round) => round.turn(1),
  k: (round) => round.turn(-1),
  u: (round) => void round.toUnanswered(),
  y: (round) => answer(round, "input[value=right], input[value=KEEP]"),
  b: (round) => answer(round, "input[value=BUG]"),
  n: (round) => {
    const field = round.field();
    const correction = control(field, ".correction");
    if (correction instanceof HTMLSelectElement && correction.length === 1) {
      answer(round, "input[value=wrong]");
    } else if (correction && !isDropped(round.test) && round.takeValueInHand()) {
      control(field, "input[value=wrong]")?.click();
      round.correct(field);
    }
  },
  d: (round) => {
    control(round.test, ".drop input, input[value=DROP]")?.click();
    (isDropped(round.test) ? control(round.test, "[name$=-reason]") : round.field())?.focus();
  },
  s: (round) => {
    const silence = control(round.test, "[name$=-silence]");
    if (silence) {
      if (!isDropped(round.test)) {
        control(round.test, ".drop input, input[value=DROP]")?.click();
      }
      silence.click();
      control(round.test, "[name$=-reason]")?.focus();
    }
  },
  "?": () => document.querySelector("dialog")?.showModal(),
};

/**
 * @param {Round} round
 * @param {string} selector of the radio button
 */
function answer(round, selector) {
  const field = round.field();
  const radio = control(field, selector);
  if (radio && !round.test.querySelector(".drop :checked") && round.takeValueInHand()) {
    radio.click();
    field.focus();
    round.advance();
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Round} round
 * @returns {(() => void) | undefined}
 */
function actionFor(event, round) {
  const target = event.target;
  if (!(target instanceof HTMLElement) || target.closest("dialog") || event.isComposing || event.altKey) {
    return undefined;
  }
  if (event.ctrlKey || event.metaKey) {
    return event.key === "Enter" ? () => round.form.requestSubmit() : undefined;
  }
  // Left alone, Enter in a field would submit the whole round.
  if (event.key === "Enter" && target.matches(".test :is(input, select, .field)")) {
    return () => round.advance();
  }
  if (target.matches("select, input:not([type=radio], [type=checkbox])")) {
    const outside = target.closest(".field") ?? control(round.test, ".drop input, input[value=DROP]");
    return event.key === "Escape" && outside instanceof HTMLElement ? () => outside.focus() : undefined;
  }
  const shortcut = localStorage.getItem(SWITCHED_OFF) ? undefined : SHORTCUTS[event.key.toLowerCase()];
  // A key that is held down answers one value, and not all that follow.
  return shortcut && (!event.repeat || "jk".includes(event.key)) ? () => shortcut(round) : undefined;
}

/** @param {Round} round */
export function listenToKeys(round) {
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event, round);
    if (action) {
      event.preventDefault();
      action();
    }
  });
  all(round.form, "[data-help]")[0].addEventListener("click", () => SHORTCUTS["?"](round));
  const setting = document.querySelector("[data-shortcuts]");
  if (setting instanceof HTMLInputElement) {
    setting.checked = !localStorage.getItem(SWITCHED_OFF);
    round.form.classList.toggle("without-shortcuts", !setting.checked);
    setting.addEventListener("change", () => {
      localStorage.setItem(SWITCHED_OFF, setting.checked ? "" : "yes");
      round.form.classList.toggle("without-shortcuts", !setting.checked);
    });
  }
}

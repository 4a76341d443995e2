// @ts-check
// Saves each answer as it is given. Until the service has it, the browser keeps it, so no outage loses one.

import { all, complain, control, isUntouched } from "./round.js";

const PAUSE_MILLIS = 250;
const RETRY_MILLIS = 3000;

/** @typedef {[string, string][]} Fields */
/** @typedef {{problems: Record<string, string>, current: boolean}} Receipt */

/**
 * @param {HTMLElement} test
 * @returns {(HTMLInputElement | HTMLSelectElement)[]}
 */
function controlsOf(test) {
  return [...test.querySelectorAll("input"), ...test.querySelectorAll("select")];
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} element
 * @returns {element is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
function isTicked(element) {
  return element.type === "radio" || element.type === "checkbox";
}

export class Drafts {
  /**
   * Takes up what an earlier visit could not save.
   * @param {HTMLFormElement} form
   * @param {(test: HTMLElement) => void} checked hears of each test whose answers the service has looked at
   */
  constructor(form, checked) {
    this.form = form;
    this.checked = checked;
    this.status = all(form, "[data-saving]")[0];
    /** @type {Set<HTMLElement>} */
    this.waiting = new Set();
    this.sending = false;
    this.timer = 0;
    all(form, ".test").forEach((test) => this.restore(test));
  }

  /** @param {HTMLElement} test */
  save(test) {
    /** @type {Fields} */
    const fields = controlsOf(test)
      .filter((element) => !isTicked(element) || element.checked)
      .map((element) => [element.name, element.value]);
    localStorage.setItem(this.keyOf(test), JSON.stringify(fields));
    this.waiting.add(test);
    if (!this.status.classList.contains("unsaved")) {
      this.say("Saving…", false);
    }
    this.sendAfter(PAUSE_MILLIS);
  }

  /** @param {HTMLElement} test */
  restore(test) {
    const kept = localStorage.getItem(this.keyOf(test));
    if (kept) {
      const fields = new Map(/** @type {Fields} */ (JSON.parse(kept)));
      for (const element of controlsOf(test)) {
        if (isTicked(element)) {
          element.checked = fields.get(element.name) === element.value;
        } else {
          element.value = fields.get(element.name) ?? "";
        }
      }
      this.save(test);
    }
  }

  /** @param {number} millis */
  sendAfter(millis) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), millis);
  }

  /**
   * One request at a time, so that a later answer is never overtaken by an earlier one.
   * @returns {Promise<void>}
   */
  async send() {
    if (this.sending || this.waiting.size === 0) {
      return;
    }
    const sent = [...this.waiting].map((test) => ({ test, text: localStorage.getItem(this.keyOf(test)) ?? "[]" }));
    const body = new URLSearchParams(sent.flatMap(({ text }) => /** @type {Fields} */ (JSON.parse(text))));
    body.set("_csrf", control(this.form, "[name=_csrf]")?.value ?? "");
    this.sending = true;
    const response = await fetch(this.form.dataset.drafts ?? "", { method: "POST", body, redirect: "manual" }).catch(() => null);
    /** @type {Receipt | null} */
    const receipt = response?.ok ? await response.json().catch(() => null) : null;
    this.sending = false;
    if (!receipt) {
      const refused = response !== null && response.status < 500;
      this.say(refused ? "Kept in this browser only. Reload to log in again." : "Kept in this browser only, until the service answers.", true);
      if (!refused) {
        this.sendAfter(RETRY_MILLIS);
      }
      return;
    }
    for (const { test, text } of sent) {
      if ((localStorage.getItem(this.keyOf(test)) ?? text) === text) {
        localStorage.removeItem(this.keyOf(test));
        this.waiting.delete(test);
        all(test, ".field:has(:checked[value=wrong])")
          .filter((field) => !isUntouched(field))
          .forEach((field) => complain(field, receipt.problems[field.dataset.name ?? ""] ?? ""));
        this.checked(test);
      }
    }
    if (this.waiting.size > 0) {
      this.sendAfter(0);
    } else {
      this.say(receipt.current ? "Saved" : "Saved, but the review has moved on. Reload to see it.", !receipt.current);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} troubled
   */
  say(text, troubled) {
    this.status.textContent = text;
    this.status.classList.toggle("unsaved", troubled);
  }

  /**
   * @param {HTMLElement} test
   * @returns {string}
   */
  keyOf(test) {
    return `${this.form.getAttribute("action")} ${this.form.dataset.reviewer} ${test.id}`;
  }
}

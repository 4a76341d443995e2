// @ts-check
// Shows a round one test at a time, and keeps count of what is answered.

/**
 * Shows the method that the test asks about, or else the stretch of code that holds the most goals.
 * @param {Element} pane
 */
export function scrollToGoals(pane) {
  const [method] = all(pane, `[data-number="${pane.getAttribute("data-focus")}"]`);
  if (method) {
    pane.scrollTop = method.offsetTop;
    return;
  }
  const tops = all(pane, ".goal").map((goal) => goal.offsetTop);
  const stretches = tops.map((first) => tops.filter((top) => top >= first && top < first + pane.clientHeight * 0.7));
  const best = stretches.sort((one, other) => other.length - one.length)[0];
  if (best) {
    pane.scrollTop = (best[0] + best[best.length - 1]) / 2 - pane.clientHeight * 0.55;
  }
}

/**
 * @param {Element} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return [...parent.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * @param {Element} parent
 * @param {string} selector
 * @returns {HTMLInputElement | HTMLSelectElement | undefined}
 */
export function control(parent, selector) {
  const found = parent.querySelector(selector);
  return found instanceof HTMLInputElement || found instanceof HTMLSelectElement ? found : undefined;
}

/**
 * @param {Element} test
 * @returns {boolean}
 */
export function isDropped(test) {
  return test.querySelector(".drop :checked, input[value=DROP]:checked") !== null;
}

/**
 * Whether a correction still reads as the value shown.
 * @param {Element} field
 * @returns {boolean}
 */
export function isUntouched(field) {
  return control(field, ".correction")?.value === field.querySelector(".value")?.textContent;
}

/**
 * @param {Element} field
 * @returns {boolean}
 */
function isAnswered(field) {
  const answer = control(field, "[type=radio]:checked")?.value;
  const correction = control(field, ".correction");
  // Nothing is a string too.
  const corrected = (correction?.value !== "" || correction.dataset.type === "string") && !isUntouched(field);
  return answer !== undefined && (answer !== "wrong" || corrected) && !field.querySelector(".problem");
}

export class Round {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.tests = all(form, ".test");
    this.steps = all(form, ".steps a");
    /** @type {Map<HTMLElement, {total: number, open: HTMLElement[]}>} */
    this.tally = new Map();
    this.test = this.tests[0];
  }

  /** Opens the test that the address names, or else the first that needs an answer. */
  start() {
    this.tests.forEach((test) => this.count(test));
    this.showProgress();
    const named = this.tests.find((test) => `#${test.id}` === location.hash && !this.form.querySelector(".problem"));
    const first = named ?? this.tests.find((test) => this.openIn(test).length > 0) ?? this.test;
    this.show(first, { preventScroll: !first.querySelector(".problem") });
    this.steps.forEach((step, index) => {
      step.addEventListener("click", (event) => {
        event.preventDefault();
        this.show(this.tests[index]);
      });
    });
    all(this.form, "[data-turn]").forEach((button) => {
      button.addEventListener("click", () => this.turn(Number(button.dataset.turn)));
    });
    all(this.form, ".pick:has(input[value=wrong])").forEach((pick) => {
      pick.addEventListener("pointerup", () => setTimeout(() => this.correct(pick.closest(".field") ?? pick)));
    });
    this.form.addEventListener("submit", (event) => {
      if (this.toUnanswered()) {
        event.preventDefault();
        const field = this.field();
        complain(field, field.querySelector(".problem")?.textContent || "This still needs an answer.");
      }
    });
  }

  /**
   * @param {HTMLElement} test
   * @param {FocusOptions} [options]
   */
  show(test, options) {
    this.test.classList.remove("current");
    this.test = test;
    test.classList.add("current");
    this.steps.forEach((step, index) => {
      const current = this.tests[index] === test;
      step.tabIndex = current ? 0 : -1;
      step.ariaCurrent = current ? "step" : null;
      if (current && step.parentElement) {
        step.parentElement.scrollTop = step.offsetTop - step.offsetHeight;
      }
    });
    all(this.form, "[data-turn]").forEach((button) => {
      button.toggleAttribute("disabled", !this.tests[this.tests.indexOf(test) + Number(button.dataset.turn)]);
    });
    test.querySelectorAll(".reached .code").forEach(scrollToGoals);
    const focus = isDropped(test) ? control(test, ".drop input, input[value=DROP]") : (this.openIn(test)[0] ?? all(test, ".field")[0]);
    // On a narrow screen the question lies below the code, which is to be read first.
    const stacked = matchMedia("(max-width: 900px)").matches;
    focus?.focus({ preventScroll: stacked, ...options });
    if (stacked && !options?.preventScroll) {
      test.scrollIntoView();
    }
  }

  /** @param {number} by */
  turn(by) {
    const next = this.tests[this.tests.indexOf(this.test) + by];
    if (next) {
      this.show(next);
    }
  }

  /**
   * The value in hand.
   * @returns {HTMLElement}
   */
  field() {
    const fields = all(this.test, ".field");
    return fields.find((field) => field.contains(document.activeElement)) ?? this.openIn(this.test)[0] ?? fields[0];
  }

  /**
   * Whether a key may answer a value. One that is out of sight is only brought into it. Once all is answered the focus
   * is on the button, where one key too many must change nothing.
   * @returns {boolean}
   */
  takeValueInHand() {
    const field = this.field();
    if (!field.contains(document.activeElement) && this.openIn(this.test).length === 0) {
      return false;
    }
    const question = all(field, "legend")[0].getBoundingClientRect();
    const inSight = question.bottom > 0 && question.top < all(this.form, ".submit")[0].getBoundingClientRect().top;
    if (!inSight) {
      field.focus({ preventScroll: true });
      field.scrollIntoView({ block: "end" });
    }
    return inSight;
  }

  /** Goes on to the test's next value, the next that has no answer, or the button that submits. */
  advance() {
    const fields = isDropped(this.test) ? [] : all(this.test, ".field");
    const next = fields[fields.indexOf(this.field()) + 1];
    if (next) {
      next.focus();
    } else if (!this.toUnanswered()) {
      all(this.form, "button.primary")[0].focus();
    }
  }

  /** @returns {boolean} whether any value has no answer */
  toUnanswered() {
    const from = this.tests.indexOf(this.test);
    const next = [...this.tests.slice(from), ...this.tests.slice(0, from)].find((test) => this.openIn(test).length > 0);
    if (next) {
      this.show(next);
    }
    return next !== undefined;
  }

  /**
   * Puts the cursor in a value's correction. A text starts as the one shown, since mostly only a part is wrong.
   * @param {Element} field
   */
  correct(field) {
    const correction = control(field, ".correction");
    if (correction?.dataset.type === "string" && correction.value === "") {
      correction.value = field.querySelector(".value")?.textContent ?? "";
      correction.dispatchEvent(new Event("input", { bubbles: true }));
    }
    correction?.focus();
    if (correction instanceof HTMLInputElement) {
      correction.select();
    }
  }

  /**
   * Takes note of a change to a control.
   * @param {EventTarget | null} target
   * @returns {HTMLElement | undefined} the test that it belongs to
   */
  noteInput(target) {
    if (!(target instanceof HTMLElement)) {
      return undefined;
    }
    const field = target.closest(".field");
    const wrong = field?.querySelector("input[value=wrong]");
    // Giving a value says that the one shown is wrong.
    if (target.matches(".correction") && wrong instanceof HTMLInputElement) {
      wrong.checked = true;
    }
    field?.querySelector(".problem")?.remove();
    const test = this.tests.find((one) => one.contains(target));
    if (test) {
      this.refresh(test);
    }
    return test;
  }

  /** @param {HTMLElement} test */
  refresh(test) {
    this.count(test);
    this.showProgress();
  }

  /**
   * @param {HTMLElement} test
   * @returns {HTMLElement[]}
   */
  openIn(test) {
    return this.tally.get(test)?.open ?? [];
  }

  /** @param {HTMLElement} test */
  count(test) {
    const fields = test.querySelector(".drop :checked") ? [] : all(test, ".field");
    const open = fields.filter((field) => !isAnswered(field));
    this.tally.set(test, { total: fields.length, open });
    const index = this.tests.indexOf(test);
    const state = isDropped(test) ? "dropped" : open.length === 0 ? "answered" : "open";
    this.steps[index].dataset.state = state;
    this.steps[index].ariaLabel = `${index + 1}: ${this.steps[index].title}, ${state}`;
  }

  showProgress() {
    const counts = [...this.tally.values()];
    const total = counts.reduce((sum, count) => sum + count.total, 0);
    const answered = counts.reduce((sum, count) => sum + count.total - count.open.length, 0);
    all(this.form, "[data-progress]")[0].textContent = `${answered} of ${total} answered`;
    all(this.form, "progress")[0].setAttribute("value", String(total === 0 ? 1 : answered / total));
  }
}

/**
 * Says what is wrong with an answer; an empty message takes that back.
 * @param {Element} field
 * @param {string} message
 */
export function complain(field, message) {
  field.querySelector(".problem")?.remove();
  if (message) {
    field.append(Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent: message }));
  }
}

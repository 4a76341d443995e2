package dev.offshoot.service.budget;

/** The event that runs which were held back may now start. */
public record BudgetsChanged() {}

package dev.offshoot.service.repo;

/** The event that a branch has a run to make or a pull request to move on. */
public record WorkWaiting(long branchId) {}

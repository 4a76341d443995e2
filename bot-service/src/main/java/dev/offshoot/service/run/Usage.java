package dev.offshoot.service.run;

/** What a repository is using of its budgets. Seconds include those set aside for runs under way. */
public record Usage(long secondsToday, long secondsThisMonth, long openPullRequests, long runs) {}

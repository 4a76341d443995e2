package dev.offshoot.service.sandbox;

import dev.offshoot.service.config.ServiceOptions;

/** What one job may take, all of its processes together. Threads count as processes. */
public record Quota(long memoryBytes, long diskBytes, int processes) {
    static final String MEMORY = "OFFSHOOT_JOB_MEMORY_MB";
    static final String DISK = "OFFSHOOT_JOB_DISK_MB";
    static final String PROCESSES = "OFFSHOOT_JOB_PROCESSES";

    public static Quota of(ServiceOptions options) {
        return new Quota(
                options.megabytesAsBytes(MEMORY, 8192),
                options.megabytesAsBytes(DISK, 10_240),
                options.number(PROCESSES, 2048, 1_000_000));
    }
}

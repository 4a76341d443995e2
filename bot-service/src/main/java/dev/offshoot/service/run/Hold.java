package dev.offshoot.service.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Why a run may not start.
 *
 * @param reason whole sentences, which also say what ends the wait
 * @param until when it ends at the latest; null if that is up to people or to other runs
 */
public record Hold(String reason, @Nullable Instant until) {}

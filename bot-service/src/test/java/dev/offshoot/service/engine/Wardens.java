package dev.offshoot.service.engine;

import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.sandbox.Quota;
import dev.offshoot.service.sandbox.Watch;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;

/** Lets a test give a process less time than the hour that a job has. */
public final class Wardens {
    private Wardens() {}

    public static void follow(Process process, Disk disk, Duration limit) throws IOException, EngineException {
        var watch = new Watch(new Quota(Long.MAX_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE), () -> 0);
        try (var warden = new Warden(process, watch, disk, limit, Clock.systemUTC())) {
            process.onExit().join();
            warden.throwIfPastALimit();
        }
    }
}

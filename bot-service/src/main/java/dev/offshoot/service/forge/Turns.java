package dev.offshoot.service.forge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Locks for a write that first looks whether it was made already, which two jobs must not do at once. */
public final class Turns {
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    public Object in(RepoId repo) {
        return locks.computeIfAbsent(repo.key(), key -> new Object());
    }
}

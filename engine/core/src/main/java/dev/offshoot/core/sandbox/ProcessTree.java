package dev.offshoot.core.sandbox;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A process that takes its descendants with it when it is destroyed. */
final class ProcessTree extends Process {
    private final Process root;

    ProcessTree(Process root) {
        this.root = root;
    }

    @Override
    public void destroy() {
        // Listed first: a child whose parent has died is nobody's descendant.
        List<ProcessHandle> descendants = root.isAlive() ? root.descendants().toList() : List.of();
        descendants.forEach(ProcessHandle::destroyForcibly);
        root.destroyForcibly();
    }

    @Override
    public boolean supportsNormalTermination() {
        return false;
    }

    @Override
    public OutputStream getOutputStream() {
        return root.getOutputStream();
    }

    @Override
    public InputStream getInputStream() {
        return root.getInputStream();
    }

    @Override
    public InputStream getErrorStream() {
        return root.getErrorStream();
    }

    @Override
    public int waitFor() throws InterruptedException {
        return root.waitFor();
    }

    @Override
    public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
        return root.waitFor(timeout, unit);
    }

    @Override
    public int exitValue() {
        return root.exitValue();
    }

    @Override
    public boolean isAlive() {
        return root.isAlive();
    }

    @Override
    public ProcessHandle toHandle() {
        return root.toHandle();
    }

    @Override
    public CompletableFuture<Process> onExit() {
        return root.onExit().thenApply(ended -> this);
    }
}

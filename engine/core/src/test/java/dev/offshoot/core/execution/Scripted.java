package dev.offshoot.core.execution;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.worker.probe.GoalTable;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import dev.offshoot.worker.wire.Outbox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Stands in for worker JVMs: each says what its script holds, whatever it is asked, and reads nothing. */
final class Scripted implements Sandbox {
    static final int GOALS = 3;

    private static final Path FOLDER = folderWithGoals();

    private final Supplier<InputStream> scripts;
    private final List<Process> started = new ArrayList<>();

    Scripted(Supplier<InputStream> scripts) {
        this.scripts = scripts;
    }

    /** The first JVM follows the script, and any later one is done at once. */
    static Scripted once(InputStream script) {
        var first = new ArrayDeque<>(List.of(script));
        return new Scripted(() -> first.isEmpty() ? saying(ready(), Encoder.of(Message.DONE)) : first.pop());
    }

    static Encoder ready() {
        return Encoder.of(Message.READY).integer(GOALS);
    }

    static byte[] framed(Encoder... messages) {
        var pipe = new ByteArrayOutputStream();
        Stream.of(messages).forEach(new Outbox(pipe)::send);
        return pipe.toByteArray();
    }

    static InputStream saying(Encoder... messages) {
        return new ByteArrayInputStream(framed(messages));
    }

    private static Path folderWithGoals() {
        int[][] none = {};
        try {
            Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "scripted");
            new GoalTable(0, 0, none, none, new int[GOALS][0], none, List.of())
                    .write(folder.resolve(Overlay.GOAL_TABLE));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Workers workers() {
        var jvm = new BuildModule.TestJvm(List.of(), Map.of(), FOLDER, List.of());
        var module = new BuildModule(
                "demo", FOLDER, List.of(), List.of(), FOLDER, FOLDER, List.of(), List.of(), UTF_8, 17, jvm);
        return new Workers(this, new Project(FOLDER, FOLDER, List.of(module)), module, FOLDER, FOLDER, FOLDER);
    }

    List<Process> started() {
        return started;
    }

    @Override
    public Process start(Command command) {
        var process = new Jvm(scripts.get());
        started.add(process);
        return process;
    }

    @Override
    public String describe() {
        return "a script";
    }

    private static final class Jvm extends Process {
        private final CountDownLatch death = new CountDownLatch(1);
        private final InputStream script;

        Jvm(InputStream script) {
            this.script = script;
        }

        @Override
        public OutputStream getOutputStream() {
            return new OutputStream() {
                @Override
                public void write(int value) throws IOException {
                    try {
                        death.await();
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                    throw new IOException("Broken pipe");
                }
            };
        }

        @Override
        public InputStream getInputStream() {
            return new FilterInputStream(script) {
                @Override
                public int read(byte[] target, int offset, int length) throws IOException {
                    return isAlive() ? super.read(target, offset, length) : -1;
                }
            };
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() throws InterruptedException {
            death.await();
            return 1;
        }

        @Override
        public int exitValue() {
            if (death.getCount() > 0) {
                throw new IllegalThreadStateException();
            }
            return 1;
        }

        @Override
        public void destroy() {
            death.countDown();
        }
    }
}

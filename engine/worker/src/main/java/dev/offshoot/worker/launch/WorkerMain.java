package dev.offshoot.worker.launch;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.probe.Probes;
import dev.offshoot.worker.run.Batch;
import dev.offshoot.worker.run.ExistingTests;
import dev.offshoot.worker.run.Lab;
import dev.offshoot.worker.run.ProbeSensors;
import dev.offshoot.worker.run.Screening;
import dev.offshoot.worker.run.TraceSensors;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Inbox;
import dev.offshoot.worker.wire.Message;
import dev.offshoot.worker.wire.Outbox;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Serves requests from standard input until it closes. */
public final class WorkerMain {
    private final BlockingQueue<Decoder> requests = new LinkedBlockingQueue<>();
    private final Outbox outbox = new Outbox(new FileOutputStream(FileDescriptor.out));

    private WorkerMain() {}

    public static void main(String[] arguments) {
        PrintStream diagnostics = System.err;
        try {
            new WorkerMain().serve();
        } catch (IOException | RuntimeException | Error failure) {
            failure.printStackTrace(diagnostics);
        } finally {
            // Threads that tests left running must not keep the JVM alive.
            Guards.halt(1);
        }
    }

    private void serve() throws IOException {
        listen();
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new Discard()));
        System.setErr(new PrintStream(new Discard()));
        Decoder setup = next();
        if (setup.constant(Message.class) != Message.SETUP) {
            throw new IllegalStateException("The first message must set the worker up");
        }
        Lab lab = setUp(setup);
        outbox.send(Encoder.of(Message.READY).integer(Probes.goalCount()));
        while (true) {
            Decoder request = next();
            Message kind = request.constant(Message.class);
            if (kind == Message.RUN_TESTS) {
                ExistingTests.serve(lab, request);
            } else if (kind == Message.SCREEN) {
                Screening.serve(lab, request);
            } else {
                new Batch(lab, request).serve();
            }
        }
    }

    private Lab setUp(Decoder setup) throws IOException {
        boolean tracing = setup.flag();
        Path overlay = Paths.get(setup.text());
        ProjectClasses classes = new ProjectClasses(overlay, setup.texts(), tracing);
        // As Surefire does: tests that read it expect the real one, not the jar that lists it.
        System.setProperty("java.class.path", setup.text());
        if (!tracing) {
            Probes.load(overlay.resolve("goals.bin"));
        }
        Agent.instrumentation().addTransformer(classes);
        return new Lab(outbox, tracing ? new TraceSensors() : new ProbeSensors(), classes.product());
    }

    /** Reads on a thread of its own, so that the JVM ends with the coordinator even in the middle of a test. */
    private void listen() {
        Inbox inbox = new Inbox(new FileInputStream(FileDescriptor.in), noise -> {});
        Thread reader = new Thread(
                () -> {
                    try {
                        while (true) {
                            requests.add(inbox.receive());
                        }
                    } catch (IOException closed) {
                        Guards.halt(0);
                    }
                },
                "offshoot-requests");
        reader.setDaemon(true);
        reader.start();
    }

    private Decoder next() {
        while (true) {
            try {
                return requests.take();
            } catch (InterruptedException byATest) {
                // Only the end of input stops a worker.
            }
        }
    }

    private static final class Discard extends OutputStream {
        @Override
        public void write(int value) {}

        @Override
        public void write(byte[] bytes, int offset, int length) {}
    }
}

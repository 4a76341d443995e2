package dev.offshoot.service.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Where the engine runs: in the sandbox, or as a plain process. */
public sealed interface Enclosure permits Bubblewrap, OpenGround {
    /** A command that is ready to start. Close it when its process has ended. */
    record Launch(List<String> command, Map<String, String> environment, Closeable services) implements Closeable {
        @Override
        public void close() throws IOException {
            services.close();
        }
    }

    /** What the engine calls a path in the workspace. */
    Path inside(Workspace workspace, Path path);

    Launch prepare(Workspace workspace, List<String> command) throws IOException;
}

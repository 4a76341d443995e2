package dev.offshoot.core.sandbox;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What java and javac read after an {@code @}, for arguments that do not fit on a command line. */
public final class ArgumentFile {
    private ArgumentFile() {}

    public static Path write(Path file, List<String> arguments) throws IOException {
        return Files.write(
                file,
                arguments.stream().map(ArgumentFile::quoted).toList(),
                Charset.forName(System.getProperty("native.encoding")));
    }

    private static String quoted(String argument) {
        return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}

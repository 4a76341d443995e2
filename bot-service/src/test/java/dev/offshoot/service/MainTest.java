package dev.offshoot.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.config.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {

    @TempDir
    private Path folder;

    private final Map<String, String> environment = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "--port,x,--help",
        "--port,70000,0 to 65535",
        "--colour,red,Unknown option",
        "--database,mysql://u:secret@h/d,postgresql://"
    })
    void wrongUsageGetsOneLine(String flag, String value, String advice) throws IOException {
        assertThat(refusal(flag, value)).contains(advice).doesNotContain("secret");
    }

    @Test
    void aPortInUseGetsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(refusal("--port", String.valueOf(taken.getLocalPort()))).contains("Give another with --port");
        }
    }

    @Test
    void aDataFolderInUseGetsOneLine() throws IOException {
        DataFolder held = DataFolder.open(folder.resolve("data"));
        try (held) {
            assertThat(refusal("--port", "0")).contains("Another Offshoot is using");
        }
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws IOException {
        Path mine = Files.createDirectories(folder.resolve("data/work/mine"));
        assertThat(refusal("--port", "0")).contains("holds other files");
        assertThat(mine).exists();
    }

    @Test
    void aDatabaseThatDoesNotAnswerGetsOneLine() throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertThat(refusal(
                            "--port",
                            "0",
                            "--database",
                            "postgresql://u:secret@127.0.0.1:" + deaf.getLocalPort() + "/d"))
                    .contains("Cannot open the database")
                    .doesNotContain("secret");
        }
    }

    @Test
    void aVariableThatIsFoundWrongDuringTheStartGetsOneLine() throws IOException {
        environment.put("OFFSHOOT_URL", "localhost:8080");
        assertThat(refusal("--port", "0")).contains("OFFSHOOT_URL must be a whole address");
    }

    private String refusal(String... flags) throws IOException {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        environment.put(
                "OFFSHOOT_ENGINE_JAR",
                Files.createFile(folder.resolve("engine.jar")).toString());
        String[] arguments = Stream.concat(
                        Stream.of("serve", "--data", folder.resolve("data").toString()), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(Main.run(environment, out, out, arguments)).isEqualTo(2);
        assertThat(said.toString()).startsWith("offshoot: ").hasLineCount(1);
        return said.toString();
    }
}

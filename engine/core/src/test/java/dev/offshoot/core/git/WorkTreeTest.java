package dev.offshoot.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkTreeTest {
    @TempDir
    Path folder;

    private TestRepository repository;

    @BeforeEach
    void commit() throws IOException {
        repository = TestRepository.in(folder);
        repository.write("T.java", "a\nb\nc\nd").commit();
    }

    @Test
    void keepsTheUsersEditsAndLineEndsAndLeavesTheIndex() throws IOException {
        repository.write("T.java", "mine\r\nb\r\nc\r\nd");
        apply();
        assertThat(Files.readString(folder.resolve("T.java"))).isEqualTo("mine\r\nb\r\nc\r\nnew\r\nd");
        assertThat(folder.resolve("A/New.java")).hasContent("created");
        assertThat(repository.git("diff", "--cached")).isEmpty();
    }

    @Test
    void changesNothingWhenAnEditIsInTheWay() throws IOException {
        repository.write("T.java", "a\nb\nc\nmine\nd");
        assertThatThrownBy(this::apply).hasMessageContaining("T.java has changed");
        assertThat(folder.resolve("T.java")).hasContent("a\nb\nc\nmine\nd");
        assertThat(folder.resolve("A")).doesNotExist();
    }

    private void apply() throws IOException {
        Map<String, byte[]> patched = new TreeMap<>(
                Map.of("A/New.java", "created".getBytes(UTF_8), "T.java", "a\nb\nc\nnew\nd".getBytes(UTF_8)));
        WorkTree.apply(Revisions.ofHead(folder, null), patched, Path.of("patch.diff"));
    }
}

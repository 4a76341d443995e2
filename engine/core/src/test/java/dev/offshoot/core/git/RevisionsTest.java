package dev.offshoot.core.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevisionsTest {
    @TempDir
    Path temp;

    private TestRepository repository;
    private Path folder;
    private String first;

    @BeforeEach
    void commitOnce() throws IOException {
        repository = TestRepository.in(temp.toRealPath().resolve("my café"));
        folder = repository.folder();
        first = repository.write("sub/A.java", "class A {}\r\n").commit();
    }

    @Test
    void aRootCommitHasNoBase() {
        assertThat(Revisions.resolve(folder, null, null)).isEqualTo(new Revisions(folder, "", first));
    }

    @Test
    void aMergeIsMeasuredFromItsFirstParentAndABranchFromWhereItParted() throws IOException {
        repository.git("checkout", "-b", "topic");
        repository.write("B.java", "class B {}").commit();
        repository.git("checkout", "main");
        String main = repository.write("C.java", "class C {}").commit();
        assertThat(Revisions.resolve(folder, "main", "topic").base()).isEqualTo(first);
        repository.git("merge", "--no-edit", "topic");
        assertThat(Revisions.resolve(folder, null, null).base()).isEqualTo(main);
    }

    @Test
    void aBranchThatOnlyOriginHasIsFoundThere() throws IOException {
        repository.git("update-ref", "refs/remotes/origin/trunk", first);
        repository.commit();

        assertThat(Revisions.resolve(folder, "trunk", null).base()).isEqualTo(first);
    }

    @Test
    void aCloneOfDepthOneSaysWhatToFetch() throws IOException {
        repository.commit();
        Path clone = temp.resolve("clone");
        repository.git("clone", "--depth=1", "--no-local", ".", clone.toString());
        assertThatThrownBy(() -> Revisions.resolve(clone, null, null)).hasMessageContaining("git fetch --deepen=1");
        assertThatThrownBy(() -> Revisions.resolve(clone, first, null)).hasMessageContaining("git fetch --unshallow");
        assertThat(Checkout.of(Revisions.ofHead(clone, null), temp.resolve("copy"))
                        .root()
                        .resolve("sub/A.java"))
                .exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nope",
                "HEAD~9",
                "HEAD^{tree}",
                "a b",
                "",
                "@{",
                "HEAD@{99}",
                "1234567890123456789012345678901234567890"
            })
    void anUnknownRevisionIsNamed(String revision) {
        assertThatThrownBy(() -> Revisions.resolve(folder, revision, null))
                .isInstanceOf(OffshootException.class)
                .hasMessageContaining("no commit '" + revision + "'");
    }

    @Test
    void aFolderWithNoCommitsSaysWhatToDo() throws IOException {
        assertThatThrownBy(() -> Revisions.resolve(temp.resolve("gone"), null, null))
                .hasMessageContaining("not a folder");
        assertThatThrownBy(() -> Revisions.resolve(temp, null, null)).hasMessageContaining("git init");
        Path empty = TestRepository.in(temp.resolve("empty")).folder();
        assertThatThrownBy(() -> Revisions.resolve(empty, null, null)).hasMessageContaining("has no commits");
    }

    @Test
    void aSubfolderOfALinkedWorktreeHasThatWorktreesHead() throws IOException {
        Path linked = temp.resolve("linked");
        repository.git("worktree", "add", linked.toString());
        String head =
                new TestRepository(linked).write("sub/B.java", "class B {}").commit();
        Revisions revisions = Revisions.resolve(linked.resolve("sub"), null, null);
        assertThat(revisions.head()).isEqualTo(head);
        assertThat(revisions.hasUncommittedCode()).isFalse();
        assertThat(Checkout.of(revisions, temp.resolve("copy")).directory().resolve("B.java"))
                .exists();
    }

    @Test
    void aCheckoutIsTheCommitExactlyAndLeavesTheRepositoryAlone() throws IOException {
        repository.write("run.sh", "").folder().resolve("run.sh").toFile().setExecutable(true);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("sub/A.java"));
        String head = repository.commit();
        repository.git("tag", "--annotate", "--message=One", "v1");
        repository.write("sub/A.java", "edited");
        byte[] index = Files.readAllBytes(folder.resolve(".git/index"));

        Revisions revisions = Revisions.resolve(folder, null, null);
        Path copy = Checkout.of(revisions, temp.resolve("copy")).root();

        assertThat(revisions.hasUncommittedCode()).isTrue();
        assertThat(Files.readString(copy.resolve("sub/A.java"))).isEqualTo("class A {}\r\n");
        assertThat(copy.resolve("run.sh")).isExecutable();
        assertThat(Files.readSymbolicLink(copy.resolve("link"))).isEqualTo(Path.of("sub/A.java"));
        assertThat(folder.resolve(".git/index")).hasBinaryContent(index);
        TestRepository inCopy = new TestRepository(copy);
        assertThat(inCopy.git("rev-parse", "HEAD")).isEqualTo(head);
        assertThat(inCopy.git("describe", "--dirty")).isEqualTo("v1");
    }
}

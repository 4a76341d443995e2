package dev.offshoot.service.harness;

import dev.offshoot.model.config.ConfigYaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A developer's repository, worked with the git command. */
public record Clone(String name, Path folder, String url) {

    public Programs.Result attempt(String... arguments) {
        return Programs.attempt(folder, command(arguments));
    }

    public String git(String... arguments) {
        return Programs.run(folder, command(arguments));
    }

    private static List<String> command(String... arguments) {
        return Stream.concat(
                        Stream.of("git", "-c", "user.name=Developer", "-c", "user.email=developer@example.org"),
                        Stream.of(arguments))
                .toList();
    }

    public void push(String refspec) {
        git("push", url, refspec);
    }

    /** Brings in every branch of the service, below {@code origin/}. */
    public Clone fetch() {
        git("fetch", "--prune", url, "+refs/heads/*:refs/remotes/origin/*");
        return this;
    }

    public String id(String revision) {
        return git("rev-parse", revision);
    }

    public String testsAt(String revision) {
        return git("show", revision + ":" + ScriptedReports.TESTS);
    }

    /** Commits an edit of one file, and returns the commit. */
    public String commit(String path, UnaryOperator<String> edit) throws IOException {
        Path file = folder.resolve(path);
        Files.writeString(file, edit.apply(Files.exists(file) ? Files.readString(file) : ""));
        git("add", path);
        git("commit", "-m", "Edit " + path);
        return id("HEAD");
    }

    /** Puts a configuration file into the last commit, so that the same code is new. */
    public Clone configure(String text) throws IOException {
        Files.writeString(folder.resolve(ConfigYaml.FILE), text);
        git("add", ConfigYaml.FILE);
        git("commit", "--amend", "--no-edit");
        return this;
    }

    /** Pushes a new branch with a change of code, and goes back to the main one. */
    public void pushFeature(String branch) throws IOException {
        git("checkout", "-b", branch, "main");
        commit(ScriptedReports.RATES, text -> text + "// " + branch + "\n");
        push(branch);
        git("checkout", "main");
    }

    public String page() {
        return "/repos/builtin/" + name;
    }

    public String commitCode() throws IOException {
        return commit(ScriptedReports.RATES, text -> text + "// more\n");
    }
}

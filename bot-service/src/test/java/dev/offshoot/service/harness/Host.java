package dev.offshoot.service.harness;

import java.net.URI;
import java.util.List;
import java.util.Map;

/** A forge as its people use it, for stories that must go the same way on each. A repository is named as {@link #create} returned it. */
public interface Host extends AutoCloseable {
    /** Owns every repository, and pushes. */
    String OWNER = "Maintainer";

    /** Has an account, may read public repositories, and was granted nothing. */
    String STRANGER = "visitor";

    /** What a person sees of a pull request. */
    record PullView(
            int number,
            String state,
            boolean draft,
            String branch,
            String target,
            String head,
            String title,
            String body,
            List<String> asked) {}

    /** The forge's id in the service. */
    String id();

    /** What the service needs in its environment. The service will listen at this address, which the forge's hooks go to. */
    Map<String, String> connect(URI service);

    /** A new, empty, private repository with the bot installed and "main" for its default branch. Returns "Maintainer/name". */
    String create(String name);

    /** With the owner's credentials in it. */
    String gitUrl(String repository);

    /** All of them, oldest first. The state is "open", "merged" or "closed". */
    List<PullView> pulls(String repository);

    int openPull(String repository, String branch, String target);

    /** The stranger forks the repository, which becomes public, and proposes a clone's HEAD from there. */
    int openPullFromFork(String repository, Clone work, String target);

    /** By the owner, whatever the checks say, taking it out of draft first. */
    void merge(String repository, int number, boolean squash);

    void close(String repository, int number);

    void comment(String repository, int number, String login, String text);

    List<String> comments(String repository, int number);

    /** The latest word of a check on a commit: "running", "waiting", "passed", "neutral", or "" for none. A forge with fewer words says "waiting" for running and "passed" for neutral. */
    String check(String repository, String commit, String name);

    /** Returns the new full name. */
    String rename(String repository, String name);

    /** Makes a branch wait for a check. */
    void require(String repository, String branch, String check);

    /** Whether the forge signs the bot's commit, and shows that it did. */
    boolean isSigned(String repository, String commit);

    /** Plays a user's browser at the forge's authorization page, and returns where that sends it back to. */
    URI authorize(URI page, String login);

    @Override
    void close();
}

package dev.offshoot.service.harness;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assumptions;

/** The service's own host. Its pull requests are the review pages, and a story that needs more than it has is skipped. */
public final class BuiltInHost implements Host {

    private final Supplier<TestService> service;

    public BuiltInHost(Supplier<TestService> service) {
        this.service = service;
    }

    @Override
    public String id() {
        return BuiltInForge.ID;
    }

    @Override
    public Map<String, String> connect(URI address) {
        return Map.of();
    }

    /** The first push makes it. */
    @Override
    public String create(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    @Override
    public String gitUrl(String repository) {
        return service.get().gitUrl(repository);
    }

    @Override
    public List<PullView> pulls(String repository) {
        return reviews(repository).stream()
                .sorted(Comparator.comparing(Review::id))
                .map(this::view)
                .toList();
    }

    private List<Review> reviews(String repository) {
        Repo repo = service.get()
                .component(RepoStore.class)
                .findByForgeAndName(id(), repository)
                .orElseThrow();
        return service.get().component(ReviewStore.class).findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                .filter(review -> review.pullNumber().isPresent())
                .toList();
    }

    private PullView view(Review review) {
        Forge forge = service.get().component(BuiltInForge.class);
        try {
            Pull pull = forge.pull(
                    review.branch().repo().onForge(), review.pullNumber().orElseThrow());
            return new PullView(
                    pull.number(),
                    pull.state().name().toLowerCase(Locale.ROOT),
                    review.state() != Review.State.READY && review.state() != Review.State.MERGED,
                    pull.branch(),
                    pull.target(),
                    pull.head(),
                    review.title(),
                    review.description(),
                    List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close(String repository, int number) {
        Review review = reviews(repository).stream()
                .filter(candidate -> candidate.pullNumber().orElseThrow() == number)
                .findFirst()
                .orElseThrow();
        service.get().reviewer().open("/reviews/" + review.id()).press("Close pull request");
    }

    @Override
    public int openPull(String repository, String branch, String target) {
        return lacks("people's pull requests");
    }

    @Override
    public int openPullFromFork(String repository, Clone work, String target) {
        return lacks("forks");
    }

    @Override
    public void merge(String repository, int number, boolean squash) {
        lacks("way to merge a draft");
    }

    @Override
    public void comment(String repository, int number, String login, String text) {
        lacks("comments");
    }

    @Override
    public List<String> comments(String repository, int number) {
        return lacks("comments");
    }

    @Override
    public String check(String repository, String commit, String name) {
        return lacks("checks");
    }

    @Override
    public String rename(String repository, String name) {
        return lacks("renaming");
    }

    @Override
    public void require(String repository, String branch, String check) {
        lacks("checks");
    }

    @Override
    public boolean isSigned(String repository, String commit) {
        return false;
    }

    @Override
    public URI authorize(URI page, String login) {
        return lacks("logins");
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
    private static <T> T lacks(String what) {
        return Assumptions.abort("The built-in host has no " + what);
    }

    /** It ends with the service. */
    @Override
    public void close() {}
}

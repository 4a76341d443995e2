package dev.offshoot.service.demo;

import dev.offshoot.service.account.Accounts;
import dev.offshoot.service.account.Passes;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.StartupException;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.repo.Repos;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.springframework.stereotype.Component;

/** Pushes the sample project as a user would, follows its run, and prints a link to the review. */
@Component
public class Demo {

    private static final String NAME = "shipping";
    private static final long POLL_MILLIS = 300;

    private final BuiltInForge host;
    private final Repos registry;
    private final RepoStore repos;
    private final RunStore runs;
    private final ReviewStore reviews;
    private final Passes passes;
    private final DataFolder data;
    private final Clock clock;

    Demo(
            BuiltInForge host,
            Repos registry,
            RepoStore repos,
            RunStore runs,
            ReviewStore reviews,
            Passes passes,
            DataFolder data,
            Clock clock) {
        this.host = host;
        this.registry = registry;
        this.repos = repos;
        this.runs = runs;
        this.reviews = reviews;
        this.passes = passes;
        this.data = data;
        this.clock = clock;
    }

    /** Tells whether there is a review to open. */
    public boolean play(URI service, PrintWriter out) throws IOException, InterruptedException {
        if (!host.takesPushesHere()) {
            throw new StartupException("Another node hosts git for this database. Run the demo without --database.");
        }
        String name = NAME;
        for (int copy = 2; host.hosts(name); copy++) {
            name = NAME + "-" + copy;
        }
        out.println();
        out.println("Pushing the sample project \"" + name + "\". Its last commit adds code and no tests.");
        Repo repo = registry.seen(new RepoId(BuiltInForge.ID, name, name));
        // We wrote it, so it needs no sandbox.
        repo.trusted(true);
        repos.save(repo);
        push(service.resolve("/git/" + name + ".git"));
        Run run = follow(name, out);
        out.println(run.message());
        if (run.status() != Run.Status.PROPOSED) {
            return false;
        }
        long reviewId = run.reviewId().orElseThrow();
        while (reviews.findById(reviewId)
                .filter(review -> review.state() == Review.State.DRAFTING && !review.blocked())
                .isPresent()) {
            Thread.sleep(POLL_MILLIS);
        }
        out.println();
        out.println("Open this link to review them. It logs you in, and works once:");
        out.println("  " + service.resolve(passes.newLink("/reviews/" + reviewId)));
        return true;
    }

    private void push(URI remote) throws IOException {
        Path folder = data.newScratch();
        try {
            SampleProject.create(folder, clock.instant());
            try (Git git = Git.open(folder.toFile())) {
                passes.lendPassword(password -> push(git, remote, password));
            }
        } finally {
            DataFolder.discard(folder);
        }
    }

    private static void push(Git git, URI remote, String password) {
        try {
            git.push()
                    .setRemote(remote.toString())
                    .add("main")
                    .setCredentialsProvider(new UsernamePasswordCredentialsProvider(Accounts.ADMIN, password))
                    .call();
        } catch (GitAPIException e) {
            throw new IllegalStateException("Could not push the sample project", e);
        }
    }

    private Run follow(String name, PrintWriter out) throws InterruptedException {
        int printed = 0;
        while (true) {
            Run run = repos.findByForgeAndName(BuiltInForge.ID, name)
                    .flatMap(repo -> runs.findFirstByBranchRepoIdOrderByIdDesc(repo.id()))
                    .orElseThrow(() -> new IllegalStateException("The push of the sample project started no run"));
            for (; printed < run.stages().size(); printed++) {
                out.println("  " + run.stages().get(printed));
            }
            if (!Run.Status.UNFINISHED.contains(run.status())) {
                return run;
            }
            Thread.sleep(POLL_MILLIS);
        }
    }
}

package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.git.BareRepositories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.springframework.stereotype.Component;

/** The bare repositories in the data folder. Names are lower case, so that no file system tells two apart. */
@Component
final class HostedRepositories {

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,99}");

    private final Path root;

    HostedRepositories(DataFolder data) throws IOException {
        root = data.hostedRepositories();
        for (String name : names()) {
            BareRepositories.recover(folder(name));
            configure(name);
        }
    }

    /** The name that a URL's path stands for; empty if it is not allowed. */
    static Optional<String> nameOf(String path) {
        return Optional.of(path.toLowerCase(Locale.ROOT).replaceFirst("\\.git$", ""))
                .filter(NAME.asMatchPredicate());
    }

    static String nameOf(Repository repository) {
        return nameOf(repository.getDirectory().getName()).orElseThrow();
    }

    Path folder(String name) {
        return root.resolve(name + ".git");
    }

    List<String> names() throws IOException {
        try (Stream<Path> folders = Files.list(Files.createDirectories(root))) {
            return folders.flatMap(folder -> nameOf(folder.getFileName().toString()).stream())
                    .filter(this::exists)
                    .toList();
        }
    }

    boolean exists(String name) {
        return BareRepositories.exists(folder(name));
    }

    Repository open(String name) throws IOException {
        return BareRepositories.open(folder(name));
    }

    synchronized void create(String name) throws IOException {
        if (!exists(name)) {
            BareRepositories.create(folder(name));
            configure(name);
        }
    }

    /** A push is on the disk before it is acknowledged, and a worker may fetch any commit by its id. */
    private void configure(String name) throws IOException {
        try (Repository repository = open(name)) {
            StoredConfig config = repository.getConfig();
            if (!config.getBoolean("core", "fsyncRefFiles", false)) {
                config.setBoolean("core", null, "fsyncObjectFiles", true);
                config.setBoolean("core", null, "fsyncRefFiles", true);
                config.setBoolean("uploadpack", null, "allowAnySHA1InWant", true);
                config.save();
            }
        }
    }

    /** Points HEAD at a branch that exists, so that a clone has something to check out. */
    static void chooseDefaultBranch(Repository repository) throws IOException {
        if (repository.resolve(Constants.HEAD) != null) {
            return;
        }
        Optional<String> branch = repository.getRefDatabase().getRefsByPrefix(Constants.R_HEADS).stream()
                .map(Ref::getName)
                .filter(name -> !name.startsWith(Constants.R_HEADS + Proposal.BRANCH_PREFIX))
                .min(Comparator.comparing(name -> !name.matches("refs/heads/(main|master)")));
        if (branch.isPresent()) {
            repository.updateRef(Constants.HEAD).link(branch.get());
        }
    }
}

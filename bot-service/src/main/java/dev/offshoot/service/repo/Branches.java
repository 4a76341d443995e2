package dev.offshoot.service.repo;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Push;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.git.Mirrors;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;

/** Finds repositories and branches, and records them on first sight. */
@Service
public class Branches {

    private final RepoStore repos;
    private final BranchStore branches;
    private final Forges forges;
    private final Mirrors mirrors;

    Branches(RepoStore repos, BranchStore branches, Forges forges, Mirrors mirrors) {
        this.repos = repos;
        this.branches = branches;
        this.forges = forges;
        this.mirrors = mirrors;
    }

    /** Call it outside a transaction: when two callers race, the loser's insert fails and it reads the winner's. */
    public Branch of(Push push) {
        Repo repo = findOrCreate(
                () -> repos.findByForgeAndName(push.forge(), push.repository()),
                () -> repos.save(new Repo(push.forge(), push.repository())));
        return findOrCreate(
                () -> branches.findByRepoAndName(repo, push.branch()),
                () -> branches.save(new Branch(repo, push.branch())));
    }

    public Forge forgeOf(Branch branch) {
        return forges.named(branch.repo().forge());
    }

    public Mirror fetch(Branch branch) throws IOException {
        return mirrors.fetch(
                branch.repo().id(), forgeOf(branch).remote(branch.repo().name()));
    }

    private static <T> T findOrCreate(Supplier<Optional<T>> find, Supplier<T> create) {
        try {
            return find.get().orElseGet(create);
        } catch (DataIntegrityViolationException e) {
            return find.get().orElseThrow(() -> e);
        }
    }
}

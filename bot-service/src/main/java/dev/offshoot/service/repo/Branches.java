package dev.offshoot.service.repo;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.git.Mirrors;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds branches, and records them on first sight. */
@Service
public class Branches {

    private final TransactionTemplate transactions;
    private final BranchStore branches;
    private final Forges forges;
    private final Mirrors mirrors;

    Branches(TransactionTemplate transactions, BranchStore branches, Forges forges, Mirrors mirrors) {
        this.transactions = transactions;
        this.branches = branches;
        this.forges = forges;
        this.mirrors = mirrors;
    }

    /** Call it outside a transaction: when two callers race, the loser's insert fails and it reads the winner's. */
    public Branch of(Repo repo, String name) {
        return findOrCreate(() -> known(repo, name), () -> branches.save(new Branch(repo, name)));
    }

    /** That of a person's open pull request. A fork's gets a name that none in git can have. */
    public Branch of(Repo repo, Pull pull) {
        long id = of(repo, pull.fromFork() ? "fork " + pull.number() : pull.branch())
                .id();
        return transactions.execute(transaction -> {
            Branch branch = branches.lock(id);
            branch.proposedAs(pull.number(), pull.fromFork());
            return branch;
        });
    }

    public Optional<Branch> known(Repo repo, String name) {
        return branches.findByRepoAndName(repo, name);
    }

    public Optional<Branch> ofPull(Repo repo, int number) {
        return branches.findFirstByRepoAndPullNumberOrderByIdDesc(repo, number);
    }

    public Branch byId(long id) {
        return branches.findById(id).orElseThrow();
    }

    /** A new place for a review whose tests go to the same branch as this one's, and that no push disturbs. */
    public Branch aside(Branch of) {
        Branch aside = branches.save(new Branch(of.repo(), of.target() + " " + UUID.randomUUID()));
        aside.setAside(of.target());
        aside.author(of.author());
        return branches.save(aside);
    }

    public Forge forgeOf(Branch branch) {
        return forges.named(branch.repo().forge());
    }

    public Mirror fetch(Branch branch) throws IOException {
        return mirrors.fetch(
                branch.repo().id(), forgeOf(branch).remote(branch.repo().onForge()));
    }

    /** Where it stands on the forge; empty if it was deleted. */
    public Optional<String> tipOf(Branch branch) throws IOException {
        return mirrors.tip(
                branch.repo().id(), forgeOf(branch).remote(branch.repo().onForge()), branch.name());
    }

    private static <T> T findOrCreate(Supplier<Optional<T>> find, Supplier<T> create) {
        try {
            return find.get().orElseGet(create);
        } catch (DataIntegrityViolationException e) {
            return find.get().orElseThrow(() -> e);
        }
    }
}

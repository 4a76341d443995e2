package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.Proposal;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pull request on the built-in host. */
@Entity
class HostedPull {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String repository = "";
    private int number;
    private String branch = "";
    private String target = "";
    private String title = "";
    private String body = "";
    private boolean closed;
    private @Nullable String approvedCommit;

    protected HostedPull() {}

    HostedPull(String repository, int number) {
        this.repository = repository;
        this.number = number;
    }

    /** With no approved commit it is a draft. */
    void describe(Proposal proposal, @Nullable String approved) {
        branch = proposal.branch();
        target = proposal.target();
        title = proposal.title();
        body = proposal.body();
        approvedCommit = approved;
    }

    void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    String repository() {
        return repository;
    }

    int number() {
        return number;
    }

    Proposal proposal() {
        return new Proposal(branch, target, title, body);
    }

    /** The commit that may be merged; empty for a draft or a closed pull request. */
    Optional<String> mergeable() {
        return closed ? Optional.empty() : Optional.ofNullable(approvedCommit);
    }
}

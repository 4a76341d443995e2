package dev.offshoot.service.repo;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A branch that people push to. Its row is the lock for its runs. */
@Entity
public class Branch {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @ManyToOne(optional = false)
    private Repo repo;

    private String name;
    private @Nullable String head;
    private @Nullable String processed;

    protected Branch() {
        this(new Repo(), "");
    }

    Branch(Repo repo, String name) {
        this.repo = repo;
        this.name = name;
    }

    public long id() {
        return id;
    }

    public Repo repo() {
        return repo;
    }

    public String name() {
        return name;
    }

    /** Records where the branch stands, null if deleted, and tells whether that is news. */
    public boolean moveTo(@Nullable String commit) {
        boolean moved = !Objects.equals(head, commit);
        head = commit;
        return moved;
    }

    /** The commit up to which changes have had their run. */
    public Optional<String> processed() {
        return Optional.ofNullable(processed);
    }

    public void processed(@Nullable String commit) {
        processed = commit;
    }
}

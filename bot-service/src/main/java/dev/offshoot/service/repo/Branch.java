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
    private @Nullable String landsIn;
    private @Nullable Integer pullNumber;
    private String author = "";
    private boolean fromFork;
    private boolean stopped;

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

    /** The git branch that its tests are proposed for: its own, until it is set aside. */
    public String target() {
        return landsIn == null ? name : landsIn;
    }

    /** Whether it only holds a review that has outlived its place, and is no branch in git. */
    public boolean isSetAside() {
        return landsIn != null;
    }

    /** Frees the name for a new branch. No name in git has a space. */
    public void setAside(String target) {
        name = isSetAside() ? name : name + " " + id;
        landsIn = target;
    }

    /** The pull request that a person opened from it. */
    public Optional<Integer> pullNumber() {
        return Optional.ofNullable(pullNumber);
    }

    /** A fork's branch gets the advisory check, but no pull request: the bot cannot push there. */
    public boolean fromFork() {
        return fromFork;
    }

    public void proposedAs(int number, boolean inFork) {
        if (!Objects.equals(pullNumber, number)) {
            // A name that is used again starts afresh.
            head = null;
            processed = null;
            stopped = false;
        }
        pullNumber = number;
        fromFork = inFork;
    }

    /** The login of whoever made its last change; empty if not known. */
    public String author() {
        return author;
    }

    public void author(String login) {
        author = login;
    }

    /** Whether a writer told the bot to leave it alone. */
    public boolean stopped() {
        return stopped;
    }

    public void stopped(boolean stop) {
        stopped = stop;
    }

    /** Records where the branch stands, null if deleted, and tells whether that is news. */
    public boolean moveTo(@Nullable String commit) {
        boolean moved = !Objects.equals(head, commit);
        head = commit;
        return moved;
    }

    public boolean standsAt(String commit) {
        return commit.equals(head);
    }

    /** Where it was last heard to stand; empty if it was deleted. */
    public Optional<String> head() {
        return Optional.ofNullable(head);
    }

    /** The commit up to which changes have had their run. */
    public Optional<String> processed() {
        return Optional.ofNullable(processed);
    }

    public void processed(@Nullable String commit) {
        processed = commit;
    }
}

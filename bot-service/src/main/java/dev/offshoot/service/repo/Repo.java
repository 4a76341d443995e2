package dev.offshoot.service.repo;

import dev.offshoot.service.forge.RepoId;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.List;
import java.util.Optional;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A repository that the bot watches. */
@Entity
@DynamicUpdate // Jobs and pages change different columns at once.
public class Repo {
    public static final int IGNORED_TO_PAUSE = 3;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String forge = "";
    private String forgeKey = "";
    private String name = "";
    private boolean removed;
    private boolean polled;
    private boolean signCommits;
    private boolean signOff;
    private boolean trusted;

    @Column(name = "ignored_in_a_row")
    private int ignoredInARow;

    private String pageConfig = "";
    private String fileConfig = "";
    private String fileProblems = "";
    private @Nullable String fileCommit;

    protected Repo() {}

    Repo(RepoId id) {
        forge = id.forge();
        forgeKey = id.key();
        name = id.name();
    }

    /** How its forge knows it. */
    public RepoId onForge() {
        return new RepoId(forge, forgeKey, name);
    }

    /** The path of its page in the service. */
    public String page() {
        return "/repos/" + forge + "/" + name;
    }

    /** Whether the bot has lost it. Its runs and reviews are kept, in case it comes back. */
    public boolean removed() {
        return removed;
    }

    void renamed(String newName) {
        name = newName;
    }

    void removed(boolean lost) {
        removed = lost;
        polled &= !lost;
    }

    /** Whether its open pull requests were listed once, so that any other is newer than the bot's installation. */
    public boolean polled() {
        return polled;
    }

    void markPolled() {
        polled = true;
    }

    public boolean signCommits() {
        return signCommits;
    }

    /** Whether the operator lets its code run where there is no sandbox. */
    public boolean trusted() {
        return trusted;
    }

    public void trusted(boolean trust) {
        trusted = trust;
    }

    public boolean signOff() {
        return signOff;
    }

    public void signing(boolean sign, boolean addSignOff) {
        signCommits = sign;
        signOff = addSignOff;
    }

    /** Whether so many pull requests in a row were ignored that nothing runs unasked. */
    public boolean paused() {
        return ignoredInARow >= IGNORED_TO_PAUSE;
    }

    public void ignored() {
        ignoredInARow++;
    }

    /** Someone has attended to the bot, which ends a pause. */
    public void heeded() {
        ignoredInARow = 0;
    }

    public long id() {
        return id;
    }

    public String forge() {
        return forge;
    }

    public String name() {
        return name;
    }

    /** What its settings page says, as the text of a configuration file. */
    public String pageConfig() {
        return pageConfig;
    }

    public void pageConfig(String text) {
        pageConfig = text;
    }

    /** What its configuration file said when it was last read, less the mistakes. */
    public String fileConfig() {
        return fileConfig;
    }

    public List<String> fileProblems() {
        return fileProblems.lines().toList();
    }

    /** Where that file was last read; empty if there was none. */
    public Optional<String> fileCommit() {
        return Optional.ofNullable(fileCommit);
    }

    public void file(@Nullable String commit, String config, List<String> problems) {
        fileCommit = commit;
        fileConfig = config;
        fileProblems = String.join("\n", problems);
    }
}

package dev.offshoot.service.repo;

import dev.offshoot.service.forge.RepoId;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Follows repositories through installs, renames, transfers and removals. */
@Service
public class Repos {
    private final RepoStore store;

    Repos(RepoStore store) {
        this.store = store;
    }

    /** Records it on first sight, and its new name when it has one. Call it outside a transaction. */
    public synchronized Repo of(RepoId id) {
        Optional<Repo> known = store.findByForgeAndForgeKey(id.forge(), id.key());
        if (known.isPresent() && (known.get().removed() || known.get().name().equals(id.name()))) {
            return known.get();
        }
        return seen(id);
    }

    /** The same, for a repository that the bot is known to be installed on. */
    public synchronized Repo seen(RepoId id) {
        store.findByForgeAndName(id.forge(), id.name())
                .filter(other -> !other.onForge().key().equals(id.key()))
                .ifPresent(other -> {
                    // It was renamed or deleted unheard. No forge allows a tilde in a name.
                    other.renamed(other.name() + "~" + other.id());
                    store.save(other);
                });
        Repo repo = store.findByForgeAndForgeKey(id.forge(), id.key()).orElseGet(() -> new Repo(id));
        repo.renamed(id.name());
        repo.removed(false);
        return store.save(repo);
    }

    public synchronized void removed(RepoId id) {
        store.findByForgeAndForgeKey(id.forge(), id.key()).ifPresent(repo -> {
            repo.removed(true);
            store.save(repo);
        });
    }

    @Transactional
    public void polled(Repo repo) {
        store.findById(repo.id()).ifPresent(Repo::markPolled);
    }

    public List<Repo> watchedOn(String forge) {
        return store.findAllByOrderByName().stream()
                .filter(repo -> repo.forge().equals(forge) && !repo.removed())
                .toList();
    }
}

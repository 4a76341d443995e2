package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import tools.jackson.databind.node.ObjectNode;

/** All that the stand-in remembers. Whoever reads or changes it holds its lock. */
final class Site {
    final String url;
    final String api;
    final App app = new App();
    final Hooks hooks = new Hooks(this);
    final List<Hosted> repositories = new ArrayList<>();
    final String password = UUID.randomUUID().toString();
    private final Path folder;
    private final Map<String, Long> accounts = new HashMap<>();
    private long lastId = 3_000_000_000L;

    Site(String url, Path folder) {
        this.url = url;
        this.folder = folder;
        api = url + "/api/v3";
    }

    static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS);
    }

    /** Too large for an int, as GitHub's are. */
    long nextId() {
        return ++lastId;
    }

    /** Also the id of the App's installation on that account. */
    long account(String login) {
        return accounts.computeIfAbsent(login, key -> 100L + accounts.size());
    }

    ObjectNode user(String login) {
        return Json.of(
                "login",
                login,
                "id",
                account(login),
                "type",
                login.endsWith("[bot]") ? "Bot" : "User",
                "url",
                api + "/users/" + URLEncoder.encode(login, UTF_8));
    }

    /** The name and address in the commits that GitHub makes for someone. */
    String author(String login) {
        return "%s <%d+%s@users.noreply.127.0.0.1>".formatted(login, account(login), login);
    }

    Hosted create(String owner, String name) throws IOException {
        long id = nextId();
        Hosted repo = new Hosted(this, id, owner, name, new GitStore(folder.resolve(id + ".git")));
        repositories.add(repo);
        return repo;
    }

    /** By its name, or by one that it had. */
    Hosted named(String fullName) {
        return find(repo -> repo.fullName().equalsIgnoreCase(fullName))
                .or(() -> find(repo -> repo.formerNames.stream().anyMatch(fullName::equalsIgnoreCase)))
                .orElseThrow(Refusal::notFound);
    }

    Optional<Hosted> find(Predicate<Hosted> test) {
        return repositories.stream().filter(test).findFirst();
    }
}

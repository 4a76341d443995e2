package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.RepoId;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHApp;
import org.kohsuke.github.GHAppInstallationToken;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GHUser;
import org.kohsuke.github.GitHub;

/** The GitHub App: who it is, and its tokens for single repositories. */
final class App {

    /** All that a token may do. */
    static final Map<String, GHPermissionType> PERMISSIONS = Map.of(
            "contents", GHPermissionType.WRITE,
            "pull_requests", GHPermissionType.WRITE,
            "checks", GHPermissionType.WRITE,
            "metadata", GHPermissionType.READ);

    /** What must be left of a token's hour, so that it outlasts a fetch or a push. */
    private static final Duration MARGIN = Duration.ofMinutes(10);

    interface Work<T> {
        T with(Grant grant) throws IOException;
    }

    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    private final AppSecrets secrets;
    private final Connector connector;
    private final Clock clock;
    private final Api api;
    private volatile @Nullable GHApp profile;
    private volatile Forge.@Nullable Author author;

    App(AppSecrets secrets, Connector connector, Clock clock) {
        this.secrets = secrets;
        this.connector = connector;
        this.clock = clock;
        api = new Api(connector, new AppJwt(secrets.id(), secrets.signingKey().orElseThrow(), clock));
    }

    AppSecrets secrets() {
        return secrets;
    }

    /** As the App itself, which can see no repository's content. */
    Api api() {
        return api;
    }

    String page() throws IOException {
        return profile().getHtmlUrl().toString();
    }

    String login() throws IOException {
        return profile().getSlug() + "[bot]";
    }

    private GHApp profile() throws IOException {
        GHApp known = profile;
        if (known == null) {
            known = Failures.unless(
                            Set.of(401, 404),
                            () -> Failures.unwrapped(() -> api.client().getApp()))
                    .orElseThrow(() -> new IOException("GitHub does not accept the key of App " + secrets.id()
                            + ". Check the id, the private key and this machine's clock."));
            profile = known;
        }
        return known;
    }

    /** GitHub ties a commit to the App by the number of its user in the address. */
    Forge.Author author() throws IOException {
        Forge.Author known = author;
        if (known != null) {
            return known;
        }
        String login = login();
        String address = login + "@users.noreply." + connector.server().host();
        Optional<Grant> any = grants.values().stream().findAny();
        Optional<GHUser> user = Failures.unless(
                Set.of(401, 403, 404),
                () -> any.isPresent()
                        ? in(any.get().askedAs(), grant -> grant.client().getUser(login))
                        : Failures.unwrapped(
                                () -> Api.anonymous(connector).client().getUser(login)));
        if (user.isEmpty()) {
            return new Forge.Author(login, address);
        }
        known = new Forge.Author(login, user.get().getId() + "+" + address);
        author = known;
        return known;
    }

    /** Does the work with the repository's token, and once more with a new one if GitHub no longer accepts that. */
    <T> T in(RepoId repo, Work<T> work) throws IOException {
        // After a transfer, the old installation's token finds nothing.
        Optional<T> first = Failures.unless(Set.of(401, 404), () -> attempt(repo, work));
        if (first.isPresent()) {
            return first.get();
        }
        // A token is at times refused in its first seconds.
        return Failures.unless(Set.of(401), () -> attempt(repo, work))
                .orElseThrow(() -> new ForgeUnavailableException(
                        "GitHub refused the App's credentials for " + repo.name(), Duration.ZERO, null));
    }

    /** Asks for a new token, since an old one can still read a public repository. */
    boolean isInstalledOn(RepoId repo) throws IOException {
        grants.remove(repo.key());
        return Failures.unless(Set.of(404), () -> attempt(repo, grant -> grant)).isPresent();
    }

    private <T> T attempt(RepoId repo, Work<T> work) throws IOException {
        try {
            return Failures.unwrapped(() -> work.with(grant(repo)));
        } catch (IOException e) {
            // The token may have been revoked, or have lost its repository.
            if (Set.of(401, 403, 404).contains(Failures.status(e))) {
                grants.remove(repo.key());
            }
            throw e;
        }
    }

    private Grant grant(RepoId repo) throws IOException {
        Instant needed = clock.instant().plus(MARGIN);
        grants.values().removeIf(old -> old.expires().isBefore(needed));
        Grant grant = grants.get(repo.key());
        if (grant == null || !grant.askedAs().equals(repo)) {
            grant = mint(repo);
            grants.put(repo.key(), grant);
        }
        return grant;
    }

    private Grant mint(RepoId repo) throws IOException {
        GHApp app = profile();
        String[] name = repo.name().split("/", 2);
        GHAppInstallationToken token;
        try {
            token = app.getInstallationByRepository(name[0], name[1])
                    .createToken()
                    .repositoryIds(List.of(Long.valueOf(repo.key())))
                    .permissions(PERMISSIONS)
                    .create();
        } catch (IOException e) {
            if (Set.of(403, 404, 422).contains(Failures.status(e))) {
                throw new FileNotFoundException("Install the GitHub App on " + repo.name()
                        + " with write access to contents, pull requests and checks. GitHub said: "
                        + Failures.reason(e));
            }
            throw e;
        }
        Api narrowed = Api.withToken(connector, token.getToken());
        GitHub client = narrowed.client();
        return new Grant(
                repo,
                token.getToken(),
                token.getExpiresAt().toInstant(),
                narrowed,
                client,
                Grant.read(client, repo.name(), repo));
    }
}

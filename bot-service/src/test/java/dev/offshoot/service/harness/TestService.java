package dev.offshoot.service.harness;

import static org.awaitility.Awaitility.await;

import dev.offshoot.model.ReportJson;
import dev.offshoot.service.RunningService;
import dev.offshoot.service.account.Accounts;
import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.demo.SampleProject;
import dev.offshoot.service.forge.builtin.BuiltInForge;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.review.ReviewWork;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.FileSystemUtils;

/** The real service, with {@link ScriptedEngine} in place of the engine. */
public final class TestService implements AutoCloseable {

    /** How long a story waits before it fails; {@code -Dpatience=SECONDS} shortens the wait. */
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 120));

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Map<String, String> environment = new HashMap<>(Map.of(
            "OFFSHOOT_MAVEN_HOME",
            "/maven",
            "OFFSHOOT_DATABASE_URL",
            "secret",
            "API_TOKEN",
            "secret",
            "OFFSHOOT_JOBS",
            "2",
            // The scripted engine is steered through files, which a sandbox would hide.
            "OFFSHOOT_SANDBOX",
            "false",
            "OFFSHOOT_TRUST_ALL",
            "true"));
    private final Path folder;
    private final Database database;
    private final String password;
    private final List<String> engine;
    private RunningService service;
    private int clones;

    /** With a null database it uses H2. */
    public TestService(Database database) throws IOException {
        this(database, 0, Map.of());
    }

    /** For a forge that must know the address beforehand; see {@link #freeAddress()}. */
    public TestService(Database database, int port, Map<String, String> settings) throws IOException {
        this(database, port, settings, null);
    }

    public TestService(Database database, int port, Map<String, String> settings, List<String> command)
            throws IOException {
        this.database = database;
        environment.putAll(settings);
        folder = Files.createTempDirectory("offshoot service ");
        engine = command == null ? scriptedEngine() : command;
        resetScript();
        start(port);
        password = environment.containsKey(Accounts.PASSWORD_VARIABLE)
                ? environment.get(Accounts.PASSWORD_VARIABLE)
                : service.component(Accounts.class).resetPassword();
    }

    public static TestService connectedTo(Host host) throws IOException {
        URI address = freeAddress();
        return new TestService(null, address.getPort(), host.connect(address));
    }

    public static TestService withTheRealEngine(int port, Map<String, String> settings) throws IOException {
        return new TestService(
                null,
                port,
                settings,
                List.of(
                        JAVA,
                        "-jar",
                        Path.of("../engine/cli/target/offshoot-cli.jar")
                                .toAbsolutePath()
                                .toString()));
    }

    public static URI freeAddress() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return URI.create("http://127.0.0.1:" + socket.getLocalPort());
        }
    }

    private List<String> scriptedEngine() throws IOException {
        Path reports = Files.createDirectory(folder.resolve("reports"));
        for (int tests = 0; tests <= ScriptedEngine.MOST_TESTS; tests++) {
            Files.writeString(
                    reports.resolve(String.valueOf(tests)),
                    ReportJson.write(ScriptedReports.sample(ScriptedEngine.HEAD, tests)));
        }
        Files.writeString(
                reports.resolve("behaviour"),
                ReportJson.write(ScriptedReports.behaviour(ScriptedEngine.BASE, ScriptedEngine.HEAD)));
        URL classes = ScriptedEngine.class.getProtectionDomain().getCodeSource().getLocation();
        return List.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                Path.of(URI.create(classes.toString())).toString(),
                ScriptedEngine.class.getName(),
                reports.toString(),
                script().toString());
    }

    private void start(int port) {
        service = RunningService.start(
                new ServiceOptions(InetAddress.getLoopbackAddress(), port, data(), database, engine, environment));
    }

    /** Stops the service, runs something while it is down, and starts it on the same port. */
    public void restart(Runnable meanwhile) {
        int port = address().getPort();
        service.close();
        meanwhile.run();
        start(port);
    }

    public URI address() {
        return service.address();
    }

    public String password() {
        return password;
    }

    public Path data() {
        return folder.resolve("data");
    }

    public <T> T component(Class<T> type) {
        return service.component(type);
    }

    /** The folder whose files steer the scripted engine. */
    public Path script() {
        return folder.resolve("script");
    }

    /** Lets what an earlier test left come to its end, and clears the script. */
    public void startAfresh() throws IOException {
        resetScript();
        settle();
        resetScript();
    }

    public void resetScript() throws IOException {
        FileSystemUtils.deleteRecursively(script());
        Files.createFile(Files.createDirectories(script()).resolve("calls"));
    }

    public void tellEngine(String order, String content) throws IOException {
        Files.writeString(script().resolve(order), content);
    }

    public void withdraw(String order) throws IOException {
        Files.delete(script().resolve(order));
    }

    public List<String> engineCalls() throws IOException {
        return Files.readAllLines(script().resolve("calls"));
    }

    /** A new copy of the sample project, not yet pushed. */
    public Clone sample() throws IOException {
        String name = "sample-" + ++clones;
        SampleProject.create(folder.resolve(name), Instant.EPOCH);
        return new Clone(name, folder.resolve(name), gitUrl(name));
    }

    /** On the built-in host, with the password in it. */
    public String gitUrl(String name) {
        return "http://admin:" + password + "@" + address().getAuthority() + "/git/" + name + ".git";
    }

    /** Waits until no run and no review has work left for the bot. */
    public void settle() {
        await().atMost(PATIENCE).until(this::isIdle);
    }

    private boolean isIdle() {
        return component(Runs.class).waitingBranches().isEmpty()
                && component(ReviewWork.class).waitingBranches().isEmpty();
    }

    /** A repository's runs, the newest first. */
    public List<Run> runs(Clone clone) {
        return component(RunStore.class).findTop30ByBranchRepoIdOrderByIdDesc(repoId(clone));
    }

    /** A repository's reviews, the newest first. */
    public List<Review> reviews(Clone clone) {
        return component(ReviewStore.class).findTop30ByBranchRepoIdOrderByIdDesc(repoId(clone));
    }

    public Review review(Clone clone) {
        settle();
        return reviews(clone).get(0);
    }

    private long repoId(Clone clone) {
        return repo(clone).id();
    }

    public Repo repo(Clone clone) {
        return component(RepoStore.class)
                .findByForgeAndName(BuiltInForge.ID, clone.name())
                .orElseThrow();
    }

    public Reviewer reviewer() {
        return Reviewer.logIn(address(), password);
    }

    /** The built-in host has one user, so another is made behind its back, with the same password. */
    public Reviewer reviewer(String name) {
        component(JdbcTemplate.class)
                .update(
                        "insert into account select ?, password_hash from account where name = 'admin' and not exists (select 1 from account where name = ?)",
                        name,
                        name);
        return new Reviewer(address())
                .open("/login")
                .type("username", name)
                .type("password", password)
                .press("Log in");
    }

    /** Pushes the clone's main branch, and opens the review that follows. */
    public Reviewer pushAndOpen(Clone clone) {
        clone.push("main");
        return reviewer().open("/reviews/" + review(clone).id());
    }

    @Override
    public void close() throws IOException {
        service.close();
        FileSystemUtils.deleteRecursively(folder);
    }
}

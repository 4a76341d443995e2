package dev.offshoot.service.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.offshoot.model.ReportJson;
import dev.offshoot.service.harness.Node;
import dev.offshoot.service.harness.Postgres;
import dev.offshoot.service.harness.ScriptedReports;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.springframework.jdbc.core.JdbcTemplate;

/** PostgreSQL, a web node and any workers, as processes on loopback. */
final class Fleet implements AutoCloseable {
    static final String WEBHOOK_SECRET = "a-secret-for-the-benchmark";

    final Postgres postgres = Postgres.fromBinaries("-c fsync=on");
    final JdbcTemplate jdbc = Postgres.jdbc(postgres.database());
    final Path folder;
    final Path quickEngine;
    final List<Node> workers = new ArrayList<>();
    volatile Node web;

    /** Holds the address of the forge that the webhooks claim to come from. It answers nothing but "unavailable". */
    private final HttpServer forge = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    Fleet(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        forge.createContext("/", exchange -> exchange.sendResponseHeaders(503, -1));
        forge.start();
        quickEngine = writeQuickEngine();
        startWeb(0);
    }

    void startWeb(int port) throws IOException {
        Map<String, String> settings = settings("web", quickEngine);
        settings.put("OFFSHOOT_HOST_GIT", "true");
        settings.put("OFFSHOOT_REQUESTS_PER_MINUTE", "1000000");
        settings.put(
                "OFFSHOOT_GITEA_URL", "http://127.0.0.1:" + forge.getAddress().getPort());
        settings.put("OFFSHOOT_GITEA_TOKEN", "unused");
        settings.put("OFFSHOOT_GITEA_WEBHOOK_SECRET", WEBHOOK_SECRET);
        web = new Node(List.of(), folder.resolve("web"), port, settings).awaitReady();
    }

    /** On a small disk, its data folder is a file system in memory that dies with it. */
    Node worker(String name, Path engine, boolean smallDisk) throws IOException {
        Path data = Files.createDirectories(folder.resolve(name));
        Map<String, String> settings = settings("worker", engine);
        settings.put("OFFSHOOT_JOBS", "1");
        settings.put("OFFSHOOT_DISK_RESERVE_MB", "10");
        settings.put("OFFSHOOT_PACKAGE_REPOSITORIES", Node.nearbyPackages());
        List<String> wrapper = List.of(
                "bwrap", "--dev-bind", "/", "/", "--size", String.valueOf(200 << 20), "--tmpfs", data.toString());
        return new Node(smallDisk ? wrapper : List.of(), data, 0, settings);
    }

    /** Its data folder, as it sees it. */
    static Path dataOf(Node node) {
        return Path.of("/proc/" + node.handle().pid() + "/root" + node.data());
    }

    private Map<String, String> settings(String role, Path engine) {
        return new HashMap<>(Map.of(
                "OFFSHOOT_ROLE",
                role,
                "OFFSHOOT_ENGINE_JAR",
                engine.toString(),
                "OFFSHOOT_DATABASE_URL",
                postgres.database().url() + "?user=offshoot"));
    }

    long count(String rows) {
        return jdbc.queryForObject("select count(*) from " + rows, Long.class);
    }

    private Path writeQuickEngine() throws IOException {
        Path jar = folder.resolve("quick-engine.jar");
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, QuickEngine.class.getName());
        String entry = QuickEngine.class.getName().replace('.', '/') + ".class";
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream code = QuickEngine.class.getResourceAsStream("/" + entry)) {
            out.putNextEntry(new JarEntry(entry));
            code.transferTo(out);
            out.putNextEntry(new JarEntry("report.json"));
            out.write(ReportJson.write(ScriptedReports.sample(QuickEngine.HEAD, 5))
                    .getBytes(UTF_8));
        }
        return jar;
    }

    void stopWorkers() {
        workers.forEach(Node::close);
        workers.clear();
    }

    @Override
    public void close() {
        stopWorkers();
        web.close();
        forge.stop(0);
        postgres.stop().run();
    }
}

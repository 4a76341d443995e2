package dev.offshoot.service.packages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.offshoot.isolation.PackageRelay;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import dev.offshoot.service.harness.Http;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From Maven's side of the relay to a repository on loopback. */
class PackageProxyTest {
    private static final String JAR = "/org/acme/tool/1.0/tool-1.0.jar";

    @TempDir
    private Path folder;

    private final List<String> heard = new CopyOnWriteArrayList<>();
    private HttpServer repository;
    private HttpServer storage;
    private PackageProxy proxy;
    private PackageRelay relay;

    @BeforeEach
    void startTheServers() throws IOException {
        storage = serve(exchange -> answer(exchange, 200, "from storage"));
        repository = serve(exchange -> {
            String path = exchange.getRequestURI().getPath();
            if (path.contains("moved")) {
                exchange.getResponseHeaders().set("Location", urlOf(storage) + "/blob");
                answer(exchange, 302, "moved");
            } else if (path.contains("cut")) {
                exchange.sendResponseHeaders(200, 1000);
                exchange.getResponseBody().write(new byte[10]);
                exchange.getResponseBody().flush();
                throw new IOException("cut");
            } else {
                answer(exchange, path.contains("broken") ? 500 : path.endsWith(JAR) ? 200 : 404, "x".repeat(100_000));
            }
        });
    }

    @AfterEach
    void stop() throws IOException {
        if (proxy != null) {
            relay.close();
            proxy.close();
        }
        repository.stop(0);
        storage.stop(0);
    }

    @Test
    void thePasswordIsAddedOutsideAndNothingOfTheBuildsGoesAlong() throws IOException {
        allow(urlOf(repository).replace("//", "//ann:p%40ss@") + "/maven");

        HttpResponse<String> reply =
                Http.send(HttpRequest.newBuilder(inside(JAR + "?stolen=1")).header("Authorization", "Bearer stolen"));

        assertThat(reply.body()).hasSize(100_000);
        assertThat(heard).containsExactly("GET /maven" + JAR + " Basic YW5uOnBAc3M=");
    }

    @Test
    void aRedirectToAnotherServerGetsNoPassword() throws IOException {
        allow(urlOf(repository).replace("//", "//ann:pass@"));

        assertThat(Http.get(inside("/g/moved/1/moved-1.jar")).body()).isEqualTo("from storage");
        assertThat(heard).last().isEqualTo("GET /blob null");
    }

    @Test
    void onlyDownloadsOfMavenFilesPass() throws IOException {
        allow(urlOf(repository) + "/maven");

        for (String path : List.of("/api/security/users", "/a/%2e%2e/%2e%2e/tool/1/tool-1.jar", "/", JAR + "%3Fx")) {
            assertThat(Http.get(inside(path)).statusCode()).as(path).isEqualTo(404);
        }
        assertThat(Http.send(HttpRequest.newBuilder(inside(JAR)).PUT(HttpRequest.BodyPublishers.ofString("poison")))
                        .statusCode())
                .isEqualTo(405);
        assertThat(heard).isEmpty();
    }

    @Test
    void theNextRepositoryIsAskedForAMissingFileButNotAfterAFailure() throws IOException {
        for (String name : List.of("other", "broken")) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("g/" + name + "/1")).resolve(name + "-1.pom"), name);
        }
        allow(urlOf(repository) + "," + folder.toUri());

        assertThat(Http.get(inside("/g/other/1/other-1.pom")).body()).isEqualTo("other");
        assertThat(Http.get(inside("/g/broken/1/broken-1.pom")).statusCode()).isEqualTo(502);
    }

    @Test
    void aDownloadThatBreaksOffDoesNotPassForWhole() throws IOException {
        allow(urlOf(repository));

        assertThatThrownBy(() -> Http.get(inside("/g/cut/1/cut-1.jar"))).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void byDefaultTheOperatorsMavenMirrorIsUsed() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve(".m2")).resolve("settings.xml"), """
                <settings>
                  <servers><server><id>m</id><username>ann</username><password>${env.PASS}</password></server></servers>
                  <mirrors><mirror><id>m</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors>
                </settings>
                """.formatted(urlOf(repository)));

        assertThat(PackageRepository.allowed(options(Map.of("HOME", folder.toString(), "PASS", "p@ss"))))
                .containsExactly(new PackageRepository(URI.create(urlOf(repository) + "/"), "Basic YW5uOnBAc3M="));
    }

    @Test
    void theSocketAloneGetsNothing() throws IOException {
        allow(urlOf(repository));
        relay.close();
        relay = new PackageRelay(folder.resolve("socket"), "a guess", 0);

        assertThat(Http.get(inside(JAR)).statusCode()).isEqualTo(403);
        assertThat(heard).isEmpty();
    }

    @Test
    void aBadAddressIsRefusedWithoutBeingRepeated() {
        assertThatThrownBy(() -> allow("ftp://ann:hunter2@127.0.0.1/maven"))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("OFFSHOOT_PACKAGE_REPOSITORIES")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void gradleGetsItsDistributionAndItsPluginsFromTheirOwnPlacesAndNothingElseThere() throws IOException {
        for (String file : List.of("zips/gradle-9.1-bin.zip", "zips/notes.txt", "plugins/g/p/1/p-1.pom")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), file);
        }
        start(Map.of(
                "OFFSHOOT_PACKAGE_REPOSITORIES", urlOf(repository),
                "OFFSHOOT_GRADLE_DISTRIBUTIONS", folder.resolve("zips").toUri().toString(),
                "OFFSHOOT_GRADLE_PLUGINS", folder.resolve("plugins").toUri().toString()));

        assertThat(Http.get(inside("/gradle-distributions/gradle-9.1-bin.zip")).body())
                .isEqualTo("zips/gradle-9.1-bin.zip");
        assertThat(Http.get(inside("/gradle-plugins/g/p/1/p-1.pom")).body()).isEqualTo("plugins/g/p/1/p-1.pom");
        assertThat(Http.get(inside("/gradle-distributions/notes.txt")).statusCode())
                .isEqualTo(404);
        assertThat(Http.get(inside("/g/p/1/p-1.pom")).statusCode()).isEqualTo(404);
    }

    @Test
    void aBadAddressForGradleNamesItsOwnVariable() {
        assertThatThrownBy(() -> start(Map.of("OFFSHOOT_GRADLE_PLUGINS", "nowhere")))
                .hasMessageContaining("Set OFFSHOOT_GRADLE_PLUGINS");
    }

    private void allow(String repositories) throws IOException {
        start(Map.of("OFFSHOOT_PACKAGE_REPOSITORIES", repositories));
    }

    private void start(Map<String, String> environment) throws IOException {
        Path deep = Files.createDirectories(folder.resolve("long".repeat(30))).resolve("socket");
        proxy = new PackageProxy(new Downloads(options(environment)), deep);
        relay = new PackageRelay(Files.createSymbolicLink(folder.resolve("socket"), deep), proxy.key(), 0);
    }

    private ServiceOptions options(Map<String, String> environment) {
        return new ServiceOptions(InetAddress.getLoopbackAddress(), 0, folder, null, List.of(), environment);
    }

    private URI inside(String path) {
        return URI.create("http://127.0.0.1:" + relay.port() + path);
    }

    private HttpServer serve(HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            heard.add(exchange.getRequestMethod() + " " + exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            handler.handle(exchange);
        });
        server.start();
        return server;
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        exchange.sendResponseHeaders(status, body.length());
        exchange.getResponseBody().write(body.getBytes(UTF_8));
        exchange.close();
    }

    private static String urlOf(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Test
    void gradleGetsItsPluginsFromTheAllowedRepositoriesAndNoDistributionUnlessOneIsNamed() throws IOException {
        allow(urlOf(repository) + "/maven");

        assertThat(Http.get(inside("/gradle-plugins" + JAR)).statusCode()).isEqualTo(200);
        assertThat(Http.get(inside("/gradle-distributions/gradle-9.3.1-bin.zip"))
                        .statusCode())
                .isEqualTo(404);
        assertThat(heard).containsExactly("GET /maven" + JAR + " null");
    }
}

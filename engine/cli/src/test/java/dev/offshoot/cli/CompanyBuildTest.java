package dev.offshoot.cli;

import static dev.offshoot.cli.Session.assertAllCovered;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import dev.offshoot.core.project.Folders;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A build with a private repository, files in {@code .mvn}, and arguments that overrule its CI file. */
class CompanyBuildTest {
    private static final String PASSWORD = "password-7c1f";

    private final String group = "offshoot-test-" + UUID.randomUUID();
    private final Path downloaded = Path.of(System.getProperty("user.home"), ".m2/repository", group);
    private HttpServer repository;

    @BeforeEach
    void serveOnePom() throws IOException {
        byte[] pom =
                "<project><modelVersion>4.0.0</modelVersion><groupId>%s</groupId><artifactId>rules</artifactId><version>1</version><packaging>pom</packaging></project>"
                        .formatted(group)
                        .getBytes(UTF_8);
        repository = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        repository
                .createContext("/" + group, exchange -> {
                    try (exchange) {
                        boolean found = exchange.getRequestURI().getPath().endsWith("/rules-1.pom");
                        exchange.sendResponseHeaders(found ? 200 : 404, pom.length);
                        exchange.getResponseBody().write(pom);
                    }
                })
                .setAuthenticator(new BasicAuthenticator("company") {
                    @Override
                    public boolean checkCredentials(String user, String password) {
                        return password.equals(PASSWORD);
                    }
                });
        repository.start();
    }

    @AfterEach
    void forgetIt() throws IOException {
        repository.stop(0);
        if (Files.exists(downloaded)) {
            Folders.removeAllBut(Set.of(), downloaded);
        }
    }

    @Test
    void itsPasswordIsUsedAndNotLeakedAndASourceOutsideItIsNamed(@TempDir Path folder) throws IOException {
        var session = new Session(folder);
        Path settings = Files.writeString(folder.resolve("company settings.xml"), settings());
        session.environment.put("OFFSHOOT_MAVEN_SETTINGS", settings.toString());
        session.environment.put("COMPANY_PASSWORD", PASSWORD);
        session.write(".mvn/maven.config", "-Dfrom.mvn=yes");
        session.write(".github/workflows/ci.yml", "jobs: {test: {steps: [{run: mvn verify -Dfrom.file=no}]}}");
        session.write(".offshoot.yml", "build-args: -Dfrom.file=yes");
        session.commitEdit("pom.xml", "<dependencies>", """
                <repositories><repository><id>company</id><url>http://127.0.0.1:%d</url></repository></repositories>
                <dependencies>
                <dependency><groupId>%s</groupId><artifactId>rules</artifactId><version>1</version><type>pom</type></dependency>
                """.formatted(
                        repository.getAddress().getPort(), group));
        session.commitEdit("src/test/java/GreeterTest.java", "public class GreeterTest {", """
                public class GreeterTest {
                    @org.junit.Before
                    public void seesItsArgumentsAndNoPassword() {
                        assertEquals("yesyes", System.getProperty("from.mvn") + System.getProperty("from.file"));
                        assertEquals(null, System.getenv("COMPANY_PASSWORD"));
                    }
                """);
        session.write("extras/src/main/java/Extra.java", "class Extra { int one() { return 1; } }");
        session.commitEdit("src/main/java/Greeter.java", "return 1;", "return 2;");

        Report report = session.grow("augment");

        assertAllCovered(report);
        assertThat(report.notes()).singleElement().asString().contains("does not compile", "Extra.java");
        assertThat(Folders.pathsIn(session.out))
                .filteredOn(Files::isRegularFile)
                .hasSizeGreaterThan(4)
                .allSatisfy(file -> assertThat(file).content().doesNotContain(PASSWORD));
    }

    /** The user's own, whose mirror the build may need, with one more server. */
    private static String settings() throws IOException {
        Path own = Path.of(System.getProperty("user.home"), ".m2/settings.xml");
        String text =
                Files.exists(own) ? Files.readString(own).replaceAll("(?s)<!--.*?-->", "") : "<settings></settings>";
        return (text.contains("</servers>") ? text : text.replace("</settings>", "<servers></servers></settings>"))
                .replace("</mirrorOf>", ",!company</mirrorOf>")
                .replace(
                        "</servers>",
                        "<server><id>company</id><username>ann</username><password>${env.COMPANY_PASSWORD}</password></server></servers>");
    }
}

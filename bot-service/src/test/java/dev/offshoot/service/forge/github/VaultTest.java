package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

class VaultTest {

    private static final Server SERVER = Server.at("https://git.example.com");
    private static final AppSecrets SECRETS =
            new AppSecrets("7", "the key", "the hook's secret", "client", "the client's secret");

    private final SingleConnectionDataSource source = new SingleConnectionDataSource("jdbc:h2:mem:", true);
    private final JdbcClient database = JdbcClient.create(source);

    @TempDir
    Path data;

    @BeforeEach
    void migrate() {
        new ResourceDatabasePopulator(new ClassPathResource("db/migration/V3__github_app.sql")).execute(source);
    }

    @AfterEach
    void close() {
        source.destroy();
    }

    @Test
    void secretsAreEncryptedWithAFileThatOnlyItsOwnerReads() throws IOException {
        vault("").save(SERVER, SECRETS);

        String stored = database.sql("select secrets from github_app")
                .query(String.class)
                .single();
        assertThat(stored + new String(Base64.getDecoder().decode(stored), UTF_8))
                .doesNotContain("secret", "the key");
        assertThat(Files.getPosixFilePermissions(data.resolve("secret.key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(vault("").load(SERVER)).contains(SECRETS);
        assertThat(vault(Files.readString(data.resolve("secret.key"))).load(SERVER))
                .contains(SECRETS);
        assertThat(vault("").load(Server.at(""))).isEmpty();
    }

    @Test
    void aWrongOrMissingKeyStopsTheStartAndLosesNothing() throws IOException {
        vault("a".repeat(32)).save(SERVER, SECRETS);

        for (String key : List.of("", "short", "b".repeat(32))) {
            assertThatThrownBy(() -> vault(key).load(SERVER))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining("OFFSHOOT_SECRET_KEY");
        }
        assertThat(data).isEmptyDirectory();
        assertThat(vault("a".repeat(32)).load(SERVER)).contains(SECRETS);
    }

    private Vault vault(String key) {
        Map<String, String> environment = Map.of("OFFSHOOT_SECRET_KEY", key);
        return new Vault(
                database, new ServiceOptions(InetAddress.getLoopbackAddress(), 0, data, null, List.of(), environment));
    }
}

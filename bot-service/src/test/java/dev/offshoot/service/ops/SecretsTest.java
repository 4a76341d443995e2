package dev.offshoot.service.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.ServiceOptions;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.json.JsonWriter;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class SecretsTest {
    @Test
    void aLogLineIsJsonAndHoldsNoSecretWhereverItWasQuoted() {
        Secrets secrets = Secrets.of(new ServiceOptions(
                InetAddress.getLoopbackAddress(),
                0,
                Path.of("data"),
                Database.parse("postgresql://offshoot:hunter2-database@db/offshoot"),
                List.of(),
                Map.of("OFFSHOOT_GITEA_TOKEN", "hunter2-token", "OFFSHOOT_URL", "https://offshoot.example.org")));
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", Map.of(Secrets.PROPERTY, secrets)));
        JsonWriter<String> log = JsonWriter.of(members -> {
            members.add("error").usingMembers(error -> error.add("message", text -> text));
            @SuppressWarnings("unchecked")
            var any = (JsonWriter.Members<Object>) (JsonWriter.Members<?>) members;
            new LogRedaction(environment).customize(any);
        });

        assertThat(log.writeToString("""
                        hunter2-database hunter2-token https://ann:hunter2@offshoot.example.org/a ?password=hunter2&x
                        Authorization: Bearer hunter2hunter2hunter2 ghs_hunter2hunter2hunter2
                        -----BEGIN RSA PRIVATE KEY-----
                        hunter2
                        -----END RSA PRIVATE KEY-----"""))
                .startsWith("{\"error\":")
                .contains("offshoot.example.org")
                .doesNotContain("hunter2");
    }
}

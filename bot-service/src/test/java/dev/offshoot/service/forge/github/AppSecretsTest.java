package dev.offshoot.service.forge.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.service.config.StartupException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AppSecretsTest {

    /** In the PKCS#8 of a 2048-bit RSA key, the PKCS#1 starts here. */
    private static final int PKCS1_OFFSET = 26;

    @Test
    void bothKindsOfKeyAreReadEvenFromOneLine() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(2048);
        byte[] pkcs8 = generator.generateKeyPair().getPrivate().getEncoded();
        String pkcs1 = pem("RSA PRIVATE KEY", Arrays.copyOfRange(pkcs8, PKCS1_OFFSET, pkcs8.length));

        for (String text : List.of(
                pem("PRIVATE KEY", pkcs8), pkcs1, pkcs1.replace("\r", "").replace("\n", "\\n"))) {
            AppSecrets secrets = AppSecrets.from(environment("APP_ID", "7", "PRIVATE_KEY", text, "WEBHOOK_SECRET", "s"))
                    .orElseThrow();
            assertThat(secrets.signingKey().orElseThrow().getEncoded()).isEqualTo(pkcs8);
            assertThat(secrets).hasToString("GitHub App 7");
        }
    }

    @Test
    void anAddressAloneNamesNoApp() {
        assertThat(AppSecrets.from(environment("URL", "https://git.example.com", "APP_ID", " ")))
                .isEmpty();
    }

    @Test
    void aWrongEnvironmentNamesItsVariable() {
        refused("Set OFFSHOOT_GITHUB_PRIVATE_KEY and OFFSHOOT_GITHUB_WEBHOOK_SECRET.", "APP_ID", "7");
        refused(
                "Set OFFSHOOT_GITHUB_CLIENT_SECRET.",
                "APP_ID",
                "7",
                "PRIVATE_KEY",
                "k",
                "WEBHOOK_SECRET",
                "s",
                "CLIENT_ID",
                "c");
        refused("APP_ID must be the number", "APP_ID", "Iv1.a", "PRIVATE_KEY", "k", "WEBHOOK_SECRET", "s");
        for (String key : List.of("app.pem", pem("RSA PRIVATE KEY", new byte[] {1, 2, 3}))) {
            refused("PRIVATE_KEY must hold", "APP_ID", "7", "PRIVATE_KEY", key, "WEBHOOK_SECRET", "s");
        }
    }

    @Test
    void anyOtherHostIsAnEnterpriseServer() {
        assertThat(Server.at("https://github.com/")).isEqualTo(Server.at(""));
        assertThat(Server.at("").graphql()).isEqualTo("https://api.github.com/graphql");
        Server own = Server.at("https://git.example.com/api/v3/");
        assertThat(own)
                .isEqualTo(new Server(
                        "https://git.example.com",
                        "https://git.example.com/api/v3",
                        "https://git.example.com/api/graphql"));
        assertThat(own.owns(URI.create(own.graphql()))).isTrue();
        assertThat(own.owns(URI.create("https://git.example.com.example.org/api/v3/app")))
                .isFalse();
        assertThatThrownBy(() -> Server.at("git.example.com")).hasMessageContaining("OFFSHOOT_GITHUB_URL");
    }

    private static void refused(String message, String... variables) {
        assertThatThrownBy(() -> AppSecrets.from(environment(variables)))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining(message);
    }

    private static Map<String, String> environment(String... namesAndValues) {
        Map<String, String> environment = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            environment.put("OFFSHOOT_GITHUB_" + namesAndValues[i], namesAndValues[i + 1]);
        }
        return environment;
    }

    private static String pem(String kind, byte[] key) {
        return "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(key) + "\n-----END " + kind
                + "-----\n";
    }
}

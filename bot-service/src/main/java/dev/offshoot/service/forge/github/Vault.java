package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.Role;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps an App's secrets in the database, encrypted with a key that is not there. */
@Component
class Vault {

    private static final String VARIABLE = "OFFSHOOT_SECRET_KEY";
    private static final int KEY_LENGTH = 32;
    private static final int NONCE_LENGTH = 12;

    private final SecureRandom random = new SecureRandom();
    private final JdbcClient database;
    private final String givenKey;
    private final Path keyFile;
    private final boolean alone;

    Vault(JdbcClient database, ServiceOptions options) {
        this.database = database;
        givenKey = options.environment().getOrDefault(VARIABLE, "").strip();
        alone = options.role() == Role.BOTH;
        keyFile = options.data().resolve("secret.key");
        if (!givenKey.isEmpty() && givenKey.length() < KEY_LENGTH) {
            throw new StartupException(VARIABLE + " must have " + KEY_LENGTH
                    + " characters or more. Make one with: openssl rand -base64 32");
        }
    }

    Optional<AppSecrets> load(Server server) {
        return database.sql("select secrets from github_app where server = ?")
                .param(server.web())
                .query(String.class)
                .optional()
                .map(encrypted -> open(server, Base64.getDecoder().decode(encrypted)));
    }

    private AppSecrets open(Server server, byte[] encrypted) {
        try {
            byte[] plain = cipher(Cipher.DECRYPT_MODE, server, Arrays.copyOf(encrypted, NONCE_LENGTH))
                    .doFinal(encrypted, NONCE_LENGTH, encrypted.length - NONCE_LENGTH);
            return Api.JSON.readValue(plain, AppSecrets.class);
        } catch (IOException | GeneralSecurityException e) {
            throw new StartupException(
                    "Cannot decrypt the GitHub App's secrets. Give the key that they were stored with, as " + VARIABLE
                            + " or in " + keyFile + ".",
                    e);
        }
    }

    /** Makes a key if there is none. */
    void prepare() throws IOException {
        if (givenKey.isEmpty() && !Files.exists(keyFile)) {
            if (!alone) {
                throw new IOException(
                        "Every node needs the key for the App's secrets. Give them all the same " + VARIABLE);
            }
            // Only its owner can read a temporary file, and the move leaves no half-written key.
            Path draft = Files.createTempFile(keyFile.toAbsolutePath().getParent(), "secret", null);
            Files.writeString(draft, Base64.getEncoder().encodeToString(randomBytes(KEY_LENGTH)) + "\n");
            Files.move(draft, keyFile, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    void save(Server server, AppSecrets secrets) throws IOException {
        prepare();
        byte[] nonce = randomBytes(NONCE_LENGTH);
        ByteArrayOutputStream encrypted = new ByteArrayOutputStream();
        encrypted.writeBytes(nonce);
        try {
            encrypted.writeBytes(
                    cipher(Cipher.ENCRYPT_MODE, server, nonce).doFinal(Api.JSON.writeValueAsBytes(secrets)));
        } catch (GeneralSecurityException e) {
            throw new IOException("Cannot encrypt the GitHub App's secrets", e);
        }
        database.sql("insert into github_app (server, secrets) values (?, ?)")
                .params(server.web(), Base64.getEncoder().encodeToString(encrypted.toByteArray()))
                .update();
    }

    private Cipher cipher(int mode, Server server, byte[] nonce) throws IOException, GeneralSecurityException {
        String text = givenKey.isEmpty() ? Files.readString(keyFile).strip() : givenKey;
        byte[] key = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, new SecretKeySpec(key, "AES"), new GCMParameterSpec(128, nonce));
        cipher.updateAAD(server.web().getBytes(UTF_8));
        return cipher;
    }

    private byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}

package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Signature;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The stand-in's own arithmetic, which shares no code with the client that it checks. */
public final class Crypto {
    private Crypto() {}

    private interface Step<T> {
        T run() throws GeneralSecurityException;
    }

    private static <T> T surely(Step<T> step) {
        try {
            return step.run();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    static byte[] sha256(byte[] bytes) {
        return surely(() -> MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    /** The value of {@code X-Hub-Signature-256}. */
    public static String hubSignature(String secret, byte[] body) {
        return surely(() -> {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
            return "sha256=" + HexFormat.of().formatHex(mac.doFinal(body));
        });
    }

    public static KeyPair newKey() {
        return surely(() -> {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
            generator.initialize(2048);
            return generator.generateKeyPair();
        });
    }

    static boolean signed(KeyPair key, String text, byte[] signature) {
        return Arrays.equals(sign(key, text), signature);
    }

    /** RS256, which gives the same bytes each time. */
    static byte[] sign(KeyPair key, String text) {
        return surely(() -> {
            Signature rsa = Signature.getInstance("SHA256withRSA");
            rsa.initSign(key.getPrivate());
            rsa.update(text.getBytes(UTF_8));
            return rsa.sign();
        });
    }

    /** As GitHub hands it out: PKCS#1, which is what follows the 26 bytes that PKCS#8 puts before a key of this size. */
    public static String pem(KeyPair key) {
        byte[] pkcs8 = key.getPrivate().getEncoded();
        return armour("RSA PRIVATE KEY", "", Arrays.copyOfRange(pkcs8, 26, pkcs8.length));
    }

    static String armour(String kind, String headers, byte[] bytes) {
        String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes);
        return "-----BEGIN %s-----\n%s%s\n-----END %s-----\n".formatted(kind, headers, lines, kind);
    }
}

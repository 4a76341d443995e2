package dev.offshoot.core.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names content. */
public final class Digest {
    private static final int BYTES_KEPT = 16;

    private Digest() {}

    public static String of(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, BYTES_KEPT);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** Of the parts as text. */
    public static String of(Stream<?> parts) {
        return of(parts.map(String::valueOf).collect(Collectors.joining("\0")).getBytes(UTF_8));
    }
}

package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.time.Clock;
import java.util.Base64;
import java.util.Map;
import org.kohsuke.github.authorization.AuthorizationProvider;

/** Proves to GitHub that a request is the App's own. */
record AppJwt(String appId, PrivateKey key, Clock clock) implements AuthorizationProvider {

    /** Dated back and ended early, for a clock that is up to a minute off. GitHub allows ten minutes. */
    @Override
    public String getEncodedAuthorization() throws IOException {
        long now = clock.instant().getEpochSecond();
        String claims = part(Map.of("alg", "RS256", "typ", "JWT")) + "."
                + part(Map.of("iss", appId, "iat", now - 60, "exp", now + 9 * 60));
        try {
            Signature signature = Signature.getInstance("SHA256withRSA");
            signature.initSign(key);
            signature.update(claims.getBytes(UTF_8));
            return "Bearer " + claims + "." + encode(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IOException("Cannot sign with the GitHub App's private key", e);
        }
    }

    private static String part(Map<String, ?> fields) {
        return encode(Api.JSON.writeValueAsBytes(fields));
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}

package dev.offshoot.service.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.forge.ForgeUnavailableException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.web.savedrequest.DefaultSavedRequest;
import org.springframework.security.web.savedrequest.HttpSessionRequestCache;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

/** OAuth's authorization code flow, with a state and PKCE. */
@Controller
class ForgeLoginController {

    private static final Logger LOG = LoggerFactory.getLogger(ForgeLoginController.class);
    private static final String ATTEMPT = Attempt.class.getName();

    private record Attempt(String forge, String state, String verifier) implements Serializable {

        boolean isAnsweredBy(String from, String givenState) {
            return forge.equals(from) && MessageDigest.isEqual(state.getBytes(UTF_8), givenState.getBytes(UTF_8));
        }
    }

    private final ForgeLogins logins;
    private final Passes passes;

    ForgeLoginController(ForgeLogins logins, Passes passes) {
        this.logins = logins;
        this.passes = passes;
    }

    @GetMapping("/login/forge/{forge}")
    ResponseEntity<Void> start(@PathVariable String forge, HttpSession session) throws NoSuchAlgorithmException {
        // A verifier has at least 43 characters.
        Attempt attempt = new Attempt(forge, passes.newSecret(), passes.newSecret() + passes.newSecret());
        byte[] hash =
                MessageDigest.getInstance("SHA-256").digest(attempt.verifier().getBytes(UTF_8));
        URI page = logins.start(
                        forge,
                        attempt.state(),
                        Base64.getUrlEncoder().withoutPadding().encodeToString(hash))
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
        session.setAttribute(ATTEMPT, attempt);
        return redirect(page);
    }

    @GetMapping("/login/forge/{forge}/callback")
    ResponseEntity<Void> finish(
            @PathVariable String forge,
            @RequestParam(defaultValue = "") String state,
            @RequestParam(defaultValue = "") String code,
            HttpServletRequest request,
            HttpServletResponse response)
            throws ForgeUnavailableException {
        HttpSession session = request.getSession();
        if (!(session.getAttribute(ATTEMPT) instanceof Attempt attempt && attempt.isAnsweredBy(forge, state))) {
            return redirect(URI.create(request.getUserPrincipal() == null ? "/login?stale" : "/"));
        }
        if (code.isEmpty()) {
            return redirect(URI.create("/login?refused"));
        }
        ForgeUser user;
        try {
            user = logins.finish(forge, code, attempt.verifier());
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("A login through {} failed: {}", forge, e.getMessage());
            return redirect(URI.create("/login?refused"));
        }
        URI asked = askedFor(request, response);
        Sessions.begin(UsernamePasswordAuthenticationToken.authenticated(user, null, List.of()), request, response);
        return redirect(asked);
    }

    /** Without the host, which a proxy may have changed. */
    private static URI askedFor(HttpServletRequest request, HttpServletResponse response) {
        if (new HttpSessionRequestCache().getRequest(request, response) instanceof DefaultSavedRequest saved) {
            return URI.create(
                    saved.getRequestURI() + (saved.getQueryString() == null ? "" : "?" + saved.getQueryString()));
        }
        return URI.create("/");
    }

    private static ResponseEntity<Void> redirect(URI target) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER).location(target).build();
    }
}

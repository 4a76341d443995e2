package dev.offshoot.service.web;

import dev.offshoot.service.account.ApiTokens;
import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.ui.TokensPage;
import dev.offshoot.ui.Words;
import jakarta.servlet.http.HttpSession;
import java.security.Principal;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/tokens")
class TokenController {
    private static final int LONGEST_NAME = 80;
    private static final int MOST_DAYS = 365;
    private static final int MOST_TOKENS = 50;
    private static final String FRESH = "offshoot.token";

    private final Site site;
    private final ApiTokens tokens;
    private final PublicUrl url;
    private final Clock clock;

    TokenController(Site site, ApiTokens tokens, PublicUrl url, Clock clock) {
        this.site = site;
        this.tokens = tokens;
        this.url = url;
        this.clock = clock;
    }

    @GetMapping
    ResponseEntity<String> list(Principal user, HttpSession session) {
        String secret = session.getAttribute(FRESH) instanceof String fresh ? fresh : "";
        session.removeAttribute(FRESH);
        return site.show(page(user, secret, ""));
    }

    /** The secret waits in the session for the next page, so that a reload makes no second token. */
    @PostMapping
    ResponseEntity<String> create(
            @RequestParam String name,
            @RequestParam int days,
            @RequestParam Optional<String> writes,
            Principal user,
            HttpSession session) {
        String problem = "";
        if (name.isBlank() || name.length() > LONGEST_NAME || name.matches("(?s).*\\p{Cc}.*")) {
            problem = "Say what it is for, in at most " + LONGEST_NAME + " characters.";
        } else if (days < 1 || days > MOST_DAYS) {
            problem = "A token lasts from 1 to " + MOST_DAYS + " days.";
        } else if (tokens.of(user).size() >= MOST_TOKENS) {
            problem = "You have " + MOST_TOKENS + " tokens. Revoke one first.";
        }
        if (!problem.isEmpty()) {
            return site.show(HttpStatus.UNPROCESSABLE_CONTENT, page(user, "", problem));
        }
        session.setAttribute(FRESH, tokens.create(user, name.strip(), writes.isPresent(), Duration.ofDays(days)));
        return Site.redirect("/tokens");
    }

    @PostMapping("/{id}/revoke")
    ResponseEntity<String> revoke(@PathVariable long id, Principal user) {
        tokens.revoke(user, id);
        return Site.redirect("/tokens");
    }

    private TokensPage page(Principal user, String secret, String problem) {
        return new TokensPage(
                tokens.of(user).stream()
                        .map(token -> new TokensPage.Token(
                                token.id(),
                                token.name(),
                                (token.writes() ? "Reads and changes" : "Only reads")
                                        + (token.expiresAt().isAfter(clock.instant()) ? " · expires " : " · expired ")
                                        + Words.moment(token.expiresAt())))
                        .toList(),
                secret,
                url.of("/api/v1/repositories"),
                problem);
    }
}

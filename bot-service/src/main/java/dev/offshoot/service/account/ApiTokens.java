package dev.offshoot.service.account;

import java.security.Principal;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.stereotype.Service;

/** A token stands for whoever made it, with the rights that they have when it is used. */
@Service
public class ApiTokens {
    static final GrantedAuthority WRITES = new SimpleGrantedAuthority("SCOPE_write");

    /** Lets a scanner of secrets know one. */
    private static final String PREFIX = "offshoot_";

    private final ApiTokenStore store;
    private final Passes passes;
    private final Clock clock;

    ApiTokens(ApiTokenStore store, Passes passes, Clock clock) {
        this.store = store;
        this.passes = passes;
        this.clock = clock;
    }

    /** The newest first. */
    public List<ApiToken> of(Principal user) {
        ForgeUser owner = ownerFor(user);
        return store.findByForgeAndLoginOrderByIdDesc(owner.forge(), owner.login());
    }

    /** Returns its secret, which cannot be had again. */
    public String create(Principal user, String name, boolean writes, Duration life) {
        String secret = PREFIX + passes.newSecret() + passes.newSecret();
        store.save(new ApiToken(
                ownerFor(user), name, hashOf(secret), writes, clock.instant().plus(life)));
        return secret;
    }

    public void revoke(Principal user, long id) {
        of(user).stream().filter(token -> token.id() == id).forEach(store::delete);
    }

    /** A password is reset when it may be known, and so may a token that was made with it. */
    void revokeTheOperators() {
        store.deleteAll(store.findByForgeAndLoginOrderByIdDesc("", Accounts.ADMIN));
    }

    Optional<Authentication> authenticate(String secret) {
        return store.findByHash(hashOf(secret))
                .filter(token -> token.expiresAt().isAfter(clock.instant()))
                .map(token -> {
                    List<GrantedAuthority> authorities = new ArrayList<>(token.writes() ? List.of(WRITES) : List.of());
                    if (token.owner().forge().isEmpty()) {
                        authorities.add(Accounts.OPERATOR);
                    }
                    return UsernamePasswordAuthenticationToken.authenticated(token.owner(), null, authorities);
                });
    }

    private static ForgeUser ownerFor(Principal user) {
        if (Rights.isOperator(user)) {
            return new ForgeUser("", user.getName());
        }
        return (ForgeUser) Objects.requireNonNull(((Authentication) user).getPrincipal());
    }

    /** A secret is long and random, so a fast hash with no salt will do. */
    private static String hashOf(String secret) {
        return Sha512DigestUtils.shaHex(secret);
    }
}

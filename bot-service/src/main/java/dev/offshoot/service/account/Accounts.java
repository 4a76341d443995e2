package dev.offshoot.service.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.DelegatingPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Service;

/** Checks passwords. Only their hashes are stored. */
@Service
public class Accounts implements AuthenticationProvider {

    public static final String ADMIN = "admin";

    static final GrantedAuthority OPERATOR = new SimpleGrantedAuthority("ROLE_ADMIN");

    private static final int BCRYPT_MAX_BYTES = 72;

    /** Passwords are long and random, so a slow hash would add nothing but a wait for each of git's requests. */
    private final PasswordEncoder encoder =
            new DelegatingPasswordEncoder("bcrypt", Map.of("bcrypt", new BCryptPasswordEncoder(4)));

    private final AccountStore store;
    private final Passes passes;
    private final ApiTokens tokens;

    Accounts(AccountStore store, Passes passes, ApiTokens tokens) {
        this.tokens = tokens;
        this.store = store;
        this.passes = passes;
    }

    public boolean exist() {
        return store.count() > 0;
    }

    /** Gives the administrator a new password, and returns it. */
    public String resetPassword() {
        String password = passes.newSecret();
        store.save(new Account(ADMIN, Objects.requireNonNull(encoder.encode(password))));
        tokens.revokeTheOperators();
        return password;
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        String name = attempt.getName();
        String password = String.valueOf(attempt.getCredentials());
        if (!(name.equals(ADMIN) && passes.isLent(password)) && !matches(name, password)) {
            throw new BadCredentialsException("Wrong user or password");
        }
        return loggedIn(name);
    }

    private boolean matches(String name, String password) {
        return name.indexOf('\0') < 0
                && password.getBytes(UTF_8).length <= BCRYPT_MAX_BYTES
                && store.findById(name)
                        .filter(account -> encoder.matches(password, account.passwordHash()))
                        .isPresent();
    }

    static Authentication loggedIn(String name) {
        return UsernamePasswordAuthenticationToken.authenticated(name, null, List.of(OPERATOR));
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }
}

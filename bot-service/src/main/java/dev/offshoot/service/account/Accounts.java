package dev.offshoot.service.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.JdbcTemplate;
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

    public static final String PASSWORD_VARIABLE = "OFFSHOOT_ADMIN_PASSWORD";
    static final GrantedAuthority OPERATOR = new SimpleGrantedAuthority("ROLE_ADMIN");

    private static final int SHORTEST_PASSWORD = 16;
    private static final int BCRYPT_MAX_BYTES = 72;

    /** Passwords are long and random, so a slow hash would add nothing but a wait for each of git's requests. */
    private final PasswordEncoder encoder =
            new DelegatingPasswordEncoder("bcrypt", Map.of("bcrypt", new BCryptPasswordEncoder(4)));

    private final AccountStore store;
    private final Passes passes;
    private final ApiTokens tokens;

    private final JdbcTemplate jdbc;

    Accounts(AccountStore store, Passes passes, ApiTokens tokens, JdbcTemplate jdbc, ServiceOptions options) {
        this.tokens = tokens;
        this.store = store;
        this.passes = passes;
        this.jdbc = jdbc;
        String given = options.text(PASSWORD_VARIABLE);
        if (!given.isEmpty() && options.role().serves()) {
            adopt(given);
        }
    }

    private void adopt(String password) {
        if (password.length() < SHORTEST_PASSWORD || password.getBytes(UTF_8).length > BCRYPT_MAX_BYTES) {
            throw new StartupException(PASSWORD_VARIABLE + " must have " + SHORTEST_PASSWORD + " to " + BCRYPT_MAX_BYTES
                    + " characters. Make one with: openssl rand -hex 16");
        }
        if (!matches(ADMIN, password)) {
            if (store.existsById(ADMIN)) {
                System.err.println(
                        PASSWORD_VARIABLE + " differs from the password of admin, and replaces it on every web node.");
            }
            setPassword(password);
        }
    }

    /** What the old one let in ends with it. */
    private void setPassword(String password) {
        String hash = Objects.requireNonNull(encoder.encode(password));
        // Several web nodes may start at once.
        jdbc.update("insert into account (name, password_hash) values (?, ?) on conflict do nothing", ADMIN, hash);
        store.save(new Account(ADMIN, hash));
        tokens.revokeTheOperators();
        jdbc.update("delete from spring_session where principal_name = ?", ADMIN);
    }

    public boolean exist() {
        return store.count() > 0;
    }

    /** Gives the administrator a new password, and returns it. */
    public String resetPassword() {
        String password = passes.newSecret();
        setPassword(password);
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

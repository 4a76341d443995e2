package dev.offshoot.service.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the service's tables are. */
public record Database(
        String url, @Nullable String user, @Nullable String password) {

    private static final String ADVICE = "Write the database URL as postgresql://USER:PASSWORD@HOST:PORT/NAME.";

    /** Takes PostgreSQL's own form of URL, or JDBC's. */
    public static Database parse(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return new Database(url, null, null);
        }
        Matcher parts = Pattern.compile("postgres(?:ql)?://(?:([^:@/]*)(?::(.*))?@)?([^@/]+/[^@]+)")
                .matcher(url);
        if (!parts.matches()) {
            throw new StartupException(ADVICE);
        }
        return new Database("jdbc:postgresql://" + parts.group(3), decoded(parts.group(1)), decoded(parts.group(2)));
    }

    /** H2, in a file. Each commit is written at once, so that a killed service forgets no push. */
    public static Database embedded(DataFolder data) {
        return new Database(
                "jdbc:h2:file:" + data.database()
                        + ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;LOCK_TIMEOUT=60000;DB_CLOSE_ON_EXIT=FALSE",
                "offshoot",
                "");
    }

    /** Whether other processes can use it too. */
    public boolean isShared() {
        return url.startsWith("jdbc:postgresql:");
    }

    public void requireReachable() {
        try {
            DriverManager.getConnection(url, user, password).close();
        } catch (SQLException e) {
            String cause = String.valueOf(e.getMessage())
                    .replace(url, "given")
                    .lines()
                    .findFirst()
                    .orElse("");
            throw new StartupException("Cannot open the database; check its URL and that it is running: " + cause, e);
        }
    }

    private static @Nullable String decoded(@Nullable String text) {
        try {
            return text == null ? null : URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new StartupException(ADVICE + " Write % as %25.", e);
        }
    }

    @Override
    public String toString() {
        return "Database[details withheld]";
    }
}

package dev.offshoot.service.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Which node has the built-in host's repositories on its disk. The others reach them through that one. */
@Component
public class GitHost {
    public static final String NODE_USER = "node";
    private static final String VARIABLE = "OFFSHOOT_HOST_GIT";

    private final JdbcTemplate jdbc;
    private final PublicUrl url;
    private final String identity;
    private final boolean here;

    GitHost(JdbcTemplate jdbc, DataFolder data, ServiceOptions options, PublicUrl url, RandomGenerator random) {
        this.jdbc = jdbc;
        this.url = url;
        identity = data.identity();
        boolean asked = options.isOn(VARIABLE, false);
        if (asked && !options.role().serves()) {
            throw new StartupException("A worker cannot host git. Give --host-git to one web node.");
        }
        boolean declined = !options.isOn(VARIABLE, true);
        if (asked || (!declined && options.role() == Role.BOTH)) {
            byte[] secret = new byte[24];
            random.nextBytes(secret);
            jdbc.update(
                    "insert into git_host (id, identity, url, secret) values (1, ?, '', ?) on conflict do nothing",
                    identity,
                    HexFormat.of().formatHex(secret));
        }
        if (asked) {
            entry().filter(host -> !host.identity().equals(identity) && isAlive(host))
                    .ifPresent(host -> {
                        throw new StartupException(
                                "The node at " + host.url() + " hosts git. Leave out --host-git; or stop "
                                        + "that node, and move its data folder here.");
                    });
        }
        if (asked || options.database() == null) {
            jdbc.update("update git_host set identity = ?", identity);
        }
        here = !declined
                && options.role().serves()
                && entry().filter(host -> host.identity().equals(identity)).isPresent();
    }

    public record Entry(String identity, String url, String secret) {
        @Override
        public String toString() {
            return url;
        }
    }

    private static boolean isAlive(Entry host) {
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(Duration.ofSeconds(3));
        requests.setReadTimeout(Duration.ofSeconds(3));
        try {
            return !host.url().isEmpty()
                    && RestClient.builder()
                            .requestFactory(requests)
                            .build()
                            .get()
                            .uri(host.url() + "/health")
                            .retrieve()
                            .toBodilessEntity()
                            .getStatusCode()
                            .is2xxSuccessful();
        } catch (RestClientException e) {
            return false;
        }
    }

    public boolean isHere() {
        return here;
    }

    /** Empty if no node has ever hosted git. */
    public final Optional<Entry> entry() {
        return jdbc
                .query(
                        "select identity, url, secret from git_host",
                        (row, number) -> new Entry(row.getString(1), row.getString(2), row.getString(3)))
                .stream()
                .findFirst();
    }

    public boolean admits(String user, String password) {
        return user.equals(NODE_USER)
                && entry().filter(
                                host -> MessageDigest.isEqual(host.secret().getBytes(UTF_8), password.getBytes(UTF_8)))
                        .isPresent();
    }

    @EventListener(ApplicationStartedEvent.class)
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void publishAddress() {
        if (here) {
            jdbc.update("update git_host set url = ? where identity = ?", url.forOtherNodes(), identity);
        }
    }
}

package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Webhooks;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Webhooks as they arrived. A body is dropped once it is handled. Plain SQL, since a forge waits for the insert. */
@Component
class DeliveryStore {
    record Waiting(String forge, Webhooks.Delivery delivery, Instant receivedAt, int failures) {}

    private final JdbcTemplate jdbc;

    DeliveryStore(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Tells whether it is new. */
    boolean add(String forge, Webhooks.Delivery delivery, Instant now) {
        return jdbc.update(
                        "insert into delivery (forge, guid, type, body, received_at, waiting) values (?, ?, ?, ?, ?, true) on conflict do nothing",
                        forge,
                        delivery.id(),
                        delivery.type(),
                        // A database takes no NUL, and JSON holds none unescaped.
                        delivery.json().replace('\0', ' '),
                        now.atOffset(ZoneOffset.UTC))
                > 0;
    }

    boolean has(String forge, String guid) {
        return !jdbc.queryForList("select id from delivery where forge = ? and guid = ?", Long.class, forge, guid)
                .isEmpty();
    }

    boolean anyWaits() {
        return !jdbc.queryForList("select id from delivery where waiting = true limit 1", Long.class)
                .isEmpty();
    }

    Optional<Waiting> waiting(long id) {
        return jdbc
                .query(
                        "select * from delivery where id = ? and waiting = true",
                        (row, number) -> new Waiting(
                                row.getString("forge"),
                                new Webhooks.Delivery(
                                        row.getString("guid"), row.getString("type"), row.getString("body")),
                                row.getObject("received_at", OffsetDateTime.class)
                                        .toInstant(),
                                row.getInt("failures")),
                        id)
                .stream()
                .findFirst();
    }

    void failed(long id) {
        jdbc.update("update delivery set failures = failures + 1 where id = ?", id);
    }

    void handled(long id) {
        jdbc.update("update delivery set body = null, waiting = false where id = ?", id);
    }

    void forgetHandledBefore(Instant time) {
        jdbc.update("delete from delivery where waiting = false and received_at < ?", time.atOffset(ZoneOffset.UTC));
    }
}

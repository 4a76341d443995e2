package dev.offshoot.service.hook;

import dev.offshoot.service.forge.Webhooks;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A webhook as it arrived. Its body is dropped once it is handled. */
@Entity(name = "Delivery")
class StoredDelivery {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String forge = "";
    private String guid = "";
    private String type = "";
    private @Nullable String body;
    private Instant receivedAt = Instant.EPOCH;

    protected StoredDelivery() {}

    StoredDelivery(String forge, Webhooks.Delivery delivery, Instant now) {
        this.forge = forge;
        guid = delivery.id();
        type = delivery.type();
        // A database takes no NUL, and JSON holds none unescaped.
        body = delivery.json().replace('\0', ' ');
        receivedAt = now;
    }

    long id() {
        return id;
    }

    String forge() {
        return forge;
    }

    Instant receivedAt() {
        return receivedAt;
    }

    Optional<Webhooks.Delivery> unhandled() {
        return Optional.ofNullable(body).map(json -> new Webhooks.Delivery(guid, type, json));
    }

    void handled() {
        body = null;
    }
}

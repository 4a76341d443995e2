package dev.offshoot.service.hook;

import dev.offshoot.service.forge.ForgeEvent;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Webhooks;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;

/** Keeps each webhook from its arrival until it has been handled, and knows it if it comes again. */
@Service
public class Inbox {
    private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);

    /** Longer than any forge sends a delivery again. */
    private static final Duration MEMORY = Duration.ofDays(7);

    private final DeliveryStore store;
    private final List<Webhooks> hooks;
    private final Forges forges;
    private final Reactions reactions;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Inbox(
            DeliveryStore store,
            ObjectProvider<Webhooks> hooks,
            Forges forges,
            Reactions reactions,
            ApplicationEventPublisher events,
            Clock clock) {
        this.store = store;
        this.hooks = hooks.stream().toList();
        this.forges = forges;
        this.reactions = reactions;
        this.events = events;
        this.clock = clock;
    }

    Optional<Webhooks> hooksOf(String forge) {
        return hooks.stream()
                .filter(some ->
                        some.forge().equals(forge) && forges.named(forge).isSetUp())
                .findFirst();
    }

    void store(String forge, Webhooks.Delivery delivery) {
        try {
            if (!has(forge, delivery.id())) {
                events.publishEvent(new DeliveryWaiting(store.save(new StoredDelivery(forge, delivery, clock.instant()))
                        .id()));
            }
        } catch (DataIntegrityViolationException e) {
            // Its twin may have arrived at the same moment.
            if (!has(forge, delivery.id())) {
                throw e;
            }
        }
    }

    boolean has(String forge, String id) {
        return store.existsByForgeAndGuid(forge, id);
    }

    public List<Long> waiting() {
        return store.unhandled();
    }

    /** What the forge refuses for good is logged and given up; the next poll makes up for it if it can. */
    public void handle(long id) throws ForgeUnavailableException {
        StoredDelivery stored = store.findById(id).orElse(null);
        Webhooks.Delivery delivery = stored == null ? null : stored.unhandled().orElse(null);
        if (stored == null || delivery == null) {
            return;
        }
        try {
            for (ForgeEvent event : hooksOf(stored.forge())
                    .orElseThrow(() -> new IOException("The forge is no longer set up"))
                    .read(delivery)) {
                reactions.to(event);
            }
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.error(
                    "The webhook {} of {}, received at {}, was given up",
                    delivery.id(),
                    stored.forge(),
                    stored.receivedAt(),
                    e);
        }
        stored.handled();
        store.save(stored);
    }

    void forgetOld() {
        store.forgetHandledBefore(clock.instant().minus(MEMORY));
    }
}

package dev.offshoot.service.hook;

import static dev.offshoot.service.forge.ForgeUnavailableException.LONGEST_OUTAGE;

import dev.offshoot.service.config.PutOffException;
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
import org.springframework.stereotype.Service;

/** Keeps each webhook from its arrival until it has been handled, and knows it if it comes again. */
@Service
public class Inbox {
    private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);

    /** Longer than any forge sends a delivery again. */
    private static final Duration MEMORY = Duration.ofDays(7);

    private static final int MOST_FAILURES = 5;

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
        if (store.add(forge, delivery, clock.instant())) {
            events.publishEvent(new DeliveryWaiting());
        }
    }

    boolean has(String forge, String id) {
        return store.has(forge, id);
    }

    public boolean isEmpty() {
        return !store.anyWaits();
    }

    /** What keeps failing, or the forge refuses for good, is logged and given up; the next poll makes up for it if it can. */
    public void handle(long id) throws ForgeUnavailableException {
        DeliveryStore.Waiting waiting = store.waiting(id).orElse(null);
        if (waiting == null) {
            return;
        }
        try {
            for (ForgeEvent event : hooksOf(waiting.forge())
                    .orElseThrow(() -> new ForgeUnavailableException(
                            "The forge is not set up on this worker", Duration.ZERO, null))
                    .read(waiting.delivery())) {
                reactions.to(event);
            }
        } catch (ForgeUnavailableException e) {
            if (waiting.receivedAt().plus(LONGEST_OUTAGE).isAfter(clock.instant())) {
                throw e;
            }
            giveUp(waiting, e);
        } catch (IOException e) {
            giveUp(waiting, e);
        } catch (RuntimeException e) {
            if (PutOffException.behind(e).isPresent()) {
                throw e;
            }
            if (waiting.failures() + 1 < MOST_FAILURES) {
                store.failed(id);
                throw e;
            }
            giveUp(waiting, e);
        }
        store.handled(id);
    }

    private static void giveUp(DeliveryStore.Waiting waiting, Exception why) {
        LOG.error(
                "The webhook {} of {}, received at {}, was given up",
                waiting.delivery().id(),
                waiting.forge(),
                waiting.receivedAt(),
                why);
    }

    public void forgetOld() {
        store.forgetHandledBefore(clock.instant().minus(MEMORY));
    }
}

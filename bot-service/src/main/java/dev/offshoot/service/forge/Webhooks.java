package dev.offshoot.service.forge;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a forge on another server tells the service what happens. */
public interface Webhooks {
    /** The {@link Forge#id()}. */
    String forge();

    /** Empty unless the signature fits the body, which is not parsed before that. */
    Optional<Delivery> verify(UnaryOperator<@Nullable String> header, byte[] body);

    /** Asks no server. A delivery of no interest gives no event. */
    List<ForgeEvent> read(Delivery delivery) throws IOException;

    /** Has the deliveries that never arrived sent again, if the forge can. */
    void redeliver(Predicate<String> arrived) throws IOException;

    /** One webhook. Its id is the same when it is sent again. */
    record Delivery(String id, String type, String json) {}
}

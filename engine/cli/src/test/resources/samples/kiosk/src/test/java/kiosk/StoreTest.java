package kiosk;

import org.junit.jupiter.api.Test;
import org.testcontainers.containers.GenericContainer;

class StoreTest {
    GenericContainer<?> store;

    @Test
    void needsTheContainer() {
        store.isRunning();
    }
}

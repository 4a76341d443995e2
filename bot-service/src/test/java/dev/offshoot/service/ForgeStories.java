package dev.offshoot.service;

import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** What must go the same way on every forge. Each subclass has one service and one host. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ForgeStories {

    Host host;
    TestService service;

    abstract Host newHost() throws Exception;

    @BeforeAll
    void connect() throws Exception {
        host = newHost();
        URI address = TestService.freeAddress();
        service = new TestService(null, address.getPort(), host.connect(address));
    }

    @AfterAll
    void disconnect() throws IOException {
        service.close();
        host.close();
    }
}

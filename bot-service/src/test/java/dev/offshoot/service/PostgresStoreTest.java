package dev.offshoot.service;

import dev.offshoot.service.harness.Postgres;
import dev.offshoot.service.harness.TestService;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class PostgresStoreTest extends StoreContract {

    private Postgres postgres;

    @BeforeAll
    void start() throws IOException {
        postgres = Postgres.start();
        service = new TestService(postgres.database());
    }

    @AfterAll
    void stop() throws IOException {
        if (service != null) {
            service.close();
        }
        if (postgres != null) {
            postgres.stop().run();
        }
    }
}

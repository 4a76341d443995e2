package dev.offshoot.service;

import dev.offshoot.service.harness.SharedService;
import dev.offshoot.service.harness.TestService;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedService.class)
class H2StoreTest extends StoreContract {

    @BeforeAll
    void useTheSharedService(TestService shared) {
        service = shared;
    }
}

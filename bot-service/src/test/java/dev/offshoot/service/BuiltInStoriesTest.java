package dev.offshoot.service;

import dev.offshoot.service.harness.BuiltInHost;
import dev.offshoot.service.harness.SharedService;
import dev.offshoot.service.harness.TestService;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedService.class)
class BuiltInStoriesTest extends ForgeStories {
    @BeforeAll
    void connect(TestService shared) {
        service = shared;
        host = new BuiltInHost(() -> service);
    }

    @Override
    boolean signs() {
        return false;
    }
}

package dev.offshoot.service;

import dev.offshoot.service.harness.BuiltInHost;
import dev.offshoot.service.harness.Host;

class BuiltInStoriesTest extends ForgeStories {

    @Override
    Host newHost() {
        return new BuiltInHost(() -> service);
    }

    @Override
    boolean signs() {
        return false;
    }
}

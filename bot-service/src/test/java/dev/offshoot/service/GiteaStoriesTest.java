package dev.offshoot.service;

import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.gitea.GiteaHost;
import java.io.IOException;

class GiteaStoriesTest extends ForgeStories {
    @Override
    Host newHost() throws IOException {
        return new GiteaHost();
    }
}

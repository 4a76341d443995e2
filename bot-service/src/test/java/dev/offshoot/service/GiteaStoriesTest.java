package dev.offshoot.service;

import java.io.IOException;
import dev.offshoot.service.harness.Host;
import dev.offshoot.service.harness.gitea.GiteaHost;

class GiteaStoriesTest extends ForgeStories {
    @Override
    Host newHost() throws IOException {
        return new GiteaHost();
    }
}

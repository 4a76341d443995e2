package dev.offshoot.service;

import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.harness.gitea.GiteaHost;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class GiteaStoriesTest extends PeopleStories {
    private GiteaHost gitea;

    @BeforeAll
    void connect() throws IOException {
        gitea = new GiteaHost();
        host = gitea;
        service = TestService.connectedTo(host);
    }

    @AfterAll
    void disconnect() throws IOException {
        try {
            if (service != null) {
                service.close();
            }
        } finally {
            if (gitea != null) {
                gitea.close();
            }
        }
    }

    @Override
    void requireSignatures() {
        gitea.change(
                "POST",
                project.name(),
                "/branch_protections",
                Map.of("rule_name", "main", "require_signed_commits", true));
    }
}

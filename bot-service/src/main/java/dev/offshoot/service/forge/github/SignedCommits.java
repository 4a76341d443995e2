package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.SignedCommit;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** GitHub signs a commit that an App makes through the API without naming an author or a committer. */
final class SignedCommits {

    private SignedCommits() {}

    static Optional<byte[]> sign(Grant grant, Forge.Unsigned commit) throws IOException {
        JsonNode made = grant.api()
                .send(
                        "POST",
                        grant.path("/git/commits"),
                        Map.of("message", commit.message(), "tree", commit.tree(), "parents", commit.parents()));
        return new SignedCommit(
                        made.path("sha").asString(""),
                        made.at("/verification/payload").asString(""),
                        made.at("/verification/signature").asString(""))
                .bytes();
    }
}

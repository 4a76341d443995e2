package dev.offshoot.service.forge.gitea;

import static dev.offshoot.service.forge.gitea.GiteaApi.encode;
import static dev.offshoot.service.forge.gitea.GiteaApi.encodePath;

import dev.offshoot.service.forge.Forge.Unsigned;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.SignedCommit;
import dev.offshoot.service.forge.gitea.GiteaApi.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Gitea signs only commits that it makes itself, so it is asked to make the same change again on a scratch branch.
 *
 * @param repo the repository's path in the API
 */
record GiteaSigning(GiteaApi api, String repo) {

    Optional<byte[]> sign(Unsigned commit) throws IOException {
        if (commit.parents().size() != 1 || !(hasKey("pub") || hasKey("gpg"))) {
            return Optional.empty();
        }
        List<Map<String, String>> files = changes(commit.id());
        String scratch = Proposal.BRANCH_PREFIX + "signing-" + commit.id();
        Map<String, String> branch = Map.of(
                "new_branch_name", scratch, "old_ref_name", commit.parents().get(0));
        Reply made = api.call("POST", repo + "/branches", branch);
        if (made.status() == 409) {
            delete(scratch);
            made = api.call("POST", repo + "/branches", branch);
        }
        if (!made.isOk()) {
            return Optional.empty();
        }
        try {
            Reply reply = api.call(
                    "POST", repo + "/contents", Map.of("branch", scratch, "message", commit.message(), "files", files));
            return reply.isOk() ? object(reply.json(), commit) : Optional.empty();
        } finally {
            delete(scratch);
        }
    }

    private boolean hasKey(String format) throws IOException {
        Reply key = api.get(repo + "/signing-key." + format);
        return key.isOk() && key.bytes().length > 0;
    }

    private void delete(String branch) throws IOException {
        api.call("DELETE", repo + "/branches/" + encodePath(branch), null);
    }

    private List<Map<String, String>> changes(String commit) throws IOException {
        List<Map<String, String>> changes = new ArrayList<>();
        for (JsonNode file : api.get(repo + "/git/commits/" + encode(commit) + "?stat=false&verification=false")
                .json()
                .path("files")) {
            String path = file.path("filename").asString("");
            if (file.path("status").asString("").equals("removed")) {
                changes.add(Map.of("operation", "delete", "path", path));
            } else {
                byte[] content = api.get(repo + "/raw/" + encodePath(path) + "?ref=" + encode(commit))
                        .bytes();
                changes.add(Map.of(
                        "operation",
                        "upload",
                        "path",
                        path,
                        "content",
                        Base64.getEncoder().encodeToString(content)));
            }
        }
        return changes;
    }

    /** Empty unless Gitea made the commit that was asked for. */
    private static Optional<byte[]> object(JsonNode made, Unsigned wanted) {
        String payload = made.at("/verification/payload").asString("");
        int headers = payload.indexOf("\n\n");
        boolean asAsked = headers >= 0
                && payload.startsWith(
                        "tree " + wanted.tree() + "\nparent " + wanted.parents().get(0) + "\nauthor ")
                && payload.substring(headers).strip().equals(wanted.message().strip());
        return new SignedCommit(
                        made.at("/commit/sha").asString(""),
                        payload,
                        made.at("/verification/signature").asString(""))
                .bytes()
                .filter(bytes -> asAsked);
    }
}

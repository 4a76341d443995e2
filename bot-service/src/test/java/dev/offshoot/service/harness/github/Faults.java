package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The faults that wait to be played, and what came of those that were. */
public final class Faults {
    private record Cue(Fault fault, String operation, String repository) {}

    private final List<Cue> cues = new ArrayList<>();

    /** Plays a fault once, the next time that the App calls for an operation. It is named by its id in GitHub's description, or is "graphql", "git-upload-pack" or "git-receive-pack". */
    public void play(Fault fault, String operation) {
        play(fault, operation, "");
    }

    /** The same, for calls whose path names this repository. */
    public synchronized void play(Fault fault, String operation, String repository) {
        cues.add(new Cue(fault, operation, repository));
    }

    /** Drops those that no call has met, and names them. */
    public synchronized List<String> takeUnplayed() {
        List<String> unplayed = cues.stream().map(Cue::toString).toList();
        cues.clear();
        return unplayed;
    }

    /** Null if the call is to go well. */
    synchronized Fault take(String operation, Call call) {
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            String path = call.path.replace(".git/", "/") + "/";
            if (cue.operation().equals(operation) && path.contains(cue.repository() + "/")) {
                return cues.remove(i).fault();
            }
        }
        return null;
    }

    /** What GitHub answers in place of the work, for the faults that do so. */
    static Optional<Reply> refusal(Fault fault, boolean graphQl) {
        String exceeded = "API rate limit exceeded for installation.";
        return Optional.ofNullable(
                switch (fault) {
                    case RATE_LIMIT ->
                        (graphQl ? PullApi.graphQlError("RATE_LIMITED", exceeded) : Refusal.error(403, exceeded))
                                .with("X-RateLimit-Remaining", 0)
                                .with(
                                        "X-RateLimit-Reset",
                                        Site.now().plus(Fault.PAUSE).getEpochSecond() + 1);
                    case SECONDARY_LIMIT, TOO_MANY_REQUESTS ->
                        Refusal.error(
                                        fault == Fault.SECONDARY_LIMIT ? 403 : 429,
                                        "You have exceeded a secondary rate limit.")
                                .with("Retry-After", Fault.PAUSE.toSeconds());
                    case UNPROCESSABLE -> Refusal.invalid("was submitted too quickly").reply;
                    case BAD_GATEWAY -> badGateway();
                    case EXPIRED_TOKEN, SILENCE, LOST_REPLY, LATE_BAD_GATEWAY -> null;
                });
    }

    static Reply badGateway() {
        return Reply.raw(502, "text/html", "<html><h1>502 Bad Gateway</h1></html>".getBytes(UTF_8));
    }
}

package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.Check;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHCheckRunBuilder;
import org.kohsuke.github.GHRepository;
import tools.jackson.databind.JsonNode;

/** The bot's checks, as check runs. */
final class CheckRuns {

    /** Ten requests' worth, of the 80 that may create content in a minute. */
    private static final int MOST_ANNOTATIONS = 500;

    private CheckRuns() {}

    /**
     * Updates the latest run if it can. GitHub neither takes an annotation back nor reopens a completed run, so then a
     * new run of the same name takes its place.
     */
    static GHCheckRun report(Grant grant, String appId, String commit, Check check) throws IOException {
        List<Check.Annotation> notes =
                check.annotations().stream().limit(MOST_ANNOTATIONS).toList();
        String notesId =
                UUID.nameUUIDFromBytes(Api.JSON.writeValueAsBytes(notes)).toString();
        boolean running = check.status() == Check.Status.RUNNING;
        String name = check.kind().label();
        GHRepository repository = grant.repository();
        Optional<GHCheckRun> reusable = repository
                .getCheckRuns(commit, Map.of("check_name", name, "app_id", appId, "filter", "latest"))
                .withPageSize(100)
                .toList()
                .stream()
                .max(Comparator.comparingLong(GHCheckRun::getId))
                .filter(run -> !running || run.getStatus() != GHCheckRun.Status.COMPLETED)
                .filter(run -> annotated(run) == 0 || notesId.equals(run.getExternalId()));

        GHCheckRun.Status status = running ? GHCheckRun.Status.IN_PROGRESS : GHCheckRun.Status.COMPLETED;
        GHCheckRunBuilder.Output output =
                new GHCheckRunBuilder.Output(Room.TITLE.fit(check.title()), Room.TEXT.fit(check.summary()));
        // github-api sends them 50 at a time. A try that was cut short goes on where it ended.
        for (Check.Annotation note : notes.stream()
                .skip(reusable.map(CheckRuns::annotated).orElse(0))
                .toList()) {
            output = output.add(new GHCheckRunBuilder.Annotation(
                    note.path(), note.line(), GHCheckRun.AnnotationLevel.NOTICE, Room.ANNOTATION.fit(note.message())));
        }
        return reusable.map(run -> repository.updateCheckRun(run.getId()))
                .orElseGet(() -> repository.createCheckRun(name, commit))
                .withExternalID(notesId)
                .withDetailsURL(check.url().isEmpty() ? null : check.url())
                .withStatus(status)
                .withConclusion(conclusion(check.status()))
                .add(output)
                .create();
    }

    private static int annotated(GHCheckRun run) {
        return run.getOutput().getAnnotationsCount();
    }

    /** Waiting is a completed run: an unfinished one goes stale, and a neutral one satisfies a required check. */
    private static GHCheckRun.@Nullable Conclusion conclusion(Check.Status status) {
        return switch (status) {
            case RUNNING -> null;
            case WAITING -> GHCheckRun.Conclusion.ACTION_REQUIRED;
            case PASSED -> GHCheckRun.Conclusion.SUCCESS;
            case NEUTRAL -> GHCheckRun.Conclusion.NEUTRAL;
        };
    }

    /** Reads the branch's summary of its protection, since the protection itself takes the Administration permission. */
    static Optional<Boolean> requireGate(Grant grant, String branch) throws IOException {
        String name = Api.escape(branch);
        Optional<JsonNode> found =
                Failures.unless(Set.of(403, 404), () -> grant.api().get(grant.path("/branches/" + name)));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        JsonNode classic = found.get().at("/protection/required_status_checks");
        if (!classic.path("enforcement_level").asString("").equals("off")
                && (namesGate(classic.path("contexts")) || namesGate(classic.path("checks")))) {
            return Optional.of(true);
        }
        // Some plans and older servers have no rulesets.
        List<JsonNode> rules = Failures.unless(
                        Set.of(403, 404), () -> grant.api().list(grant.path("/rules/branches/" + name), rule -> true))
                .orElse(List.of());
        return Optional.of(rules.stream().anyMatch(rule -> namesGate(rule.at("/parameters/required_status_checks"))));
    }

    private static boolean namesGate(JsonNode checks) {
        return checks.valueStream()
                .map(check -> (check.isObject() ? check.path("context") : check).asString(""))
                .anyMatch(Check.Kind.GATE.label()::equals);
    }
}

package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.kohsuke.github.GHIssueState;
import org.kohsuke.github.GHPullRequest;
import org.kohsuke.github.GHPullRequestQueryBuilder;
import org.kohsuke.github.GHRepository;
import org.kohsuke.github.GHUser;
import org.kohsuke.github.HttpException;
import org.kohsuke.github.PagedIterable;
import tools.jackson.databind.JsonNode;

/** The pull requests of one repository. Each write first looks whether an earlier try has done its work. */
final class Pulls {

    private static final int PAGE = 100;
    private static final Pattern NO_DRAFTS = Pattern.compile("(?i)draft.*not (supported|available)");
    private static final Pattern OTHER_METHOD =
            Pattern.compile("(?i)merge commits|merges are not allowed|merge method");

    private final Grant grant;
    private final GHRepository repository;

    Pulls(Grant grant) {
        this.grant = grant;
        repository = grant.repository();
    }

    Pull get(int number) throws IOException {
        return describe(repository.getPullRequest(number));
    }

    List<Pull> open() throws IOException {
        List<Pull> pulls = new ArrayList<>();
        for (GHPullRequest pull :
                all(repository.queryPullRequests().state(GHIssueState.OPEN).list())) {
            pulls.add(describe(pull));
        }
        return pulls;
    }

    int propose(Proposal proposal) throws IOException {
        GHPullRequestQueryBuilder fromBranch =
                repository.queryPullRequests().state(GHIssueState.OPEN).head(proposal.branch());
        for (GHPullRequest pull : all(fromBranch.list())) {
            if (!isFromFork(pull) && pull.getHead().getRef().equals(proposal.branch())) {
                if (!pull.isDraft()) {
                    mutate("convertPullRequestToDraft", pull);
                }
                rewrite(pull, proposal);
                return pull.getNumber();
            }
        }
        return create(proposal, true);
    }

    private int create(Proposal proposal, boolean draft) throws IOException {
        try {
            String title = Room.TITLE.fit(proposal.title());
            String body = Room.TEXT.fit(proposal.body());
            return repository
                    .createPullRequest(title, proposal.branch(), proposal.target(), body, false, draft)
                    .getNumber();
        } catch (HttpException e) {
            if (e.getResponseCode() != 422) {
                throw e;
            }
            String reason = Failures.reason(e);
            if (draft && NO_DRAFTS.matcher(reason).find()) {
                return create(proposal, false);
            }
            if (reason.contains("already exists") || reason.contains("submitted too quickly")) {
                // The list lags behind, or GitHub is throttling. The next try finds it or makes it.
                throw new ForgeUnavailableException("GitHub put the pull request off: " + reason, Duration.ZERO, null);
            }
            throw new IOException("GitHub refused a pull request from " + proposal.branch() + ": " + reason, e);
        }
    }

    /** Returns whether it is still open. */
    boolean approve(int number, Proposal proposal) throws IOException {
        GHPullRequest pull = repository.getPullRequest(number);
        if (pull.getState() != GHIssueState.OPEN) {
            return false;
        }
        rewrite(pull, proposal);
        if (pull.isDraft()) {
            mutate("markPullRequestReadyForReview", pull);
        }
        return true;
    }

    private void rewrite(GHPullRequest pull, Proposal proposal) throws IOException {
        Map<String, String> changes = new HashMap<>(Map.of(
                "title", Room.TITLE.fit(proposal.title()),
                "body", Room.TEXT.fit(proposal.body()),
                "base", proposal.target()));
        changes.remove("title", pull.getTitle());
        changes.remove("body", pull.getBody());
        changes.remove("base", pull.getBase().getRef());
        if (!changes.isEmpty()) {
            grant.api().send("PATCH", grant.path("/pulls/" + pull.getNumber()), changes);
        }
    }

    private void mutate(String mutation, GHPullRequest pull) throws IOException {
        Optional<String> objection = grant.api().mutate(mutation, pull.getNodeId());
        // Where the plan has no drafts, the gate and the switched-off tests are what is left.
        if (objection.isPresent() && !NO_DRAFTS.matcher(objection.get()).find()) {
            throw new IOException("GitHub refused " + mutation + ": " + objection.get());
        }
    }

    MergeResult merge(int number, String commit) throws IOException {
        GHPullRequest pull = repository.getPullRequest(number);
        if (pull.getMergedAt() != null && pull.getHead().getSha().equals(commit)) {
            return new MergeResult.Merged(pull.getMergeCommitSha());
        }
        String reason = "";
        for (String method : List.of("merge", "squash", "rebase")) {
            try {
                JsonNode merged = grant.api()
                        .send(
                                "PUT",
                                grant.path("/pulls/" + number + "/merge"),
                                Map.of("sha", commit, "merge_method", method));
                return new MergeResult.Merged(merged.path("sha").asString(""));
            } catch (HttpException e) {
                if (!Set.of(403, 405, 409, 422).contains(e.getResponseCode())) {
                    throw e;
                }
                reason = Failures.reason(e);
                if (!OTHER_METHOD.matcher(reason).find()) {
                    break;
                }
            }
        }
        return new MergeResult.Refused(
                "GitHub did not merge it (" + reason.replaceFirst("\\.$", "") + "). See the pull request there.");
    }

    /** Returns whether it was open. */
    boolean close(int number) throws IOException {
        GHPullRequest pull = repository.getPullRequest(number);
        if (pull.getState() != GHIssueState.OPEN) {
            return false;
        }
        pull.close();
        return true;
    }

    /** Returns whether they could be asked. */
    boolean askForReview(int number, String login) throws IOException {
        String path = grant.path("/pulls/" + number + "/requested_reviewers");
        return Failures.unless(
                        Set.of(404, 422), () -> grant.api().send("POST", path, Map.of("reviewers", List.of(login))))
                .isPresent();
    }

    /** Returns whether it was still to be said. Anyone can type the key, so only the bot's comments count. */
    boolean sayOnce(int number, String key, String markdown, String bot) throws IOException {
        String mark = "<!-- offshoot:" + Api.escape(key) + " -->";
        // Through github-api, each comment's author would cost a request.
        String path = grant.path("/issues/" + number + "/comments");
        for (JsonNode comment : grant.api().list(path, any -> true)) {
            if (comment.path("body").asString("").contains(mark)
                    && comment.at("/user/login").asString("").equals(bot)) {
                return false;
            }
        }
        grant.api().send("POST", path, Map.of("body", Room.COMMENT.fit(markdown) + "\n\n" + mark));
        return true;
    }

    private static <T> List<T> all(PagedIterable<T> pages) throws IOException {
        return pages.withPageSize(PAGE).toList();
    }

    private Pull describe(GHPullRequest pull) throws IOException {
        Pull.State ended = pull.getMergedAt() == null ? Pull.State.CLOSED : Pull.State.MERGED;
        GHUser author = pull.getUser();
        return new Pull(
                pull.getNumber(),
                pull.getState() == GHIssueState.OPEN ? Pull.State.OPEN : ended,
                pull.getHead().getRef(),
                pull.getHead().getSha(),
                pull.getBase().getRef(),
                author == null ? "" : author.getLogin(),
                isFromFork(pull));
    }

    /** A deleted fork leaves its pull requests with no repository. */
    private boolean isFromFork(GHPullRequest pull) {
        GHRepository source = pull.getHead().getRepository();
        return source == null || source.getId() != repository.getId();
    }
}

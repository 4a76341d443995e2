package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.git.Commits;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;

/** Merges one pull request of the built-in host. */
record PullMerger(Repository git, HostedPull pull, String user, Instant now) {

    MergeResult merge() throws IOException {
        Proposal proposal = pull.proposal();
        ObjectId approved = pull.mergeable().map(ObjectId::fromString).orElse(null);
        if (approved == null) {
            return new MergeResult.Refused("This pull request is a draft or is closed, so it cannot be merged.");
        }
        ObjectId target = Commits.tip(git, proposal.target()).orElse(null);
        if (target == null) {
            return new MergeResult.Refused("The branch " + proposal.target() + " is gone. Push it again, then merge.");
        }
        ObjectId tip = Commits.tip(git, proposal.branch()).orElse(approved);
        if (Commits.contains(git, target, tip) && Commits.contains(git, target, approved)) {
            return new MergeResult.Merged(target.name());
        }
        if (!Commits.contains(git, tip, approved)) {
            return new MergeResult.Refused(proposal.branch() + " no longer holds the reviewed commit " + approved.name()
                    + ". Push that commit back, or delete the branch, then merge.");
        }
        RevCommit reviewed = git.parseCommit(approved);
        // The bot's own commit is the last parent of one that it added over someone else's.
        RevCommit own = reviewed.getParentCount() == 1 ? reviewed : git.parseCommit(reviewed.getParent(1));
        if (!Commits.contains(git, target, own.getParent(0))) {
            return new MergeResult.Refused(
                    proposal.target() + " was rewritten, and merging would bring its old commits back. "
                            + "Wait for the run on the new commits, or close this pull request.");
        }
        Commits.Merge merge = Commits.merge(git, null, target, tip);
        ObjectId tree = merge.tree();
        if (tree == null) {
            return new MergeResult.Refused(
                    "These tests conflict with " + proposal.target() + " in " + String.join(", ", merge.conflicts())
                            + ". Nothing was merged. The next run that succeeds on " + proposal.target()
                            + " updates this pull request; or merge the branch yourself with git.");
        }
        ObjectId result = commit(target, tip, reviewed, tree);
        RefUpdate update = git.updateRef(Constants.R_HEADS + proposal.target());
        update.setExpectedOldObjectId(target);
        update.setNewObjectId(result);
        RefUpdate.Result moved = update.update();
        return moved == RefUpdate.Result.FAST_FORWARD || moved == RefUpdate.Result.NO_CHANGE
                ? new MergeResult.Merged(result.name())
                : new MergeResult.Refused(proposal.target() + " moved just now. Merge again.");
    }

    private ObjectId commit(ObjectId target, ObjectId tip, RevCommit reviewed, ObjectId tree) throws IOException {
        String title = pull.proposal().title() + " (#" + pull.number() + ")";
        if (reviewed.getParentCount() == 1) {
            return Commits.contains(git, tip, target)
                    ? tip
                    : Commits.create(
                            git, tree, List.of(target, tip), "Merge: " + title + "\n\nMerged by " + user + ".\n", now);
        }
        // Someone committed on top of the draft. Its decoys stay out of the history only if the branch is squashed.
        if (git.parseCommit(target).getTree().equals(tree)) {
            return target;
        }
        String message = title + "\n\nMerged by " + user + ".\n\n" + coAuthors(target, tip);
        return Commits.create(git, tree, List.of(target), message, now);
    }

    private String coAuthors(ObjectId target, ObjectId tip) throws IOException {
        Set<String> lines = new TreeSet<>();
        try (RevWalk walk = new RevWalk(git)) {
            walk.markStart(walk.parseCommit(tip));
            walk.markUninteresting(walk.parseCommit(target));
            for (RevCommit commit : walk) {
                PersonIdent author = commit.getAuthorIdent();
                if (!author.getEmailAddress().equals(Commits.bot(now).getEmailAddress())) {
                    lines.add("Co-authored-by: " + author.getName() + " <" + author.getEmailAddress() + ">\n");
                }
            }
        }
        return String.join("", lines);
    }
}

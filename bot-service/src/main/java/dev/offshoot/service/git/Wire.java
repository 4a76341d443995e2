package dev.offshoot.service.git;

import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.TransportCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.api.errors.TransportException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.FetchResult;
import org.eclipse.jgit.transport.PushResult;
import org.eclipse.jgit.transport.RefLeaseSpec;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.RemoteRefUpdate;
import org.eclipse.jgit.transport.TagOpt;

/**
 * Every transfer between a mirror and its forge.
 *
 * @param fetchLock held while the mirror's branches change
 */
record Wire(Repository repository, Remote remote, int timeoutSeconds, Object fetchLock, SizeLimits limits) {
    static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1;

        TooLargeException(SizeLimits limits) {
            super(limits.refusal());
        }
    }

    /** A ref that a wildcard no longer finds is deleted here too. */
    void fetch(String... specs) throws IOException {
        synchronized (fetchLock) {
            SizeLimits.Guard guard = limits.guard(repository);
            FetchResult result;
            try {
                result = call(
                        Git.wrap(repository)
                                .fetch()
                                .setRemote(remote.uri())
                                .setRefSpecs(specs)
                                .setTagOpt(TagOpt.NO_TAGS)
                                .setProgressMonitor(guard)
                                .setRemoveDeletedRefs(true),
                        "fetch the repository");
            } catch (IOException e) {
                throw guard.tripped() ? new TooLargeException(limits) : e;
            }
            if (guard.tripped() || limits.roomIn(repository) < 0) {
                throw new TooLargeException(limits);
            }
            // Else the run would be made on the commit before.
            if (result.getTrackingRefUpdates().stream()
                    .anyMatch(update -> update.getResult() == RefUpdate.Result.IO_FAILURE)) {
                throw new PutOffException("The worker could not write to its copy of the repository.");
            }
        }
    }

    /** The commit that a ref names on the forge. */
    Optional<String> offered(String ref) throws IOException {
        return call(Git.wrap(repository).lsRemote().setRemote(remote.uri()), "list the repository's refs").stream()
                .filter(offered -> offered.getName().equals(ref))
                .findFirst()
                .map(Ref::getObjectId)
                .map(ObjectId::name);
    }

    void push(RefSpec spec, List<RefLeaseSpec> leases) throws IOException {
        String ref = spec.getDestination();
        for (PushResult result : call(
                Git.wrap(repository)
                        .push()
                        .setRemote(remote.uri())
                        .setRefSpecs(spec)
                        .setRefLeaseSpecs(leases),
                "push to " + ref)) {
            RemoteRefUpdate update = result.getRemoteUpdate(ref);
            switch (update.getStatus()) {
                case OK, UP_TO_DATE, NON_EXISTING -> {}
                case REJECTED_REMOTE_CHANGED, REJECTED_NONFASTFORWARD ->
                    throw new ForgeUnavailableException(ref + " moved just before the push", Duration.ZERO, null);
                case AWAITING_REPORT, NOT_ATTEMPTED ->
                    throw new ForgeUnavailableException("The push to " + ref + " got no answer", Duration.ZERO, null);
                default ->
                    throw new IOException(("The push to " + ref + " was refused: "
                                    + Objects.requireNonNullElse(update.getMessage(), update.getStatus()) + " "
                                    + result.getMessages())
                            .strip());
            }
        }
    }

    private <T> T call(TransportCommand<?, T> command, String aim) throws IOException {
        boolean overNetwork = remote.uri().contains("://") && !remote.uri().startsWith("file:");
        command.setCredentialsProvider(remote.credentials());
        command.setTimeout(overNetwork ? timeoutSeconds : 0);
        try {
            return command.call();
        } catch (GitAPIException | JGitInternalException e) {
            // JGit tells a push's 403 only by its words. A 401 may pass, since the next try has a new token.
            if (String.valueOf(e.getMessage()).contains("git-receive-pack not permitted")) {
                throw new IOException(
                        "The bot is not allowed to " + aim + ". Give it write access, then try again.", e);
            }
            if (overNetwork && e instanceof TransportException) {
                throw new ForgeUnavailableException("Could not " + aim, Duration.ZERO, e);
            }
            throw new IOException("Could not " + aim, e);
        }
    }
}

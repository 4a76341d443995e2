package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.git.SizeLimits;
import java.io.IOException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.TooLargeObjectInPackException;
import org.eclipse.jgit.errors.TooLargePackException;
import org.eclipse.jgit.internal.submodule.SubmoduleValidator.SubmoduleValidationException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectChecker;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.ReceivePack;

/** Takes a push, and says what to do about one that cannot work. */
final class CheckedReceivePack extends ReceivePack {

    private static final int LARGEST_OBJECT = 100 << 20;

    private final SizeLimits limits;

    CheckedReceivePack(Repository repository, SizeLimits limits) {
        super(repository);
        this.limits = limits;
        // Deltas are resolved in memory.
        setMaxObjectSizeLimit(LARGEST_OBJECT);
        // Refuses tree entries such as ".." and ".git", and forgives the harmless oddities of old histories.
        setObjectChecker(new ObjectChecker().setAllowLeadingZeroFileMode(true).setAllowInvalidPersonIdent(true));
        setPreReceiveHook((pack, commands) -> commands.forEach(CheckedReceivePack::protectTheBotsPrefix));
    }

    private static void protectTheBotsPrefix(ReceiveCommand command) {
        if ((command.getRefName() + "/").equals(Constants.R_HEADS + Proposal.BRANCH_PREFIX)) {
            command.setResult(
                    ReceiveCommand.Result.REJECTED_OTHER_REASON, "the bot's branches need this name; rename yours");
        }
    }

    @Override
    protected void receivePackAndCheckConnectivity() throws IOException, SubmoduleValidationException {
        try {
            setMaxPackSizeLimit(Math.max(1, limits.roomIn(getRepository())));
            super.receivePackAndCheckConnectivity();
        } catch (TooLargeObjectInPackException e) {
            sendError("A file is over the limit of 100 MB. Take it out of the history, and push again.");
            throw e;
        } catch (TooLargePackException e) {
            sendError(limits.refusal());
            throw e;
        } catch (MissingObjectException e) {
            sendError("Part of the history is missing. If this clone is shallow, run git fetch --unshallow first.");
            throw e;
        }
    }
}

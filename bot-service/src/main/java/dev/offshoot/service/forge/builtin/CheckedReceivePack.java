package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.Proposal;
import java.io.IOException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.internal.submodule.SubmoduleValidator.SubmoduleValidationException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectChecker;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.ReceivePack;

/** Takes a push, and says what to do about one that cannot work. */
final class CheckedReceivePack extends ReceivePack {

    CheckedReceivePack(Repository repository) {
        super(repository);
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
            super.receivePackAndCheckConnectivity();
        } catch (MissingObjectException e) {
            sendError("Part of the history is missing. If this clone is shallow, run git fetch --unshallow first.");
            throw e;
        }
    }
}

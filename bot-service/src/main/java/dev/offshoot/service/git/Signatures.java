package dev.offshoot.service.git;

import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.RepoId;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectChecker;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.transport.RefSpec;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has a forge sign the bot's commits. */
public final class Signatures {

    private static final Logger LOG = LoggerFactory.getLogger(Signatures.class);

    private final Wire wire;

    Signatures(Wire wire) {
        this.wire = wire;
    }

    /** What {@link Forge#sign(RepoId, Forge.Unsigned)} does, for one repository. */
    public interface Signer {
        Optional<byte[]> sign(Forge.Unsigned commit) throws IOException;
    }

    /**
     * Returns a signed twin of a commit; empty if the forge cannot sign.
     *
     * @param scratch names the ref that shows the commit to the forge. It is no branch, so it starts no build.
     */
    public Optional<String> sign(String commit, String scratch, Signer signer) throws IOException {
        String ref = "refs/offshoot/" + scratch;
        RevCommit unsigned = parse(commit);
        Optional<byte[]> bytes;
        wire.push(new RefSpec("+" + commit + ":" + ref), List.of());
        try {
            bytes = signer.sign(new Forge.Unsigned(
                    commit,
                    unsigned.getTree().name(),
                    Arrays.stream(unsigned.getParents()).map(RevCommit::name).toList(),
                    unsigned.getFullMessage()));
        } finally {
            remove(ref);
        }
        if (bytes.isEmpty()) {
            return Optional.empty();
        }
        new ObjectChecker().checkCommit(bytes.get());
        try (ObjectInserter inserter = wire.repository().newObjectInserter()) {
            String signed = inserter.insert(Constants.OBJ_COMMIT, bytes.get()).name();
            inserter.flush();
            if (!isSignedTwin(signed, commit)) {
                throw new IOException("The forge was asked to sign a commit, and returned another or an unsigned one");
            }
            return Optional.of(signed);
        }
    }

    /** Whether one commit has a signature, and the other's tree, parents and message. */
    public boolean isSignedTwin(String signed, String commit) throws IOException {
        RevCommit one = parse(signed);
        RevCommit other = parse(commit);
        return one.getRawGpgSignature() != null
                && one.getTree().equals(other.getTree())
                && Arrays.equals(one.getParents(), other.getParents())
                && one.getFullMessage().strip().equals(other.getFullMessage().strip());
    }

    private RevCommit parse(String commit) throws IOException {
        return wire.repository().parseCommit(ObjectId.fromString(commit));
    }

    private void remove(String ref) {
        try {
            wire.push(new RefSpec(":" + ref), List.of());
        } catch (IOException e) {
            LOG.warn("{} stays on the forge, where it does no harm", ref, e);
        }
    }
}

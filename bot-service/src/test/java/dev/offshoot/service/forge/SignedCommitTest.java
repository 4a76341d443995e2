package dev.offshoot.service.forge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.junit.jupiter.api.Test;

class SignedCommitTest {

    private static final String HEADERS = "tree 4b82\nauthor A <a> 1 +0000\ncommitter G <g> 1 +0000\n";
    private static final String PAYLOAD = HEADERS + "\nAdd tests\n\nFor ü";
    private static final String SIGNATURE = "BEGIN\n\nabc\nEND\n";

    @Test
    void theObjectIsRebuiltWithOrWithoutTheSignaturesLastLineBreak() {
        for (String end : List.of("\n", "\n \n")) {
            byte[] object = (HEADERS + "gpgsig BEGIN\n \n abc\n END" + end + "\nAdd tests\n\nFor ü").getBytes(UTF_8);
            String id = new ObjectInserter.Formatter()
                    .idFor(Constants.OBJ_COMMIT, object)
                    .name();
            assertThat(new SignedCommit(id, PAYLOAD, SIGNATURE).bytes().orElseThrow())
                    .isEqualTo(object);
        }
    }

    @Test
    void anObjectWithAnotherIdOrNoSignatureIsNotUsed() {
        assertThat(new SignedCommit("0".repeat(40), PAYLOAD, SIGNATURE).bytes()).isEmpty();
        assertThat(new SignedCommit("0".repeat(40), "", "").bytes()).isEmpty();
    }
}

package dev.offshoot.core.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    @Test
    void partsRunAtOnceAndGiveTheirResultsInOrder() {
        var allThere = new Phaser(3);

        assertThat(SideBySide.run(3, part -> allThere.arriveAndAwaitAdvance() * part))
                .containsExactly(0, 1, 2);
    }

    @Test
    void aPartFailsAsItWouldOnTheCallersThread() {
        var problem = OffshootException.usage("Mend it.");

        assertThatThrownBy(() -> SideBySide.run(2, part -> {
                    if (part == 1) {
                        throw problem;
                    }
                    return part;
                }))
                .isSameAs(problem);
    }
}

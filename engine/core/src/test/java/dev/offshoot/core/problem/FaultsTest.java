package dev.offshoot.core.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class FaultsTest {
    private final Faults faults = new Faults();

    @Test
    void aStepThatFailsGivesItsFallbackAndOneNote() {
        for (int i = 0; i < 2; i++) {
            assertThat(faults.attempt("an edit", () -> Integer.parseInt("x"), 7))
                    .isEqualTo(7);
        }

        assertThat(faults.notes())
                .singleElement()
                .asString()
                .contains("an edit", "NumberFormatException", "FaultsTest.java");
    }

    @Test
    void anOptionalStepOutlivesAFileThatFails() {
        Supplier<Integer> unreadable = () -> {
            throw new UncheckedIOException(new IOException("No space left"));
        };

        assertThat(faults.optional("the rows", unreadable, 7)).isEqualTo(7);
        assertThat(faults.notes()).singleElement().asString().contains("the rows", "No space left");
    }

    @Test
    void whatTheUserCanMendIsNotSwallowed() {
        Supplier<Integer> refusing = () -> {
            throw OffshootException.usage("Install a JDK.");
        };

        assertThatThrownBy(() -> faults.attempt("an edit", refusing, 7)).hasMessage("Install a JDK.");
    }
}

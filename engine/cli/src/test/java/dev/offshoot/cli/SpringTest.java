package dev.offshoot.cli;

import static dev.offshoot.cli.Session.assertAllCovered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command on a Spring Boot service. */
class SpringTest {
    @TempDir
    Path folder;

    @Test
    void aSliceTestAndAWholeContextAreSeedsAndATestWithAContainerIsPassedOver() throws IOException {
        var session = new Session(folder, "kiosk");

        Report report = session.grow("augment");

        assertAllCovered(report);
        assertThat(report.tests())
                .anyMatch(test ->
                        test.name().startsWith("getPapers") && test.source().contains(".andExpect(status().is(404));"))
                .anyMatch(test ->
                        test.path().endsWith("TillTest.java") && test.source().contains("till.price("));
        assertThat(report.notes()).singleElement().asString().contains("need a container", "kiosk.StoreTest");
    }
}

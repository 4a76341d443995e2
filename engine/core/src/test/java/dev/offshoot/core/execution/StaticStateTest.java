package dev.offshoot.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.model.Framework;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticStateTest {
    private static final Observed UNTOUCHED =
            new Observed.Scalar("[null, false, [], 80, 0, 0, [], plain, en, false, [], 2, 0, 0, 5000][]null0");

    private static Worker worker;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        worker = new Demo(folder).withShells().workers().fast();
    }

    @AfterAll
    static void stop() {
        worker.close();
    }

    @ParameterizedTest
    @CsvSource({
        "unfinishedBuilder, demo.Shared$Builder.name",
        "builderFlag, demo.Shared$Builder.required",
        "singleton, demo.Shared.instance (demo.Shared.width)",
        "cachedObject, demo.Shared.NAMED (demo.Shared.width)",
        "constant, demo.Shared.DEFAULT (demo.Shared.width)",
        "listInConstant, demo.Shared.DEFAULT (the contents of a java.util.ArrayList)",
        "registry, demo.Shared.REGISTRY",
        "wrappedList, demo.Shared.LISTENERS",
        "array, demo.Shared.WEIGHTS",
        "atomic, demo.Shared.MODE",
        "counter, demo.Shared.hits",
        "enumConstant, (demo.Shared$Level.limit)",
        "beforeThrowing, demo.Shared.locale",
        "ownField, demo.StaticsShell.note",
        "ownList, demo.StaticsShell.SEEN",
        "helper, demo.StaticsShell$Helper.uses",
        "largeTable, demo.Shared$Large.TABLE"
    })
    void aChangeTripsTheGuardEveryTimeAndIsGoneByTheNextRun(String template, String field) {
        List<Outcome> outcomes = run(template, template, "summary");

        assertThat(outcomes.subList(0, 2)).allSatisfy(outcome -> {
            assertThat(outcome.status()).isEqualTo(Status.GUARD_TRIPPED);
            assertThat(outcome.thrown().message())
                    .startsWith("changes the static field ")
                    .contains(field);
        });
        assertThat(outcomes.get(2).observed()).isEqualTo(UNTOUCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "initializer",
                "finishedBuilder",
                "setBack",
                "tidiedByTearDown",
                "freshFixture",
                "ids",
                "caches",
                "touchy"
            })
    void whatNoOtherTestCanDependOnIsNoChange(String template) {
        assertThat(run(template, template)).extracting(Outcome::status).containsOnly(Status.RETURNED);
    }

    @Test
    void lazyInitializationIsNoChangeButWhatFollowsItIs() {
        worker.restart();

        List<Outcome> outcomes = run("singleton", "cachedObject", "lazy", "summary");

        assertThat(outcomes)
                .extracting(Outcome::status)
                .containsExactly(Status.GUARD_TRIPPED, Status.GUARD_TRIPPED, Status.RETURNED, Status.RETURNED);
        assertThat(outcomes.get(3).observed()).isEqualTo(UNTOUCHED);
    }

    @Test
    void undoingAChangeNeverLosesWhatAClassInitializerDid() {
        assertThat(run("mixedWithInitializer", "lateInitializer"))
                .extracting(Outcome::status)
                .containsExactly(Status.GUARD_TRIPPED, Status.RETURNED);
    }

    @Test
    void aRunawayKeepsItsStatusAndIsUndoneToo() {
        List<Outcome> outcomes = run("runaway", "summary");

        assertThat(outcomes.get(0).status()).isEqualTo(Status.OUT_OF_FUEL);
        assertThat(outcomes.get(1).observed()).isEqualTo(UNTOUCHED);
    }

    private static List<Outcome> run(String... templates) {
        return worker.run(
                Stream.of(templates)
                        .map(template -> new Candidate("demo.StaticsShell", Framework.JUNIT4, template, List.of()))
                        .toList(),
                Deadline.never());
    }
}

package dev.offshoot.core.seed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.execution.TestRun;
import dev.offshoot.core.project.Miniature;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintsTest {
    private static final Set<String> TAX = Set.of("a/Tax");

    private Miniature project;
    private Cache cache;

    @BeforeEach
    void runOnce(@TempDir Path root) throws IOException {
        cache = Cache.in(root.resolve("cache"), "");
        project = new Miniature(root, "a.BillTest");
        project.write("main/a/Tax.java", "class Tax {}");
        project.write("main/a/Bill.java", "class Bill { Object tax() { return new Tax(); } }");
        project.write("test/a/Helper.java", "class Helper {}");
        project.write("test/a/BillTest.java", "class BillTest { Object bill = new Bill(), helper = new Helper(); }");
        project.build();
        var entered = new BitSet();
        entered.set(0);
        var run = new TestRun("a.BillTest", "sums", 0, true, false, Duration.ZERO, new BitSet(), new float[0], entered);
        footprints("")
                .learn(
                        new Baseline(null, null, List.of(run), List.of(), new BitSet()),
                        List.of(new MethodRef("a/Bill", "<init>", "()V")));
    }

    @Test
    void aTestMissesAClassThatItDidNotRunHoweverThatChanges() throws IOException {
        project.write("main/a/Tax.java", "class Tax { int rate; }");
        project.build();

        assertThat(footprints("").misses("a.BillTest", TAX)).isTrue();
        assertThat(footprints("").misses("a.BillTest", Set.of("a/Bill"))).isFalse();
        assertThat(footprints("another pom").misses("a.BillTest", TAX)).isFalse();
    }

    @Test
    void untilAClassThatItRanChanges() throws IOException {
        project.write("main/a/Bill.java", "class Bill { Object tax = new Tax(); }");
        project.build();

        assertThat(footprints("").misses("a.BillTest", TAX)).isFalse();
    }

    @Test
    void orAHelperOfItsOwn() throws IOException {
        project.write("test/a/Helper.java", "class Helper { Object tax = new Bill().tax(); }");
        project.build();

        assertThat(footprints("").misses("a.BillTest", TAX)).isFalse();
    }

    private Footprints footprints(String surroundings) {
        return new Footprints(cache, surroundings, new TestClasses(project.module), project.product());
    }
}

package dev.offshoot.core.patch;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.naming.TestNames;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.source.Anchors;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Seed;
import dev.offshoot.model.TestFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Writes drafts as test methods in their hosts' style, each beside its seed. */
public final class TestWriter {
    private final TestNames names = new TestNames();
    private final Map<String, TestFile> files = new LinkedHashMap<>();
    private final Map<String, NewTest> rows = new HashMap<>();
    private final Map<String, Integer> endsOfNewFiles = new HashMap<>();
    private final Faults faults;
    private int count;

    public TestWriter(Faults faults) {
        this.faults = faults;
    }

    /** Makes what is written from now on fit into one patch with these. */
    public void continueFrom(List<TestFile> earlierFiles, List<NewTest> earlier) {
        earlierFiles.forEach(this::replace);
        for (NewTest test : earlier) {
            names.reserve(test.className(), test.name());
            if (earlierFiles.stream().anyMatch(file -> file.path().equals(test.path()) && file.skeleton() != null)) {
                endsOfNewFiles.put(test.path(), test.afterLine());
            }
            if (test.id().matches("t\\d{1,9}")) {
                count = Math.max(count, Integer.parseInt(test.id().substring(1)));
            }
        }
    }

    /** The files of all tests written so far. */
    public List<TestFile> files() {
        return List.copyOf(files.values());
    }

    /** Takes another text for a file that the patch creates. */
    public void replace(TestFile file) {
        files.put(file.path(), file);
    }

    /** A test that was written here, as rows of a parameterized test, if it can be. */
    public Optional<NewTest> asRows(NewTest test) {
        return Optional.ofNullable(rows.get(test.id()))
                // Not for a test that has lost an assertion since.
                .filter(row -> row.values().size() == test.values().size())
                .map(row -> RowWriter.withFindings(row, test));
    }

    /**
     * Writes one test, under a name that its class does not have yet.
     *
     * @param goals the ids of those that it covers
     */
    public NewTest write(Draft draft, List<String> goals, List<TypeElement> productExceptions) {
        Driver driver = draft.driver();
        Host host = driver.host();
        SourceFile file = host.file();
        files.putIfAbsent(
                file.path(), new TestFile(file.path(), file.charset().name(), host.isNew() ? file.text() : null));
        Printer printer = Printer.forTest(driver);
        var expected = new Expectations(driver, productExceptions);
        String id = "t" + ++count;
        String name = names.nameOf(draft);
        String marked = String.join("\n", MethodText.of(draft, name, new Wording(host, printer, expected)));
        var test = new NewTest(
                id,
                file.path(),
                host.className(),
                name,
                host.framework(),
                endsOfNewFiles.getOrDefault(file.path(), anchorOf(driver)),
                Expectations.unmarked(marked),
                expected.importsOf(printer.missingImportsOf(marked)),
                expected.locate(id, marked),
                seedOf(driver),
                EditWords.of(draft),
                goals,
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
        faults.attempt(
                        "a row",
                        () -> new RowWriter(draft, () -> new Expectations(driver, productExceptions)).insteadOf(test),
                        Optional.<NewTest>empty())
                .ifPresent(row -> rows.put(id, row));
        return test;
    }

    @SuppressWarnings("ReferenceEquality") // JavaParser's equals compares text, not place.
    private static int anchorOf(Driver driver) {
        Host host = driver.host();
        SeedTest seed = driver.seed();
        boolean declaredHere =
                seed != null && host.declaration().getMembers().stream().anyMatch(member -> member == seed.method());
        OptionalInt besideSeed = seed != null && declaredHere
                ? Anchors.after(host.file(), withItsProvider(seed.method(), host))
                : OptionalInt.empty();
        return besideSeed.orElseGet(
                () -> Anchors.endOfClass(host.file(), host.declaration()).orElseThrow());
    }

    /** The provider of a test's rows, if that follows it, since nothing should come between the two. */
    private static MethodDeclaration withItsProvider(MethodDeclaration test, Host host) {
        return host.declaration().getMethods().stream()
                .filter(next -> host.file().start(next) > host.file().start(test))
                .findFirst()
                .filter(next -> test.getParameters().isNonEmpty()
                        && next.getParameters().isEmpty()
                        && !next.getType().isVoidType())
                .orElse(test);
    }

    private static @Nullable Seed seedOf(Driver driver) {
        SeedTest seed = driver.seed();
        return seed == null
                ? null
                : new Seed(
                        seed.file().path(),
                        driver.host().className(),
                        seed.name(),
                        SourceFile.firstLine(seed.method()),
                        seed.file().linesOf(seed.method()));
    }
}

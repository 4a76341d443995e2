package dev.offshoot.core.pipeline;

import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.search.Accidents;
import dev.offshoot.core.shrink.Shrinker;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.ProductSources;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import dev.offshoot.model.SuspectedBug;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reports the accidents on changed lines as suspected bugs, each with its smallest reproducer. */
record Suspects(ProductSources sources, Goals changed, Lab lab, Shrinker shrinker) {
    private static final int MOST = 10;

    List<SuspectedBug> among(Accidents accidents, Deadline deadline) {
        List<Trial> trials = accidents.onReasonableInputs().stream()
                .filter(trial -> pathOf(thrownIn(trial))
                        .filter(path -> !isDocumented(thrownIn(trial), path))
                        .isPresent())
                .limit(MOST)
                .toList();
        List<Shrinker.Work> works = trials.stream()
                .map(trial -> new Shrinker.Work(
                        trial.driver(),
                        smaller -> smaller.threwAtFocus()
                                && Accidents.placeOf(thrownIn(smaller)).equals(Accidents.placeOf(thrownIn(trial))),
                        new BitSet(),
                        driver -> Optional.empty()))
                .toList();
        shrinker.shrink(works, deadline);
        var inputs = lab.runEach(
                works, work -> work.result().map(Suspects::objectsPassedIn).orElse(List.of()), Deadline.never());
        return IntStream.range(0, works.size())
                .boxed()
                .filter(i -> Event.of(thrownIn(trials.get(i))) != Event.NULL_DEREFERENCE
                        || inputs.getOrDefault(works.get(i), List.of()).stream()
                                .noneMatch(input -> input.outcome().observed() instanceof Observed.Null))
                .flatMap(i -> works
                        .get(i)
                        .result()
                        .filter(Accidents::isReasonable)
                        .map(driver -> bugOf(driver, thrownIn(trials.get(i))))
                        .stream())
                .toList();
    }

    /** A look at each input that is not made on the spot, since it may be a null in disguise. */
    private static List<Driver> objectsPassedIn(Driver driver) {
        return driver.places().stream()
                .filter(place ->
                        place.parent() != null && !place.expr().type().getKind().isPrimitive())
                .filter(place -> place.expr() instanceof Variable
                        || place.expr() instanceof Snippet
                        || (place.expr() instanceof Call call && !call.member().isConstructor()))
                .map(place -> driver.first(place.statement()).append(Statement.checked(place.expr())))
                .toList();
    }

    private SuspectedBug bugOf(Driver driver, Thrown thrown) {
        Printer printer = Printer.forTest(driver);
        return new SuspectedBug(
                pathOf(thrown).orElseThrow(),
                thrown.line(),
                thrown.types().get(0),
                thrown.message(),
                driver.host().className(),
                driver.statements().stream()
                        .map(statement -> Text.oneLine(printer.statement(statement)) + ";")
                        .collect(Collectors.joining("\n")));
    }

    /** Empty unless it was thrown on a changed line. */
    private Optional<String> pathOf(Thrown thrown) {
        return changed.all().stream()
                .filter(goal -> goal.line() == thrown.line()
                        && goal.method().owner().replace('/', '.').equals(thrown.throwingClass()))
                .map(Goal::path)
                .findFirst();
    }

    /** Whether the Javadoc of the method around the line names the exception. */
    private boolean isDocumented(Thrown thrown, String path) {
        String above = String.join(
                "\n", sources.linesOf(path).stream().limit(thrown.line()).toList());
        String since = above.substring(Math.max(0, above.lastIndexOf("/**")));
        String javadoc = since.substring(0, Math.max(0, since.indexOf("*/")));
        String name = "<init>".equals(thrown.throwingMethod())
                ? "\\p{Lu}\\w*"
                : Pattern.quote(String.valueOf(thrown.throwingMethod()));
        boolean own = Pattern.compile("\\*/[^{;]*\\b" + name + "\\s*\\(")
                .matcher(since)
                .find(javadoc.length());
        return own && thrown.types().stream().limit(2).anyMatch(type -> javadoc.contains(Imports.simpleName(type)));
    }

    private static Thrown thrownIn(Trial trial) {
        return Objects.requireNonNull(trial.outcome().thrown());
    }
}

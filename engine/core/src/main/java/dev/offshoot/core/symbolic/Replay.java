package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Puts the questions of one recorded file again, in their order, with no deadline and with nothing remembered. */
public final class Replay implements AutoCloseable {
    public static final String EXTENSION = ".jsonl";

    public enum Verdict {
        SOLVED,
        UNSATISFIABLE,
        GAVE_UP,
        /** The edit does not meet the recorded constraints: a fault. */
        WRONG
    }

    /** The answer to one question, and how many holes its edit changes. */
    public record Reply(Verdict verdict, long holesChanged) {}

    /**
     * One pass over the file.
     *
     * @param work in Z3's units, with what the optimizations had it evaluate
     * @param checks how often Z3 was asked for a solution
     */
    public record Pass(Duration time, long work, long checks, List<Reply> replies) {}

    private record Parsed(Recorded recorded, long bundle) {}

    private record Result(Answer answer, Map<Variable, Long> edit, long checks) {}

    /** Holds the formulas between passes, as copying them is much faster than parsing. */
    private final Z3 store = Z3.open();

    private final List<Parsed> parsed;

    /** Reads no more than the first {@code limit} questions. */
    public Replay(Path file, int limit) {
        try (Stream<String> lines = Files.lines(file)) {
            parsed = lines.limit(limit)
                    .map(Recorded::parse)
                    .map(recorded -> new Parsed(recorded, recorded.bundleIn(store)))
                    .toList();
        } catch (IOException | UncheckedIOException | JacksonException | Z3Exception e) {
            store.close();
            throw new OffshootException(
                    OffshootException.Kind.USAGE,
                    "Cannot read the queries in " + file + ". Record them again with --record-queries.",
                    e);
        }
    }

    public Pass run(Optimizing optimizing) {
        try (Z3 z3 = Z3.open();
                Query meter = new Query(z3, Deadline.never())) {
            List<Question> questions = parsed.stream()
                    .map(one -> one.recorded().unbundle(z3, Native.translate(store.context, one.bundle(), z3.context)))
                    .toList();
            Optimizers optimizers = Optimizers.over(z3);
            List<Result> results = new ArrayList<>();
            long workBefore = meter.work();
            long start = System.nanoTime();
            for (int index = 0; index < questions.size(); index++) {
                Set<Optimization> chosen =
                        optimizing.chooseFor(parsed.get(index).recorded().size());
                results.add(ask(new Solver(optimizers, chosen, question -> {}), questions.get(index)));
            }
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            long work = meter.work() - workBefore;
            List<Reply> replies = IntStream.range(0, questions.size())
                    .mapToObj(index -> judge(z3, questions.get(index), results.get(index)))
                    .toList();
            return new Pass(
                    time, work, results.stream().mapToLong(Result::checks).sum(), replies);
        }
    }

    private static Result ask(Solver solver, Question question) {
        try (Inquiry inquiry = new Inquiry(solver, question.variables(), question.wishes(), Deadline.never())) {
            Answer answer = new Solution(Map.of());
            for (Iterator<List<Long>> batches = question.batches().iterator();
                    batches.hasNext() && answer instanceof Solution; ) {
                answer = inquiry.demand(batches.next());
            }
            Map<Variable, Long> edit = answer instanceof Solution solution ? inquiry.smallestEdit(solution) : Map.of();
            return new Result(answer, edit, inquiry.effort().checks());
        }
    }

    private static Reply judge(Z3 z3, Question question, Result result) {
        if (result.answer() instanceof Answer.Failure failure) {
            return new Reply(failure == Answer.Failure.GAVE_UP ? Verdict.GAVE_UP : Verdict.UNSATISFIABLE, 0);
        }
        Solution edited = Solution.assigning(
                z3, question.variables(), variable -> result.edit().getOrDefault(variable, variable.old()));
        return new Reply(
                edited.satisfies(z3, question.constraints()) ? Verdict.SOLVED : Verdict.WRONG,
                result.edit().keySet().stream().map(Variable::hole).distinct().count());
    }

    @Override
    public void close() {
        store.close();
    }
}

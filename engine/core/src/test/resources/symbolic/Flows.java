import static dev.offshoot.worker.Holes.*;

import java.io.*;
import java.lang.reflect.Proxy;
import java.util.*;
import java.util.function.*;

class Flows {
    static void hit() {
        throw new ThreadDeath();
    }

    enum Kind { WORD, NUMBER, OTHER }

    record Box(long value) {}

    static int shared;

    static class Counter implements Cloneable {
        int count;

        Counter add(int more) {
            count += more;
            return this;
        }

        Counter copy() {
            try {
                return (Counter) clone();
            } catch (CloneNotSupportedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static class Late {
        static final int BASE = twice(50);

        static int twice(int n) {
            return 2 * n;
        }
    }

    static class Refusal extends RuntimeException {
        final int code;

        Refusal(int code) {
            this.code = code;
        }
    }

    static int refuse(int code) {
        throw new Refusal(code + 1);
    }

    static boolean isSign(char c) {
        return c == '+' || c == '-';
    }

    static boolean isHex(char c) {
        return c >= 'a' && c <= 'f';
    }

    static Kind kindOf(char c) {
        if (Character.isLetter(c)) return Kind.WORD;
        if (Character.isDigit(c)) return Kind.NUMBER;
        return Kind.OTHER;
    }

    @SuppressWarnings("unchecked")
    static <T> T mock(Class<T> type, Object answer) {
        return (T) Proxy.newProxyInstance(null, new Class<?>[] {type}, (self, method, arguments) -> answer);
    }

    // 1, 2 => 1 changed
    static void throughFields() {
        if (new Counter().add(i(0)).add(i(1)).copy().count == 50)
            hit();
    }

    // 1 => 21
    static void throughStatics() {
        shared = i(0) * 2;
        if (shared == 42)
            hit();
    }

    // 1L, 2L => 1L, 9L
    static void throughArrays() {
        long[][] grid = {{j(0)}, {0, j(1)}};
        grid[1][1]++;
        if (grid[1][1] == 10)
            hit();
    }

    // 1L => 77L
    static void throughARecord() {
        if (new Box(j(0)).value() == 77)
            hit();
    }

    // 1 => 21
    static void throughACallThatInitialisesAClass() {
        if (Late.twice(i(0)) == 42)
            hit();
    }

    // 1, 2 => 1 changed
    static void throughALambda() {
        int captured = i(0);
        Function<Integer, Integer> add = n -> n + captured;
        if (add.apply(i(1)) == 30)
            hit();
    }

    // 1L => 8L
    static void throughReferencesToMethods() {
        LongFunction<Box> make = Box::new;
        ToLongFunction<Box> open = Box::value;
        if (open.applyAsLong(make.apply(j(0))) == 8)
            hit();
    }

    // 1, 2 => 1 changed
    static void intoALambdaThatTheJdkCalls() {
        int captured = i(0);
        List.of(i(1)).forEach(n -> {
            if (n - captured == 30)
                hit();
        });
    }

    // 1 => 9
    static void intoAnAnonymousClass() {
        int captured = i(0);
        new Runnable() {
            public void run() {
                if (captured == 9)
                    hit();
            }
        }.run();
    }

    // 1 => 403
    static void throughAnException() {
        try {
            shared = 5 + refuse(i(0));
        } catch (Refusal refusal) {
            if (refusal.code == 404)
                hit();
        }
    }

    // 1 => 6
    static void ontoAnotherThread() {
        int given = i(0);
        if (java.util.concurrent.CompletableFuture.supplyAsync(() -> new Box(given)).join().value() == 6)
            hit();
    }

    // 1, 2 => 1, 64
    static void aBoxThroughAList() {
        List<Integer> list = new ArrayList<>();
        list.add(i(0));
        list.add(i(1));
        if (list.get(1) == 64)
            hit();
    }

    // "a", "b" => "a", "found"
    static void aStringThroughCollections() {
        Map<Integer, List<String>> map = Map.of(1, List.of(s(0), s(1)));
        if (map.get(1).stream().skip(1).findFirst().get().equals("found"))
            hit();
    }

    // "a" => "ok"
    static void aStringThroughAMock() {
        if ("ok".equals(mock(Supplier.class, s(0)).get()))
            hit();
    }

    interface Stubbed {
        boolean thenReturn(Object answer);

        int size();
    }

    // 3 => 10
    static void aNumberThroughAStub() {
        Deque<Object> answers = new ArrayDeque<>();
        Stubbed stub = (Stubbed) Proxy.newProxyInstance(
                Flows.class.getClassLoader(),
                new Class<?>[] {Stubbed.class},
                (self, method, arguments) -> arguments == null ? answers.pop() : answers.add(arguments[0]));
        stub.thenReturn(i(0));
        if (stub.size() == 10)
            hit();
    }

    // "a" => "size"
    static void aKeyOfAMap() {
        Map<String, Counter> options = new HashMap<>();
        options.put("size", new Counter());
        if (options.get(s(0)) != null)
            hit();
    }

    // "ab" => "a;"
    static void throughAReader() throws IOException {
        Reader reader = new BufferedReader(new StringReader(s(0)));
        for (int c = reader.read(); c != -1; c = reader.read()) {
            if (c == ';')
                hit();
        }
    }

    // 'x', 1 => '-', 1
    static void aBooleanThatBranchesMade() {
        if (i(1) > 0 && isSign(c(0)))
            hit();
    }

    // '0' => 'a'
    static void aBooleanOfTwoSteps() {
        if (isHex(c(0)))
            hit();
    }

    // 'x' => '9'
    static void aConstantThatBranchesChose() {
        if (kindOf(c(0)) == Kind.NUMBER)
            hit();
    }

    // 1, 2 => 1, -1
    static void aFlagThatWasNeverSet() {
        boolean negative = false;
        if (i(1) < 0) negative = true;
        if (i(0) > 5) shared++;
        if (negative)
            hit();
    }

    // 1 => 11
    static void aFlagInAField() {
        shared = i(0) > 10 ? 1 : 2;
        if (shared == 1)
            hit();
    }

    // 1, 2 => 1, 12
    static void afterUntracedCodeOverwroteAnElement() {
        int[] numbers = {i(0), 0};
        Arrays.setAll(numbers, n -> 8);
        if (numbers[0] + i(1) == 20)
            hit();
    }
}

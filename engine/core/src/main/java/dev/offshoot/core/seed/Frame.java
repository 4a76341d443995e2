package dev.offshoot.core.seed;

import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.source.SourceFile;
import java.util.HashMap;
import java.util.Map;

/** One method body being lifted: its file, and what its local names stand for. */
record Frame(SourceFile file, Map<String, Expr> locals, int depth) {

    static Frame of(SourceFile file, int depth) {
        return new Frame(file, new HashMap<>(), depth);
    }

    Frame copy() {
        return new Frame(file, new HashMap<>(locals), depth);
    }
}

package dev.offshoot.model;

import java.util.List;

/**
 * A goal or a mutant that gets no test. It is known by its code and not by its line, so it outlasts edits around it.
 *
 * @param method as in {@link GoalResult#method()}
 * @param description as in {@link GoalResult#description()} or {@link Mutant#description()}
 * @param code the text of its line, without white space and without what is not ASCII
 */
public record Silence(String path, String method, String description, String code) {
    public Silence {
        code = code.replaceAll("[^!-~]", "");
    }

    /** For what stands on a line, counted from 1, of a source. */
    public static Silence at(String path, String method, String description, int line, List<String> source) {
        return new Silence(path, method, description, line >= 1 && line <= source.size() ? source.get(line - 1) : "");
    }
}

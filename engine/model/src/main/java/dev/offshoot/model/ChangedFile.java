package dev.offshoot.model;

import java.util.List;

/**
 * A source of the product that the change touched.
 *
 * @param coveredBefore the changed lines of which the existing tests cover all: the line, and each of its branches
 * @param methods those that hold a changed line, constructors too, in order
 */
public record ChangedFile(String path, List<Integer> coveredBefore, List<Method> methods) {
    /**
     * A method from its first annotation to its closing brace.
     *
     * @param javadoc as plain paragraphs with code in backticks, one a line; empty if it has none
     */
    public record Method(String name, int firstLine, int lastLine, String javadoc) {
        public boolean holds(int line) {
            return firstLine <= line && line <= lastLine;
        }
    }
}

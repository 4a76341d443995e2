package dev.offshoot.model;

import java.util.List;

/**
 * All that a run found: the content of {@code report.json}.
 *
 * @param base the commit that the change is measured from; empty for a root commit, or when all code counts as changed
 * @param head the commit that the patch applies to
 * @param files the test sources that the patch touches
 * @param tests the new tests, best first
 * @param notes what a person should know, such as an existing test that fails
 */
public record Report(
        int formatVersion,
        String base,
        String head,
        long randomSeed,
        List<GoalResult> goals,
        List<TestFile> files,
        List<NewTest> tests,
        List<String> notes) {

    public static final int FORMAT_VERSION = 1;
}

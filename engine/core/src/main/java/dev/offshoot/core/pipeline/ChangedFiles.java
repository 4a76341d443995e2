package dev.offshoot.core.pipeline;

import dev.offshoot.core.change.ChangedMethods;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.model.ChangedFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.jgit.util.RawParseUtils;

/** What the report says of the changed code, beside its goals. */
final class ChangedFiles {
    private ChangedFiles() {}

    /**
     * One for each source with a changed line of code.
     *
     * @param open those of the changed goals that the existing tests miss
     */
    static List<ChangedFile> of(GenerationInput in, Goals changed, Goals open) throws IOException {
        Map<String, Set<Integer>> lacking = linesOf(open);
        List<ChangedFile> files = new ArrayList<>();
        for (Map.Entry<String, Set<Integer>> file : linesOf(changed).entrySet()) {
            String path = file.getKey();
            String source = RawParseUtils.decode(in.revisions().read(path).orElse(new byte[0]));
            files.add(new ChangedFile(
                    path,
                    file.getValue().stream()
                            .filter(line ->
                                    !lacking.getOrDefault(path, Set.of()).contains(line))
                            .toList(),
                    ChangedMethods.in(source, file.getValue())));
        }
        return files;
    }

    private static Map<String, Set<Integer>> linesOf(Goals goals) {
        Map<String, Set<Integer>> lines = new TreeMap<>();
        goals.withoutMutants()
                .all()
                .forEach(goal -> lines.computeIfAbsent(goal.path(), path -> new TreeSet<>())
                        .add(goal.line()));
        return lines;
    }
}

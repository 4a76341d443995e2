package dev.offshoot.core.symbolic;

import java.util.List;
import java.util.Map;

/**
 * All that one {@link Inquiry} was asked, before any optimization.
 *
 * @param batches the constraints, as they were added
 * @param wishes what a solution should meet too, as far as it can
 * @param variables each with its formula, in the order of how readily they are changed
 */
record Question(List<List<Long>> batches, List<Long> wishes, Map<Variable, Long> variables) {
    List<Long> constraints() {
        return batches.stream().flatMap(List::stream).toList();
    }
}

package dev.offshoot.core.diagnosis;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Strings that match a regular expression in the product. Sampling one is far cheaper than solving it. */
final class RegexSamples {
    private static final Pattern LOOKS_LIKE_ONE = Pattern.compile("\\\\[dwsp]|\\[\\^?\\w-\\w|[\\])][+*{]");
    private static final int SAMPLES = 4;
    private static final int LONGEST_PATTERN = 200;
    private static final int MOST_REPEATS = 4;

    private RegexSamples() {}

    /** None for a constant that is no regular expression, or one that the sampler does not know. */
    static List<String> of(String constant) {
        if (constant.length() > LONGEST_PATTERN
                || !LOOKS_LIKE_ONE.matcher(constant).find()) {
            return List.of();
        }
        var properties = new RgxGenProperties();
        RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(properties, MOST_REPEATS);
        try {
            RgxGen sampler = RgxGen.parse(properties, constant);
            var random = new Random(0);
            return Stream.generate(() -> sampler.generate(random))
                    .limit(SAMPLES)
                    .toList();
        } catch (RuntimeException notUnderstood) {
            return List.of();
        }
    }
}

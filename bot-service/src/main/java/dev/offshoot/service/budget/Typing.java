package dev.offshoot.service.budget;

import dev.offshoot.model.config.Config;
import java.util.List;

/** A way to take a setting as someone typed it: {@link Config#with}, or {@link Budget#typed} to heed the ceilings. */
public interface Typing {
    Config with(Config others, String key, List<String> value);
}

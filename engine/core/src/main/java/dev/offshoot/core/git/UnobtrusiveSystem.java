package dev.offshoot.core.git;

import java.io.IOException;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Unless its configuration says how fine a file system's timestamps are, JGit spends seconds measuring that with files
 * in the user's repository, and saves the result in their home. This gives it a cautious answer beforehand.
 */
final class UnobtrusiveSystem extends SystemReader.Delegate {

    private UnobtrusiveSystem(SystemReader real) {
        super(real);
    }

    static synchronized void install() {
        if (!(SystemReader.getInstance() instanceof UnobtrusiveSystem)) {
            SystemReader.setInstance(new UnobtrusiveSystem(SystemReader.getInstance()));
        }
    }

    @Override
    public StoredConfig getUserConfig() throws ConfigInvalidException, IOException {
        return new StoredConfig(super.getUserConfig()) {
            @Override
            public @Nullable String getString(String section, String subsection, String name) {
                return section.equals("filesystem") ? "2 seconds" : super.getString(section, subsection, name);
            }

            @Override
            public void load() {}

            @Override
            public void save() {}
        };
    }
}

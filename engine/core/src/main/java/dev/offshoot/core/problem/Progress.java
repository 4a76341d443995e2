package dev.offshoot.core.problem;

/** Tells the person who waits what the engine is doing. Any thread may call it. */
public interface Progress {

    /** A new stage begins, such as "Building the project". */
    void stage(String title);

    /** Something was learnt within the current stage. */
    void detail(String line);

    static Progress silent() {
        return new Progress() {
            @Override
            public void stage(String title) {}

            @Override
            public void detail(String line) {}
        };
    }
}

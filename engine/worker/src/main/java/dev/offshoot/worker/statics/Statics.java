package dev.offshoot.worker.statics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The JVM's one ledger, and the hooks that {@link StaticsInstrumenter} makes the project's classes call. */
public final class Statics {
    static final Anatomy ANATOMY = new Anatomy();

    private static final Ledger LEDGER = new Ledger(ANATOMY);

    private static volatile FieldUse[] uses = new FieldUse[256];
    private static int useCount;

    private Statics() {}

    public static Ledger ledger() {
        return LEDGER;
    }

    /** Gives the number by which hooks name the field. */
    static synchronized int register(FieldUse use) {
        FieldUse[] all = useCount < uses.length ? uses : Arrays.copyOf(uses, 2 * useCount);
        all[useCount] = use;
        uses = all;
        return useCount++;
    }

    /** After a static field is read and before it is written, with its class initialized either way. */
    public static void touch(int field) {
        FieldUse use = uses[field];
        if (LEDGER.isNews(use)) {
            LEDGER.touch(use);
        }
    }

    /** Before a write to a field that is a mere side effect of {@code method}. A static field has no holder. */
    public static void fieldAside(@Nullable Object holder, int field, int method) {
        if (LEDGER.isOpen()) {
            LEDGER.excuse(holder, uses[field], method);
        }
    }

    /** Before such a write to a map, an array or an atomic number. */
    public static void contentsAside(@Nullable Object holder, int method) {
        if (LEDGER.isOpen() && holder != null) {
            LEDGER.excuse(holder, null, method);
        }
    }

    /** When the side effects of {@code method} are complete. */
    public static void settle(int method) {
        if (LEDGER.hasExcuses()) {
            LEDGER.settle(method);
        }
    }

    public static void initializerBegins() {
        LEDGER.initializerBegins();
    }

    public static void initializerEnds() {
        LEDGER.initializerEnds();
    }

    public static void bodyBegins(Object test) {
        LEDGER.bodyBegins(test);
    }

    public static void bodyEnds() {
        LEDGER.bodyEnds();
    }
}

package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shadows of objects, by identity, so that no class gains a member and none of the project's methods is called. */
public final class Heap {
    private static final int OBJECT_LIMIT = 100_000;

    private final IdentityHashMap<Object, Cells> cells = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Map<String, Term>> fields = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Closure> closures = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Cursor> cursors = new IdentityHashMap<>();
    private final IdentityHashMap<Object, long[]> tables = new IdentityHashMap<>();
    private final Map<String, Closure> latestClosures = new HashMap<>();

    /** Boxes and enum constants have no identity of their own: those given to untraced code are found by value. */
    private final Map<Object, Term> escaped = new HashMap<>();

    private final Map<Long, Term> stubbed = new HashMap<>();

    public synchronized @Nullable Cells cells(@Nullable Object object) {
        return cells.isEmpty() ? null : cells.get(object);
    }

    /** The shadow that travels with a reference, if there is one; else the object's own; else its plain taint. */
    public @Nullable Cells cells(@Nullable Object object, @Nullable Term reference) {
        if (reference != null && reference.data instanceof Cells) {
            return (Cells) reference.data;
        }
        Cells own = cells(object);
        if (own != null || reference == null) {
            return own;
        }
        Cells tainted = new Cells();
        tainted.absorb(reference);
        return tainted;
    }

    public synchronized void put(Object object, Cells shadow) {
        if (cells.size() < OBJECT_LIMIT) {
            cells.put(object, shadow);
        }
    }

    public synchronized Cells cellsToWrite(Object object) {
        Cells shadow = cells.get(object);
        if (shadow == null) {
            shadow = new Cells();
            put(object, shadow);
        }
        return shadow;
    }

    /** One copy of an array's contents for all lookups in it, as long as they stay the same. */
    public synchronized long[] table(Object array, long[] contents) {
        long[] known = tables.get(array);
        if (known != null && Arrays.equals(known, contents)) {
            return known;
        }
        if (tables.size() < OBJECT_LIMIT) {
            tables.put(array, contents);
        }
        return contents;
    }

    /** A static field's holder is null. */
    public synchronized @Nullable Term field(@Nullable Object holder, String name) {
        Map<String, Term> terms = fields.isEmpty() ? null : fields.get(holder);
        return terms == null ? null : terms.get(name);
    }

    public synchronized void setField(@Nullable Object holder, String name, @Nullable Term term) {
        Map<String, Term> terms = fields.isEmpty() ? null : fields.get(holder);
        if (term == null) {
            if (terms != null) {
                terms.remove(name);
            }
        } else if (terms != null) {
            terms.put(name, term);
        } else if (fields.size() < OBJECT_LIMIT) {
            terms = new HashMap<>(4);
            terms.put(name, term);
            fields.put(holder, terms);
        }
    }

    public synchronized void copyFields(Object from, Object to) {
        Map<String, Term> terms = fields.get(from);
        if (terms != null && fields.size() < OBJECT_LIMIT) {
            fields.put(to, new HashMap<>(terms));
        }
    }

    public synchronized void putClosure(Object lambda, Closure closure) {
        if (closures.size() < OBJECT_LIMIT) {
            closures.put(lambda, closure);
        }
        latestClosures.put(closure.signature, closure);
    }

    public synchronized @Nullable Closure closure(@Nullable Object lambda) {
        return closures.isEmpty() ? null : closures.get(lambda);
    }

    /** The best guess at which lambda untraced code is calling. */
    public synchronized @Nullable Closure latestClosure(String signature) {
        return latestClosures.get(signature);
    }

    public synchronized @Nullable Cursor cursor(@Nullable Object reader) {
        return cursors.get(reader);
    }

    public synchronized void putCursor(Object reader, Cursor cursor) {
        if (cursors.size() < OBJECT_LIMIT) {
            cursors.put(reader, cursor);
        }
    }

    public synchronized void dropCursor(@Nullable Object reader) {
        cursors.remove(reader);
    }

    /** Remembers the term of a box or an enum constant that untraced code was given. */
    public synchronized void escape(Object scalar, Term term, boolean asStub) {
        boolean stillRight = term.value == Scalars.valueOf(scalar) && term.wide == Scalars.isWide(scalar);
        if (stillRight && escaped.size() < OBJECT_LIMIT) {
            escaped.put(scalar, term);
            if (asStub) {
                stubbed.put(term.value, term);
            }
        }
    }

    /** The term of a value that a mock was told to return. */
    public synchronized @Nullable Term stubbed(long value) {
        return stubbed.isEmpty() ? null : stubbed.get(value);
    }

    /** The number in a box, or the ordinal of an enum constant. */
    public Term scalar(Object scalar, @Nullable Term reference) {
        Term term = Term.checked(reference, Scalars.valueOf(scalar), Scalars.isWide(scalar));
        if (term.isConstant() || !Taint.isPlain(term) || term.op == Op.DECIDED) {
            return term;
        }
        Term given;
        synchronized (this) {
            given = escaped.get(scalar);
        }
        boolean cameThisWay = given != null && term.firstInput <= given.firstInput && given.lastInput <= term.lastInput;
        return given != null && cameThisWay ? given.alongWith(term) : term;
    }
}

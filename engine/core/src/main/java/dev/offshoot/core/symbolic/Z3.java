package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import dev.offshoot.core.problem.OffshootException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * One Z3 context, whose formulas are the handles of the bindings' lower layer. The object layer frees formulas when the
 * garbage collector happens to run, which renumbers them and so changes the answers from run to run. Here they all
 * live until the context is closed, and equal formulas have equal handles.
 */
final class Z3 implements AutoCloseable {
    /** A context that has built this many formulas is replaced, which gives its memory back. */
    private static final int CAPACITY = 400_000;

    interface Binary {
        long apply(long context, long left, long right);
    }

    final long context;
    private final long intSort;
    private final long longSort;
    private final Map<Long, Shape> shapes = new HashMap<>();
    private int built;

    private Z3(long context) {
        this.context = context;
        this.intSort = Native.mkBvSort(context, Integer.SIZE);
        this.longSort = Native.mkBvSort(context, Long.SIZE);
    }

    static Z3 open() {
        try {
            long configuration = Native.mkConfig();
            long context = Native.mkContext(configuration);
            Native.delConfig(configuration);
            Native.setInternalErrorHandler(context);
            return new Z3(context);
        } catch (LinkageError e) {
            throw new OffshootException(
                    OffshootException.Kind.USAGE,
                    "The Z3 solver's native library did not load (" + (e.getCause() == null ? e : e.getCause())
                            + "). Use glibc Linux, macOS or Windows, with a java.io.tmpdir that is writable and"
                            + " allows executables.",
                    e);
        }
    }

    boolean isFull() {
        return built > CAPACITY;
    }

    Shape shapeOf(long formula) {
        return shapes.computeIfAbsent(formula, key -> Shape.read(context, key));
    }

    long declarationOf(long unknown) {
        return Native.getAppDecl(context, unknown);
    }

    /** The same operator on other operands. */
    long withOperands(long formula, Collection<Long> operands) {
        built++;
        return Native.updateTerm(context, formula, operands.size(), handles(operands));
    }

    /** A constant as wide as a number, from the low bits of a value. */
    long numberLike(long number, long value) {
        return Native.mkInt64(context, value, Native.getSort(context, number));
    }

    long apply(Binary operation, long left, long right) {
        built++;
        return operation.apply(context, left, right);
    }

    /** Of 32 or 64 bits. */
    long number(long value, int bits) {
        built++;
        return Native.mkInt64(context, value, bits == Long.SIZE ? longSort : intSort);
    }

    long variable(String name, int bits) {
        return Native.mkConst(context, Native.mkStringSymbol(context, name), Native.mkBvSort(context, bits));
    }

    long proposition(int number) {
        return Native.mkConst(context, Native.mkIntSymbol(context, number), Native.mkBoolSort(context));
    }

    long truth(boolean value) {
        return value ? Native.mkTrue(context) : Native.mkFalse(context);
    }

    long equal(long left, long right) {
        return apply(Native::mkEq, left, right);
    }

    long within(long number, long least, long greatest, int bits) {
        long above = apply(Native::mkBvsge, number, number(least, bits));
        long below = apply(Native::mkBvsle, number, number(greatest, bits));
        return Native.mkAnd(context, 2, new long[] {above, below});
    }

    long not(long condition) {
        return Native.mkNot(context, condition);
    }

    long and(Collection<Long> conditions) {
        built += conditions.size();
        return conditions.isEmpty() ? truth(true) : Native.mkAnd(context, conditions.size(), handles(conditions));
    }

    long or(Collection<Long> conditions) {
        built += conditions.size();
        return conditions.isEmpty() ? truth(false) : Native.mkOr(context, conditions.size(), handles(conditions));
    }

    long choose(long condition, long ifTrue, long ifFalse) {
        built++;
        return Native.mkIte(context, condition, ifTrue, ifFalse);
    }

    long extend(long number, int moreBits, boolean signed) {
        if (moreBits == 0) {
            return number;
        }
        return signed ? Native.mkSignExt(context, moreBits, number) : Native.mkZeroExt(context, moreBits, number);
    }

    long lowBits(long number, int bits) {
        return Native.mkExtract(context, bits - 1, 0, number);
    }

    static long[] handles(Collection<Long> formulas) {
        return formulas.stream().mapToLong(Long::longValue).toArray();
    }

    @Override
    public void close() {
        Native.delContext(context);
    }
}

package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import com.microsoft.z3.enumerations.Z3_decl_kind;
import com.microsoft.z3.enumerations.Z3_sort_kind;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The top of a formula, as read back from Z3.
 *
 * @param bits the width of a bit-vector that fits a long; 0 for any other sort
 * @param value a constant's, with its sign extended
 */
record Shape(Z3_decl_kind operator, List<Long> operands, int bits, long value) {
    static Shape read(long context, long formula) {
        var operator = Z3_decl_kind.fromInt(Native.getDeclKind(context, Native.getAppDecl(context, formula)));
        List<Long> operands = IntStream.range(0, Native.getAppNumArgs(context, formula))
                .mapToObj(place -> Native.getAppArg(context, formula, place))
                .toList();
        long sort = Native.getSort(context, formula);
        boolean isVector = Native.getSortKind(context, sort) == Z3_sort_kind.Z3_BV_SORT.toInt();
        int bits = isVector ? Native.getBvSortSize(context, sort) : 0;
        if (bits > Long.SIZE) {
            return new Shape(operator, operands, 0, 0);
        }
        Native.LongPtr unsigned = new Native.LongPtr();
        if (operator == Z3_decl_kind.Z3_OP_BNUM) {
            Native.getNumeralUint64(context, formula, unsigned);
        }
        return new Shape(operator, operands, bits, wrap(unsigned.value, bits));
    }

    /** The signed number that the low bits of a value stand for. */
    static long wrap(long value, int bits) {
        return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
    }

    boolean isConstant() {
        return operator == Z3_decl_kind.Z3_OP_BNUM && bits > 0;
    }

    boolean isUnknown() {
        return operator == Z3_decl_kind.Z3_OP_UNINTERPRETED;
    }

    long operand(int place) {
        return operands.get(place);
    }
}

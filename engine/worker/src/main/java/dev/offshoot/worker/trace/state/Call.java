package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call: its arguments with their terms, and then its result. A traced callee answers it, or else a model does. */
public final class Call {
    private static final int ELEMENT_LIMIT = 32;

    public final Recording run;
    public final CallSite site;

    private final @Nullable Term[] terms;
    private final long[] numbers;
    private final @Nullable Object[] objects;
    private int count;

    private long returnedNumber;
    private @Nullable Object returnedObject;
    private @Nullable Term result;
    private boolean answered;

    /** Inputs that reach the result by ways that its term does not show. */
    private @Nullable Term loose;

    public Call(Recording run, CallSite site, @Nullable Term[] terms) {
        this.run = run;
        this.site = site;
        this.terms = terms;
        this.numbers = new long[terms.length];
        this.objects = new Object[terms.length];
    }

    /** Rewritten code passes each argument in turn; an object that is not yet made as null. */
    public Call pass(long number) {
        numbers[count++] = number;
        return this;
    }

    public Call pass(@Nullable Object object) {
        objects[count++] = object;
        return this;
    }

    /** Notes the real result. A constructor's is the object that it made, which is also its receiver. */
    public void returned(long number, @Nullable Object object) {
        returnedNumber = number;
        returnedObject = object;
        if (site.isConstructor()) {
            objects[0] = object;
        }
    }

    public int count() {
        return terms.length;
    }

    public char kind(int argument) {
        return site.kinds.charAt(argument);
    }

    public @Nullable Term shadow(int argument) {
        return terms[argument];
    }

    public @Nullable Object object(int argument) {
        return objects[argument];
    }

    public @Nullable Object receiver() {
        return site.hasReceiver ? objects[0] : null;
    }

    /** An argument that is a number, a box or an enum constant. */
    public Term number(int argument) {
        Object boxed = objects[argument];
        return boxed != null
                ? run.heap.scalar(boxed, terms[argument])
                : Term.checked(terms[argument], numbers[argument], kind(argument) == 'J' || kind(argument) == 'D');
    }

    /** Whether an argument is a float or a double, boxed or not. */
    public boolean isFloating(int argument) {
        return kind(argument) == 'F' || kind(argument) == 'D' || Scalars.isFloating(objects[argument]);
    }

    /** An int argument that a model can only take as it is. The result still depends on its inputs. */
    public int pinned(int argument) {
        Term term = number(argument);
        dependOn(term);
        return run.path.pin(term);
    }

    /** Whether an argument is a string, a builder or a char array. */
    public boolean isText(int argument) {
        Object object = objects[argument];
        return object instanceof String
                || object instanceof StringBuilder
                || object instanceof StringBuffer
                || object instanceof char[];
    }

    public Text text(int argument) {
        Object object = Objects.requireNonNull(objects[argument]);
        Cells cells = cells(argument);
        if (cells != null) {
            dependOn(cells.taint());
        }
        return new Text(object instanceof char[] ? new String((char[]) object) : object.toString(), cells);
    }

    public @Nullable Cells cells(int argument) {
        return kind(argument) == 'L' ? run.heap.cells(objects[argument], terms[argument]) : null;
    }

    /** Whether a hole has any part in an argument. */
    public boolean isSymbolic() {
        for (int argument = 0; argument < terms.length; argument++) {
            if (terms[argument] != null || hasShadow(objects[argument])) {
                return true;
            }
        }
        return loose != null;
    }

    private boolean hasShadow(@Nullable Object object) {
        return object != null && (run.heap.cells(object) != null || elementInputs(object) != null);
    }

    /** Every input that the arguments from {@code first} on depend on, with those that callbacks returned. */
    public @Nullable Term inputsFrom(int first) {
        Term all = loose;
        for (int argument = first; argument < terms.length; argument++) {
            all = Taint.join(all, inputsOf(argument));
        }
        return all;
    }

    public @Nullable Term inputsOf(int argument) {
        Cells cells = cells(argument);
        Term own = cells == null ? terms[argument] : cells.inputs();
        return Taint.join(own, elementInputs(objects[argument]));
    }

    /** Variable arguments come in an array, whose strings have shadows of their own. */
    private @Nullable Term elementInputs(@Nullable Object object) {
        Term all = null;
        if (object instanceof Object[]) {
            Object[] elements = (Object[]) object;
            for (int index = 0; index < Math.min(elements.length, ELEMENT_LIMIT); index++) {
                Cells cells = run.heap.cells(elements[index]);
                all = cells == null ? all : Taint.join(all, cells.inputs());
            }
        }
        return all;
    }

    public long returnedNumber() {
        return returnedNumber;
    }

    public @Nullable Object returnedObject() {
        return returnedObject;
    }

    public void dependOn(@Nullable Term inputs) {
        loose = Taint.join(loose, inputs);
    }

    public void assume(Term condition) {
        run.path.assume(condition);
    }

    /** Gives the result's term as it is. */
    public boolean answer(@Nullable Term term) {
        result = term;
        answered = true;
        return true;
    }

    /** Gives a model's term for a result that is a number, a box or an enum constant, unless it is wrong. */
    public boolean give(Term term) {
        long actual = returnedObject == null ? returnedNumber : Scalars.valueOf(returnedObject);
        if (term.value != actual) {
            run.path.fault(site.toString());
            return false;
        }
        return answer(term.alongWith(loose).orNull());
    }

    /** Gives the shadow of a resulting string or array. */
    public boolean give(Cells cells) {
        Object made = Objects.requireNonNull(returnedObject);
        boolean shared =
                made instanceof String && !site.isConstructor() && (((String) made).isEmpty() || isArgument(made));
        if (shared || run.heap.cells(made) != null) {
            return answer(cells.asTerm());
        }
        if (cells.inputs() != null) {
            run.heap.put(made, cells);
        }
        return answer(null);
    }

    private boolean isArgument(Object made) {
        for (Object object : objects) {
            if (object == made) {
                return true;
            }
        }
        return false;
    }

    public boolean isAnswered() {
        return answered;
    }

    public @Nullable Term result() {
        return result;
    }
}

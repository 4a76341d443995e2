package dev.offshoot.core.driver;

import dev.offshoot.core.source.Member;
import java.util.List;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A call of a method or constructor.
 *
 * @param children the receiver, if it has one, then the arguments
 * @param spread whether its variable arguments are written one by one
 */
public record Call(Member member, TypeMirror type, boolean hasReceiver, boolean spread, List<Expr> children, Text text)
        implements Expr {

    @Override
    public Call withChildren(List<Expr> newChildren) {
        return new Call(member, type, hasReceiver, spread, newChildren, text);
    }

    public Call withText(Text newText) {
        return new Call(member, type, hasReceiver, spread, children, newText);
    }

    public @Nullable Expr receiver() {
        return hasReceiver ? children.get(0) : null;
    }

    /** What a chain of calls starts from. */
    public Expr root() {
        return receiver() instanceof Call inner ? inner.root() : hasReceiver ? children.get(0) : this;
    }

    public List<Expr> arguments() {
        return children.subList(hasReceiver ? 1 : 0, children.size());
    }

    /** The type that an argument must have. */
    public TypeMirror parameterType(int argument) {
        int last = member.parameters().size() - 1;
        return spread && argument >= last
                ? ((ArrayType) member.parameters().get(last)).getComponentType()
                : member.parameters().get(argument);
    }
}

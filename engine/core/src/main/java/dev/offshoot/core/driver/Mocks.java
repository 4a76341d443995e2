package dev.offshoot.core.driver;

import dev.offshoot.core.source.TypeSystem;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Tells Mockito's mocks from real objects, by their look. */
public final class Mocks {
    private Mocks() {}

    /** Whether an expression makes a mock, or is a field that holds one. */
    public static boolean isMock(Expr expr, Host host) {
        if (expr instanceof Variable field && !field.local()) {
            return host.types().classNamed(host.className()).stream()
                            .flatMap(Mocks::andEnclosing)
                            .flatMap(type -> ElementFilter.fieldsIn(host.types().membersOf(type)).stream())
                            .filter(declared -> declared.getSimpleName().contentEquals(field.name()))
                            .flatMap(declared -> declared.getAnnotationMirrors().stream())
                            .anyMatch(annotation -> TypeSystem.nameOf(annotation.getAnnotationType())
                                    .matches(".*\\.(Mock|MockBean|MockitoBean)"))
                    || Pattern.compile("\\b" + Pattern.quote(field.name()) + "\\s*=\\s*(Mockito\\.)?mock\\(")
                            .matcher(host.file().text())
                            .find();
        }
        Text text = Exprs.textOf(expr);
        return text != null && text.gaps().get(0).matches("(?s)(Mockito\\.)?mock\\(.*");
    }

    /** The call that a statement tells a mock how to answer. */
    public static Optional<Call> askedIn(Statement statement) {
        Expr value = statement.value();
        if (value instanceof Call call
                && call.hasReceiver()
                && opening(call.children().get(0)).matches("do(Return|Throw|Nothing|Answer)\\(.*")) {
            return Optional.of(call);
        }
        return value.walk()
                .filter(part -> opening(part).matches("(when|given)\\(.*")
                        && !part.children().isEmpty())
                .map(part -> part.children().get(0))
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .findFirst();
    }

    public static boolean isOfMockito(Expr expr) {
        return expr instanceof Call call
                && call.member().owner().getQualifiedName().toString().startsWith("org.mockito.");
    }

    /** The code that a chain of calls starts with, less Mockito's class name. */
    private static String opening(Expr expr) {
        if (expr instanceof Call call && call.hasReceiver()) {
            return isOfMockito(call) && call.member().name().equals("when")
                    ? opening(call.children().get(0))
                    : "";
        }
        Text text = Exprs.textOf(expr);
        return text == null || expr instanceof Hole
                ? ""
                : text.gaps().get(0).replaceFirst("^(BDD)?Mockito\\.", "").strip();
    }

    private static Stream<TypeElement> andEnclosing(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer
                ? Stream.concat(Stream.of(type), andEnclosing(outer))
                : Stream.of(type);
    }
}

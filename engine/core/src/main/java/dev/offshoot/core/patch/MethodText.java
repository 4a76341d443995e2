package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.oracle.WebLook;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The lines of one test method, from its annotation to its closing brace. */
final class MethodText {
    private MethodText() {}

    static List<String> of(Draft draft, String name, Wording wording) {
        Host host = draft.driver().host();
        Style style = host.style();
        String outer = host.file().indentOf(host.declaration()) + style.indent();
        var exceptions = new ThrowStyle(wording, draft);
        List<String> body = body(draft, outer + style.indent(), wording, exceptions);
        List<String> lines = new ArrayList<>();
        annotation(wording, exceptions).ifPresent(annotation -> lines.add(outer + annotation));
        String signature =
                outer + style.modifiers() + "void " + name + "()" + throwsClause(draft, exceptions.takesLambdas());
        lines.addAll(style.braceOnOwnLine() ? List.of(signature, outer + "{") : List.of(signature + " {"));
        lines.addAll(body);
        lines.add(outer + "}");
        return lines;
    }

    private static Optional<String> annotation(Wording wording, ThrowStyle exceptions) {
        Host host = wording.host();
        String attributes = Stream.concat(Stream.of(host.style().groups()), exceptions.attribute().stream())
                .filter(attribute -> !attribute.isEmpty())
                .collect(Collectors.joining(", "));
        boolean implied = !host.style().annotated() && !host.isNew() && attributes.isEmpty();
        if (implied || host.framework() == Framework.JUNIT3) {
            return Optional.empty();
        }
        String type = switch (host.framework()) {
            case JUPITER -> "org.junit.jupiter.api.Test";
            case TESTNG -> "org.testng.annotations.Test";
            case JUNIT3, JUNIT4 -> "org.junit.Test";
        };
        return Optional.of("@" + wording.printer().typeName(host.types().type(type))
                + (attributes.isEmpty() ? "" : "(" + attributes + ")"));
    }

    private static List<String> body(Draft draft, String outermost, Wording wording, ThrowStyle exceptions) {
        Style style = wording.host().style();
        List<String> lines = new ArrayList<>();
        String indent = outermost;
        for (int i = 0; i < draft.driver().size(); i++) {
            Statement statement = draft.driver().statements().get(i);
            Check check = draft.checks().get(i);
            String code = LineBreaks.of(statement, wording.printer().statement(statement), check != null, style);
            wording.expected().about(Text.oneLine(code));
            wording.expected().against(check);
            boolean opens = isResource(draft, i) && !isResource(draft, i - 1);
            boolean closes = isResource(draft, i) && !isResource(draft, i + 1);
            String further = isResource(draft, i) && !opens ? style.continuation() : "";
            if (LineBreaks.startsParagraph(draft.driver(), i) && !isResource(draft, i - 1)) {
                lines.add("");
            }
            int width = LineBreaks.isFixed(statement, code, check != null) ? Integer.MAX_VALUE : style.width();
            for (String line : isResource(draft, i)
                    ? List.of(further + (opens ? "try (" : "") + code + (closes ? ") {" : ";"))
                    : written(statement, code, check, wording, exceptions)) {
                for (String part : line.split("\n", -1)) {
                    lines.addAll(LineWrapper.wrap(part.isBlank() ? "" : indent + part, width, style.continuation()));
                }
            }
            indent += closes ? style.indent() : "";
        }
        while (indent.length() > outermost.length()) {
            indent = indent.substring(style.indent().length());
            lines.add(indent + "}");
        }
        return lines;
    }

    private static List<String> written(
            Statement statement, String code, @Nullable Check check, Wording wording, ThrowStyle exceptions) {
        if (check instanceof Check.Returns returns) {
            Claim claim = Claim.of(statement.value(), code, returns.value(), wording.host());
            wording.expected().about(Text.oneLine(claim.whole().code()));
            AssertionStyle style = WebLook.ending(code)
                    .filter(look -> claim.scalar() != null)
                    .<AssertionStyle>map(look -> new MockMvcStyle(wording, look))
                    .orElseGet(() -> AssertionStyle.of(wording));
            return List.of(style.returns(claim) + ";");
        }
        if (check instanceof Check.Calls calls) {
            return List.of(new MockVerifications(wording).of(statement, calls));
        }
        if (check instanceof Check.Throws raises) {
            return exceptions.raises(code, raises.thrown());
        }
        return List.of(code + ";");
    }

    /** Resources in a row share one {@code try}. */
    private static boolean isResource(Draft draft, int statement) {
        Driver driver = draft.driver();
        return statement >= 0
                && statement < driver.size()
                && driver.statements().get(statement).role() == Statement.Role.RESOURCE;
    }

    private static String throwsClause(Draft draft, boolean inLambdas) {
        Driver driver = draft.driver();
        TypeSystem types = driver.host().types();
        List<TypeMirror> thrown = new ArrayList<>();
        for (int i = 0; i < driver.size(); i++) {
            Statement statement = driver.statements().get(i);
            if (!(draft.checks().get(i) instanceof Check.Throws) || !inLambdas) {
                thrownBy(statement.value().walk()).forEach(thrown::add);
            }
            if (draft.checks().get(i) instanceof Check.Calls calls) {
                thrown.addAll(calls.method().getThrownTypes());
            }
            if (statement.role() == Statement.Role.RESOURCE) {
                TypeSystem.classOf(Objects.requireNonNull(statement.target()).type())
                        .map(types::methodsOf)
                        .orElse(List.of())
                        .stream()
                        .filter(method -> method.getSimpleName().contentEquals("close"))
                        .forEach(close -> thrown.addAll(close.getThrownTypes()));
            }
        }
        List<TypeMirror> checked =
                thrown.stream().map(types::erasure).filter(types::isChecked).toList();
        if (checked.isEmpty()) {
            return "";
        }
        if (!checked.stream().allMatch(type -> types.isA(type, "java.lang.Exception"))) {
            return " throws Throwable";
        }
        String only = TypeSystem.nameOf(checked.get(0));
        boolean specific =
                checked.stream().allMatch(type -> TypeSystem.nameOf(type).equals(only))
                        && driver.host().imports().names(only)
                        && driver.host().file().text().contains("throws " + Imports.simpleName(only));
        return " throws " + (specific ? Imports.simpleName(only) : "Exception");
    }

    /** The exceptions that the calls among some expressions declare. */
    private static Stream<TypeMirror> thrownBy(Stream<Expr> exprs) {
        return exprs.filter(Call.class::isInstance)
                .flatMap(call -> ((Call) call).member().element().getThrownTypes().stream());
    }
}

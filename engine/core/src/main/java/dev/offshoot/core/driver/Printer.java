package dev.offshoot.core.driver;

import com.github.javaparser.ast.body.VariableDeclarator;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes a driver's code, and collects the imports that it needs. */
public final class Printer {
    private final Host host;
    private final Function<Variable, String> names;
    private final Set<String> imports = new TreeSet<>();
    private final @Nullable Map<Integer, Integer> holeIndexes;

    private Printer(Host host, Function<Variable, String> names, @Nullable Map<Integer, Integer> holeIndexes) {
        this.host = host;
        this.names = names;
        this.holeIndexes = holeIndexes;
    }

    /** For people: holes are literals, and locals have the names they prefer unless those are taken. */
    public static Printer forTest(Driver driver) {
        Set<String> taken =
                driver.walk().flatMap(Snippet::lambdaParameters).collect(Collectors.toCollection(HashSet::new));
        driver.walk().forEach(expr -> {
            if (expr instanceof Variable variable && !variable.local()) {
                taken.add(variable.name());
            }
        });
        Map<String, String> names = new HashMap<>();
        for (Variable local : driver.localsBefore(driver.size())) {
            String wanted = unnumbered(local, driver);
            String name = wanted;
            for (int suffix = 2; !taken.add(name); suffix++) {
                name = wanted + suffix;
            }
            names.put(local.name(), name);
        }
        return new Printer(
                driver.host(), variable -> names.getOrDefault(variable.name(), variable.preferredName()), null);
    }

    /** The seed's {@code list3} is just {@code list} where its siblings are gone. */
    private static String unnumbered(Variable local, Driver driver) {
        String name = local.preferredName();
        String stem = name.replaceFirst("(?<=\\p{Alpha})[1-9]$", "");
        if (stem.equals(name)) {
            return name;
        }
        boolean hadSiblings = driver.seed() != null
                && driver.seed().method().findAll(VariableDeclarator.class).stream()
                        .map(VariableDeclarator::getNameAsString)
                        .anyMatch(other -> !other.equals(name) && other.matches(Pattern.quote(stem) + "\\d?"));
        boolean alone = driver.localsBefore(driver.size()).stream()
                        .filter(other -> other.preferredName().startsWith(stem))
                        .count()
                == 1;
        // Code that was taken over as text may name a field, which the shorter name would hide.
        boolean free = SourceVersion.isName(stem)
                && driver.host().fields().stream()
                        .noneMatch(field -> field.name().equals(stem));
        return hadSiblings && alone && free ? stem : name;
    }

    /** For the worker: holes are read from it, and locals are numbered so that equal drivers give equal text. */
    public static Printer forTemplate(Driver driver) {
        Map<Integer, Integer> indexes = new HashMap<>();
        driver.holes().forEach(hole -> indexes.put(hole.id(), indexes.size()));
        Map<String, String> names = new HashMap<>();
        driver.localsBefore(driver.size()).forEach(local -> names.put(local.name(), "$" + names.size()));
        return new Printer(driver.host(), variable -> names.getOrDefault(variable.name(), variable.name()), indexes);
    }

    /** The imports that the code so far needs and the host lacks. */
    public Set<String> missingImports() {
        return imports.stream()
                .filter(imported -> !host.imports().has(imported))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Those of them that some finished code names: an assertion may have put another word for a call. */
    public Set<String> missingImportsOf(String code) {
        Set<String> missing = missingImports();
        missing.removeIf(imported -> !Pattern.compile("\\b" + Pattern.quote(Imports.simpleName(imported)) + "\\b")
                .matcher(code)
                .find());
        return missing;
    }

    public String typeName(TypeMirror type) {
        return new Syntax(host).typeName(type, imports);
    }

    public void need(String imported) {
        imports.add(imported);
    }

    /** With no semicolon. */
    public String statement(Statement statement) {
        Variable target = statement.target();
        if (target == null) {
            return expr(statement.value());
        }
        imports.addAll(statement.prefix().imports());
        List<String> gaps = statement.prefix().gaps();
        String value = statement.declared() != null && statement.value() instanceof Items items
                ? fill(items.text(), items, true)
                : expr(statement.value());
        return gaps.get(0) + names.apply(target) + gaps.get(1) + value;
    }

    public String expr(Expr expr) {
        if (expr instanceof Variable variable) {
            return names.apply(variable);
        }
        if (expr instanceof Hole hole && holeIndexes != null) {
            return read(hole, Objects.requireNonNull(holeIndexes.get(hole.id())));
        }
        Text text = Exprs.textOf(expr);
        return text == null ? literal((Hole) expr) : fill(text, expr, false);
    }

    private String fill(Text text, Expr expr, boolean initializer) {
        if (text.gaps().equals(List.of("Arrays.asList()")) && !text.fromSeed()) {
            return typeName(host.types().erasure(host.types().type("java.util.Collections"))) + ".emptyList()";
        }
        imports.addAll(text.imports());
        var code = new StringBuilder();
        // Braces alone are an array only where a variable is declared.
        if (expr instanceof Items items && items.open().startsWith("{") && !initializer) {
            code.append("new ")
                    .append(typeName(host.types().erasure(items.type())))
                    .append(' ');
        }
        code.append(text.gaps().get(0));
        for (int i = 0; i < expr.children().size(); i++) {
            String child = expr(expr.children().get(i));
            boolean narrowsItself =
                    expr instanceof Items items && items.itemType().getKind().isPrimitive();
            code.append(narrowsItself ? child.replaceFirst("^\\((byte|short)\\) (?=-?\\d{1,2}$|1[01]\\d$)", "") : child)
                    .append(text.gaps().get(i + 1));
        }
        return code.toString();
    }

    private String literal(Hole hole) {
        if (hole.value() instanceof EnumValue constant) {
            TypeElement type = TypeSystem.classOf(hole.type()).orElseThrow();
            Set<String> needed = new TreeSet<>();
            String name = new Syntax(host)
                    .staticName(host.types().enumConstantsOf(type).get(constant.ordinal()), needed);
            needed.forEach(this::need);
            return name;
        }
        return Scalars.literal(hole.value());
    }

    private String read(Hole hole, int index) {
        String method = switch (hole.type().getKind()) {
            case BOOLEAN -> "z";
            case SHORT -> "h";
            case LONG -> "j";
            case DECLARED -> hole.value() instanceof EnumValue ? "e" : "s";
            default -> TypeSystem.nameOf(hole.type()).substring(0, 1);
        };
        String enumClass = hole.value() instanceof EnumValue ? ", " + TypeSystem.nameOf(hole.type()) + ".class" : "";
        return "dev.offshoot.worker.Holes." + method + "(" + index + enumClass + ")";
    }
}

package dev.offshoot.core.seed;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.type.Type;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.SeedTest;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Rewrites one seed as straight-line drivers. A loop runs once, a helper that asserts is inlined, an assertion only
 * evaluates its operands, and each statement that is meant to throw ends a driver of its own.
 */
public final class Lifter {
    private static final int MOST_STATEMENTS = 60;
    private static final int MOST_DRIVERS = 6;
    private static final int DEEPEST_HELPER = 2;

    private final Attribution attribution;
    private final Host host;
    private final Ids ids;
    private final Syntax syntax;
    private final ExprLifter expressions;
    private final boolean fieldsBecomeLocals;
    private final List<List<Statement>> throwingDrivers = new ArrayList<>();
    private List<Statement> statements = new ArrayList<>();
    private String indent = "";
    private int paragraph;

    private Lifter(Attribution attribution, Host host, Ids ids, boolean stubs, boolean fieldsBecomeLocals) {
        this.attribution = attribution;
        this.host = host;
        this.ids = ids;
        this.syntax = new Syntax(host);
        this.expressions = new ExprLifter(attribution, host, ids, stubs);
        this.fieldsBecomeLocals = fieldsBecomeLocals;
    }

    /**
     * The seed's main driver, then one for each exception that it expects.
     *
     * @param row which row to take, if the seed is parameterized
     */
    public static List<Driver> lift(Attribution attribution, Host host, SeedTest seed, int row, Ids ids) {
        boolean stubs = seed.method()
                .findFirst(MethodCallExpr.class, call -> call.getNameAsString().matches("when|given"))
                .isPresent();
        var lifter = new Lifter(attribution, host, ids, stubs, false);
        Frame frame = Frame.of(seed.file(), 0);
        lifter.bindRow(frame, seed.method(), row);
        seed.method().getBody().ifPresent(body -> lifter.add(frame, body));
        return Stream.concat(Stream.of(lifter.statements), lifter.throwingDrivers.stream())
                .filter(statements -> !statements.isEmpty())
                .limit(MOST_DRIVERS)
                .map(statements -> new Driver(host, seed, List.copyOf(statements)))
                .toList();
    }

    /** What a host's field initializers and set-up methods do, written on locals in place of its fields. */
    public static Fixture liftFixture(Attribution attribution, Host host, Ids ids) {
        var lifter = new Lifter(attribution, host, ids, false, true);
        Frame frame = Frame.of(host.file(), 1);
        for (FieldDeclaration field : host.declaration().getFields()) {
            field.getVariables().forEach(variable -> lifter.attempt(() -> lifter.declare(frame, variable, false)));
        }
        for (MethodDeclaration method : host.declaration().getMethods()) {
            if (method.getNameAsString().equals("setUp")
                    || method.isAnnotationPresent("Before")
                    || method.isAnnotationPresent("BeforeEach")
                    || method.isAnnotationPresent("BeforeMethod")) {
                method.getBody().ifPresent(body -> lifter.add(frame, body));
            }
        }
        return new Fixture(new Driver(host, null, List.copyOf(lifter.statements)), Map.copyOf(frame.locals()));
    }

    private void bindRow(Frame frame, MethodDeclaration test, int index) {
        List<List<Object>> rows = Rows.of(test);
        List<Object> row = rows.isEmpty() ? List.of() : rows.get(Math.min(index, rows.size() - 1));
        for (int i = 0; i < test.getParameters().size(); i++) {
            Parameter parameter = test.getParameter(i);
            Object cell = i < row.size() ? row.get(i) : "";
            attempt(() -> {
                TypeMirror type = typeOf(frame, parameter.getType()).orElseThrow(Unliftable::new);
                TypeMirror scalar = host.types().unboxed(type);
                if (cell instanceof Expression expression) {
                    Expr value = expressions.lift(Frame.of(frame.file(), 1), expression, type);
                    bind(frame, parameter.getNameAsString(), type, value);
                } else if (Hole.fits(scalar)) {
                    Object value = Rows.valueOf((String) cell, scalar, host.types());
                    var hole = new Hole(ids.next(), scalar, value, new Hole.Origin(value, null));
                    bind(frame, parameter.getNameAsString(), type, hole);
                }
            });
        }
    }

    private void add(Frame frame, Node node) {
        if (statements.size() >= MOST_STATEMENTS) {
            return;
        }
        if (node instanceof BlockStmt block) {
            for (Node statement : block.getStatements()) {
                paragraph += frame.depth() == 0 && followsBlankLine(frame.file(), statement) ? 1 : 0;
                add(frame, statement);
            }
        } else if (node instanceof ExpressionStmt statement) {
            indent = frame.file().indentOf(statement);
            attempt(() -> addExpression(frame, statement.getExpression()));
        } else if (node instanceof TryStmt block && Assertion.expectsThrow(block)) {
            addThrowing(frame, inner -> addTry(inner, block));
        } else if (node instanceof TryStmt block) {
            addTry(frame, block);
        } else if (node instanceof ForStmt loop) {
            loop.getInitialization().forEach(start -> attempt(() -> addExpression(frame, start)));
            add(frame, loop.getBody());
        } else if (node instanceof ForEachStmt loop) {
            attempt(() -> bindFirstItem(frame, loop));
            add(frame, loop.getBody());
        } else if (node instanceof WhileStmt loop) {
            attempt(() -> addChecked(frame, loop.getCondition()));
            add(frame, loop.getBody());
        } else if (node instanceof Expression operand) {
            attempt(() -> addChecked(frame, operand));
        }
    }

    private static boolean followsBlankLine(SourceFile file, Node statement) {
        int above = SourceFile.firstLine(statement) - 1;
        while (above > 0 && file.line(above).strip().startsWith("//")) {
            above--;
        }
        return above > 0 && file.line(above).isBlank();
    }

    private void addTry(Frame frame, TryStmt block) {
        indent = frame.file().indentOf(block);
        for (Expression resource : block.getResources()) {
            if (resource instanceof VariableDeclarationExpr declaration) {
                attempt(() -> declare(frame, declaration.getVariable(0), true));
            }
        }
        add(frame, block.getTryBlock());
    }

    private void addThrowing(Frame frame, Consumer<Frame> body) {
        List<Statement> before = statements;
        statements = new ArrayList<>(before);
        body.accept(frame.copy());
        if (statements.size() > before.size()) {
            throwingDrivers.add(statements);
        }
        statements = before;
    }

    private void addExpression(Frame frame, Expression expression) {
        if (expression instanceof VariableDeclarationExpr declaration) {
            declaration.getVariables().forEach(variable -> attempt(() -> declare(frame, variable, false)));
        } else if (expression instanceof AssignExpr assignment) {
            assign(frame, assignment);
        } else if (!expression.isUnaryExpr() && !addAssertion(frame, expression) && !inline(frame, expression)) {
            emit(frame, Statement.evaluate(expressions.lift(frame, expression, null)));
        }
    }

    private boolean addAssertion(Frame frame, Expression expression) {
        Assertion assertion =
                Assertion.of(expression, frame.file(), attribution).orElse(null);
        if (assertion != null && assertion.expectsThrow()) {
            addThrowing(frame, inner -> assertion.evaluated().forEach(part -> add(inner, part)));
        } else if (assertion != null) {
            assertion.evaluated().forEach(part -> add(frame, part));
        }
        return assertion != null;
    }

    /** Keeps the calls of an assertion's operand. A message that is being put together is no operand. */
    private void addChecked(Frame frame, Expression operand) {
        if (addAssertion(frame, operand)) {
            return;
        }
        Expr value = expressions.lift(frame, operand, null);
        if (value instanceof Call || !TypeSystem.nameOf(value.type()).equals("java.lang.String")) {
            Exprs.outermostCalls(value)
                    .filter(call -> !Assertion.isOfLibrary(call, host.types()))
                    .filter(call -> call.walk()
                            .anyMatch(part -> part instanceof Call inner
                                    && !host.types().isJdk(inner.member().element())))
                    .forEach(call -> emit(frame, Statement.checked(call)));
        }
    }

    private boolean inline(Frame frame, Expression expression) {
        Attribution.Declared helper = attribution
                .elementOf(frame.file(), expression)
                .flatMap(attribution::declarationOf)
                .filter(found -> Assertion.isMadeIn(found.method()) && frame.depth() < DEEPEST_HELPER)
                .orElse(null);
        if (helper == null || !(expressions.lift(frame, expression, null) instanceof Call call) || call.hasReceiver()) {
            return false;
        }
        Frame inner = Frame.of(helper.file(), frame.depth() + 1);
        for (int i = 0; i < helper.method().getParameters().size(); i++) {
            Parameter parameter = helper.method().getParameter(i);
            TypeMirror type = call.member().parameters().get(i);
            Expr value = parameter.isVarArgs() && call.spread()
                    ? syntax.array(
                            (ArrayType) type,
                            call.arguments().subList(i, call.arguments().size()))
                    : call.arguments().get(i);
            bind(inner, parameter.getNameAsString(), type, value);
        }
        helper.method().getBody().ifPresent(body -> add(inner, body));
        return true;
    }

    private void declare(Frame frame, VariableDeclarator declarator, boolean resource) {
        String name = declarator.getNameAsString();
        frame.locals().remove(name);
        TypeMirror written = typeOf(frame, declarator.getType()).orElse(null);
        Expression initializer = declarator.getInitializer().orElse(null);
        if (initializer == null || addAssertion(frame, initializer)) {
            return;
        }
        boolean plain = declarator.getParentNode().orElse(null) instanceof VariableDeclarationExpr declaration
                && declaration.getVariables().size() == 1
                && frame.file().end(declarator.getType()) < frame.file().start(declarator.getName());
        Expr value = expressions.lift(frame, initializer, plain ? written : null);
        var variable = Variable.local(name, ids.next(), plain && written != null ? written : value.type());
        Text prefix = syntax.declare(variable, value).prefix();
        if (plain) {
            Text whole = expressions.textOf(
                    frame, declarator.getParentNode().orElseThrow(), List.of(declarator.getName(), initializer));
            prefix = new Text(whole.gaps().subList(0, 2), whole.imports(), whole.bound(), true);
        }
        frame.locals().put(name, variable);
        emit(
                frame,
                new Statement(
                        resource ? Statement.Role.RESOURCE : Statement.Role.DECLARE, variable, prefix, value, null));
    }

    /** A local that is assigned again becomes a new local, so that every local is effectively final. */
    private void assign(Frame frame, AssignExpr assignment) {
        Expression target = assignment.getTarget();
        Variable field = expressions.fieldOf(frame, target);
        if (field == null && !target.isNameExpr()) {
            emit(frame, Statement.evaluate(expressions.lift(frame, assignment, null)));
            return;
        }
        if (assignment.getOperator() != AssignExpr.Operator.ASSIGN || addAssertion(frame, assignment.getValue())) {
            return;
        }
        TypeMirror type = typeOf(frame, target).orElseThrow(Unliftable::new);
        Expr value = expressions.lift(frame, assignment.getValue(), type);
        if (field != null && !fieldsBecomeLocals) {
            emit(
                    frame,
                    new Statement(Statement.Role.ASSIGN, field, Text.of(List.of("", " = "), Set.of()), value, null));
            return;
        }
        String name = field != null ? field.name() : target.toString();
        var variable = Variable.local(name, ids.next(), type);
        frame.locals().put(name, variable);
        emit(frame, syntax.declare(variable, value));
    }

    private void bindFirstItem(Frame frame, ForEachStmt loop) {
        VariableDeclarator item = loop.getVariableDeclarator();
        frame.locals().remove(item.getNameAsString());
        Expr source = expressions.lift(frame, loop.getIterable(), null);
        TypeMirror type = typeOf(frame, item.getType()).orElseThrow(Unliftable::new);
        String first = source.type().getKind() == TypeKind.ARRAY ? "[0]" : ".iterator().next()";
        bind(
                frame,
                item.getNameAsString(),
                type,
                source instanceof Items items && !items.children().isEmpty()
                        ? items.children().get(0)
                        : new Snippet(type, List.of(source), Text.of(List.of("", first), Set.of())));
    }

    /** Gives a name to a value that the seed's own body does not declare. */
    private void bind(Frame frame, String name, TypeMirror type, Expr value) {
        if (value instanceof Variable || (value instanceof Hole && Hole.fits(type))) {
            frame.locals().put(name, value);
            return;
        }
        var variable = Variable.local(name, ids.next(), type);
        frame.locals().put(name, variable);
        statements.add(syntax.declare(variable, value).from(new Statement.Origin(value, indent, paragraph, false)));
    }

    private void emit(Frame frame, Statement statement) {
        statements.add(statement.from(new Statement.Origin(statement.value(), indent, paragraph, frame.depth() == 0)));
    }

    private Optional<TypeMirror> typeOf(Frame frame, Node node) {
        return node instanceof Type written && written.isVarType()
                ? Optional.empty()
                : attribution.typeOf(frame.file(), node).map(host.types().generics()::writable);
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Unliftable skipped) {
            // The statements that need this one are skipped in turn, since its name stays unbound.
        }
    }
}

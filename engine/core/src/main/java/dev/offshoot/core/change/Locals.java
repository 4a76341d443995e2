package dev.offshoot.core.change;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Numbers the parameters and local variables of a member, so that code can be compared whatever they are called. */
final class Locals {
    private record Local(SimpleName name, Node scope) {}

    private Locals() {}

    /** The number for each token that declares or uses one. */
    static IdentityHashMap<JavaToken, Integer> in(BodyDeclaration<?> member) {
        IdentityHashMap<JavaToken, Integer> numbers = new IdentityHashMap<>();
        // A class within it may have fields of the same names.
        if (member instanceof TypeDeclaration<?>
                || member.findAll(BodyDeclaration.class).size() > 1) {
            return numbers;
        }
        List<Local> locals = new ArrayList<>();
        member.walk(node -> {
            if (node instanceof Parameter parameter && !mayBeReadByName(parameter)) {
                locals.add(new Local(parameter.getName(), parentOf(parameter)));
            } else if (node instanceof VariableDeclarationExpr declaration) {
                Node owner = parentOf(declaration);
                Node scope = owner instanceof ExpressionStmt ? parentOf(owner) : owner;
                declaration.getVariables().forEach(variable -> locals.add(new Local(variable.getName(), scope)));
            }
        });
        for (int number = 0; number < locals.size(); number++) {
            Local local = locals.get(number);
            numbers.put(tokenOf(local.name()), number);
            for (SimpleName use : local.scope().findAll(SimpleName.class, Locals::mayBeAVariable)) {
                if (use.equals(local.name())
                        && use.getBegin()
                                .orElseThrow()
                                .isAfter(local.name().getBegin().orElseThrow())) {
                    numbers.put(tokenOf(use), number);
                }
            }
        }
        return numbers;
    }

    /** Frameworks bind requests and JSON to the names of annotated parameters. */
    private static boolean mayBeReadByName(Parameter parameter) {
        return parameter.getAnnotations().isNonEmpty()
                || (parentOf(parameter) instanceof BodyDeclaration<?> owner
                        && owner.getAnnotations().stream()
                                .anyMatch(annotation ->
                                        !annotation.getNameAsString().matches("Override|Deprecated|SuppressWarnings")));
    }

    /** The parser takes what stands before a {@code ::} for a type. */
    private static boolean mayBeAVariable(SimpleName name) {
        Node parent = parentOf(name);
        return parent instanceof NameExpr
                || (parent instanceof ClassOrInterfaceType type
                        && type.getScope().isEmpty()
                        && type.stream(Node.TreeTraversal.PARENTS).anyMatch(TypeExpr.class::isInstance));
    }

    private static Node parentOf(Node node) {
        return node.getParentNode().orElseThrow();
    }

    private static JavaToken tokenOf(Node name) {
        return name.getTokenRange().orElseThrow().getEnd();
    }
}

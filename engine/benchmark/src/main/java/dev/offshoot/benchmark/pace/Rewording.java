package dev.offshoot.benchmark.pace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.NameExpr;

/** Changes a source and not what it does: the layout, and the name of each method's parameters. */
final class Rewording {
    private Rewording() {}

    static byte[] of(byte[] source) {
        CompilationUnit unit = StaticJavaParser.parse(new String(source, UTF_8));
        for (MethodDeclaration method : unit.findAll(MethodDeclaration.class)) {
            for (Parameter parameter : method.getParameters()) {
                String name = parameter.getNameAsString();
                method.findAll(NameExpr.class, use -> use.getNameAsString().equals(name))
                        .forEach(use -> use.setName(name + "Given"));
                parameter.setName(name + "Given");
            }
        }
        return unit.toString().getBytes(UTF_8);
    }
}
